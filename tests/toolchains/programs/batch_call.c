#include <geom/batch.h>

int main(void)
{
    const geom_sym3d stress = {{3, 1, 2, 0, 0, 0}};
    geom_eigen3d principal;
    return geom_batch_sym3d_eigen(NULL, 1, &stress, &principal) == GEOM_OK && principal.values.c[2] == 3 ? 0 : 1;
}
