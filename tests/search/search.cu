/* Builds and searches sets on the queue. Each answer is held to a loop over all the primitives, and the log has their
 * digests, which cover the order of lists and the last bits of winding numbers. */
#include "support/device.h"

#include <inttypes.h>

static void insist(bool holds, const char *what)
{
    if (holds)
        return;
    printf("expected %s\n", what);
    exit(EXIT_FAILURE);
}

#include "support/trials.h"

static void print_trial(const char *what, const typed_trials *type, const search_trial *trial)
{
    printf("%s%s, %s: %zu found, digest %016" PRIx64 "\n", what, type->name, layout_names[trial->seen.kind],
           trial->found, trial->digest);
}

int main(void)
{
    geom_queue *queue = open_queue();
    for (int kind = 0; kind < LAYOUTS; kind++) {
        const typed_trials *type = &trials_by_type[kind % SEARCH_TYPES];
        search_trial trial = begin_trial(queue, kind, kind == UNIFORM || kind == EVERY_SCALE ? 700 : 100, 6);
        type->cloud(&trial, kind % 3 == 0 && kind > 0);
        print_trial("cloud", type, &trial);
        trial = begin_trial(queue, kind, 50, 6);
        type->boxes(&trial);
        print_trial("boxes", type, &trial);
    }
    const layout kinds[] = {LATTICE, UNIFORM, SURVEY, UNIFORM};
    const char *const names[] = {"soup", "cube", "ball", "open ball"};
    for (int k = 0; k < 2 * SURFACES; k++) {
        search_trial trial = begin_trial(queue, (int)kinds[k / 2], 48, 8);
        trials_by_type[k % 2].mesh(&trial, (surface)(k / 2));
        print_trial(names[k / 2], &trials_by_type[k % 2], &trial);
    }
    must(geom_queue_destroy(queue));
    return EXIT_SUCCESS;
}
