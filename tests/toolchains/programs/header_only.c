#include <geom/eigen.h>
#include <geom/point.h>

int main(void)
{
    const double distance = geom_point2d_distance(geom_point2d_origin(), geom_point2d_make(3, 4));
    const geom_sym3f inverse = geom_sym3f_inverse(geom_sym3f_make(1, 2, 4, 0, 0, 0));
    return distance == 5 && geom_sym3f_eigen(inverse).values.c[0] == 0.25f ? 0 : 1;
}
