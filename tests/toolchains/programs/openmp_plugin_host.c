/* Prints the pool's size after loading each argument privately, as Python loads its modules. The last is libgeom. */
#include <geom/queue.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    void *library = NULL;
    for (int i = 1; i < argc; i++) {
        library = dlopen(argv[i], RTLD_NOW | RTLD_LOCAL);
        if (library == NULL) {
            fprintf(stderr, "%s\n", dlerror());
            return EXIT_FAILURE;
        }
    }
    geom_status (*create)(int, geom_queue **) = NULL;
    const char *(*name_of)(const geom_queue *) = NULL;
    *(void **)&create = dlsym(library, "geom_queue_create_cpu");
    *(void **)&name_of = dlsym(library, "geom_queue_name");
    geom_queue *queue = NULL;
    if (create(0, &queue) != GEOM_OK)
        return EXIT_FAILURE;
    puts(name_of(queue));
    return EXIT_SUCCESS;
}
