#define _GNU_SOURCE
#include "openmp_runtime.h"

#ifdef __linux__
#include <dlfcn.h>
#include <link.h>
#include <string.h>

__attribute__((weak)) int omp_get_num_places(void);
__attribute__((weak)) int omp_get_place_num_procs(int place);
__attribute__((weak)) void omp_get_place_proc_ids(int place, int *ids);

/* Before glibc 2.34 it is in libdl, which a program that loads plugins has. */
#pragma weak dlsym

/* Python's packages add a hash to these names. */
static int take_first_runtime(struct dl_phdr_info *library, size_t bytes, void *path)
{
    (void)bytes;
    const char *name = strrchr(library->dlpi_name, '/');
    if (name == NULL ||
        (strstr(name, "/libgomp") == NULL && strstr(name, "/libomp") == NULL && strstr(name, "/libiomp") == NULL))
        return 0;
    *(const char **)path = library->dlpi_name;
    return 1;
}

static void look_up(void *library, const char *name, void *function_pointer)
{
    void *address = dlsym(library, name);
    memcpy(function_pointer, (const void *)&address, sizeof address);
}

/* A runtime that came with a plugin, such as a Python module, binds the main thread but hides its symbols. */
static geom_openmp_runtime find_hidden_runtime(void)
{
    geom_openmp_runtime runtime = {0};
    const char *path = NULL;
    if (dlsym == NULL || dl_iterate_phdr(take_first_runtime, (void *)&path) == 0)
        return runtime;
    /* To name dlopen would draw a warning from every static link. The handle keeps the runtime loaded. */
    void *(*open_library)(const char *, int) = NULL;
    look_up(RTLD_DEFAULT, "dlopen", (void *)&open_library);
    void *library = open_library != NULL ? open_library(path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (library != NULL) {
        look_up(library, "omp_get_num_places", (void *)&runtime.count_places);
        look_up(library, "omp_get_place_num_procs", (void *)&runtime.count_processors);
        look_up(library, "omp_get_place_proc_ids", (void *)&runtime.list_processors);
    }
    return runtime;
}

geom_openmp_runtime geom_detail_find_openmp_runtime(void)
{
    if (omp_get_num_places == NULL)
        return find_hidden_runtime();
    return (geom_openmp_runtime){omp_get_num_places, omp_get_place_num_procs, omp_get_place_proc_ids};
}
#endif
