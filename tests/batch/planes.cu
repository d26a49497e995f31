/* The batches that fit planes and align points to them. Each result is judged before it is printed. */
#include "batch/support/point_sets.h"
#include "support/device.h"
#include "support/print_real.h"

static void insist(bool holds, const char *what)
{
    if (holds)
        return;
    printf("expected %s\n", what);
    exit(EXIT_FAILURE);
}

#define GEOM_BODY "batch/support/plane_trials.h"
#include <geom/body/each_type.h>

static void print_motion(const char *name, int precision, geom_affine3d motion)
{
    printf("%s", name);
    for (int k = 0; k < 12; k++)
        print_real(precision, k < 9 ? motion.linear.c[k / 3][k % 3] : motion.translation.c[k - 9]);
    printf("\n");
}

int main(void)
{
    geom_queue *queue = open_queue();
    size_t (*const try_patches[])(geom_queue *, size_t) = {try_patches2f, try_patches3f, try_patches2d, try_patches3d};
    for (int type = 0; type < 4; type++)
        printf("fit_plane agrees on 150 lists, of which %zu have a plane\n", try_patches[type](queue, 150));
    for (int k = 0; k < 2; k++) {
        const size_t n = k == 0 ? 4500 : 50;
        print_motion("geom_batch_point3f_rigid_fit_planes", 32,
                     geom_affine3f_to_double(try_step3f(queue, n, 1 - k, 0, 1)));
        print_motion("geom_batch_point3d_rigid_fit_planes", 64, try_step3d(queue, n, 1 - k, 1e6, 1));
    }
    must(geom_queue_destroy(queue));
    return EXIT_SUCCESS;
}
