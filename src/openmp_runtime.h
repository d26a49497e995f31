/* The functions by which the process's OpenMP runtime tells its places, on Linux. */
#ifndef GEOM_SRC_OPENMP_RUNTIME_H
#define GEOM_SRC_OPENMP_RUNTIME_H

/* Each is NULL if there is no runtime, or if it lacks the function. */
typedef struct {
    int (*count_places)(void);
    int (*count_processors)(int place);
    void (*list_processors)(int place, int *ids);
} geom_openmp_runtime;

/* Among what is loaded now. This does not start the runtime. */
geom_openmp_runtime geom_detail_find_openmp_runtime(void);

#endif
