#define _POSIX_C_SOURCE 200809L
#include "pool.h"

#include "error.h"
#include "float_mode.h"
#include "processors.h"
#include "thread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    MOST_THREADS = 4096
};

typedef struct job {
    void (*run)(void *context, size_t task);
    void *context;
    size_t tasks;
    atomic_size_t next_task;
    geom_float_mode mode;
    int vacancies; /* how many more workers may join */
    int helpers;   /* how many are in it now */
    struct job *next;
} job;

static struct {
    pthread_mutex_t lock;
    pthread_cond_t posted, left;
    job *jobs;
    int workers;
} pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER, NULL, 0};

static atomic_int known_size;

/* Only the forking thread lives on in the child, so nothing of the old state is worth keeping. */
static void reset_in_child(void)
{
    pthread_mutex_init(&pool.lock, NULL);
    pthread_cond_init(&pool.posted, NULL);
    pthread_cond_init(&pool.left, NULL);
    pool.jobs = NULL;
    pool.workers = 0;
    known_size = 0;
}

__attribute__((constructor)) static void prepare_for_fork(void)
{
    pthread_atfork(NULL, NULL, reset_in_child);
}

geom_status geom_detail_pool_size(int *threads)
{
    *threads = known_size;
    if (*threads > 0)
        return GEOM_OK;

    const char *setting = getenv("GEOM_NUM_THREADS");
    if (setting != NULL && *setting != '\0') {
        char *end = NULL;
        long wanted = strtol(setting, &end, 10);
        if (*end != '\0' || wanted < 1 || wanted > MOST_THREADS)
            return GEOM_FAIL(GEOM_ERROR_ARGUMENT, "GEOM_NUM_THREADS is '%s', not a whole number from 1 to %d", setting,
                             MOST_THREADS);
        *threads = (int)wanted;
    } else {
        *threads = geom_detail_processor_count();
    }
    known_size = *threads;
    return GEOM_OK;
}

static void take_tasks(job *current)
{
    for (size_t task = current->next_task++; task < current->tasks; task = current->next_task++)
        current->run(current->context, task);
}

static void help(job *current)
{
    GEOM_IN_FLOAT_MODE(current->mode);
    take_tasks(current);
}

static void *work(void *unused)
{
    (void)unused;
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        job *current = pool.jobs;
        while (current != NULL && (current->vacancies == 0 || current->next_task >= current->tasks))
            current = current->next;
        if (current == NULL) {
            pthread_cond_wait(&pool.posted, &pool.lock);
            continue;
        }
        current->vacancies--;
        current->helpers++;
        pthread_mutex_unlock(&pool.lock);
        help(current);
        pthread_mutex_lock(&pool.lock);
        if (--current->helpers == 0)
            pthread_cond_broadcast(&pool.left);
    }
    return NULL;
}

static void post(job *current)
{
    int wanted = current->vacancies;
    current->mode = geom_current_float_mode();
    pthread_mutex_lock(&pool.lock);
    /* If the system refuses a thread, the others do its share. */
    pthread_t thread;
    for (; pool.workers < wanted && geom_detail_start_thread(&thread, work, NULL) == 0; pool.workers++)
        pthread_detach(thread);
    current->next = pool.jobs;
    pool.jobs = current;
    pthread_mutex_unlock(&pool.lock);
    for (int i = 0; i < wanted; i++)
        pthread_cond_signal(&pool.posted);
}

static void withdraw(job *current)
{
    pthread_mutex_lock(&pool.lock);
    job **link = &pool.jobs;
    while (*link != current)
        link = &(*link)->next;
    *link = current->next;
    while (current->helpers > 0)
        pthread_cond_wait(&pool.left, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
}

void geom_detail_pool_run(int threads, size_t tasks, void (*run)(void *context, size_t task), void *context)
{
    int useful = tasks < (size_t)threads ? (int)tasks : threads;
    job current = {.run = run, .context = context, .tasks = tasks, .vacancies = useful - 1};
    if (useful > 1)
        post(&current);
    take_tasks(&current);
    if (useful > 1)
        withdraw(&current);
}
