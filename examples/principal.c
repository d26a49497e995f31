/* Prints the eigenvalues and the fractional anisotropy of each symmetric tensor in a table, a batch at a time. */
#include <errno.h>
#include <geom/batch.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "table/table.h"

enum {
    BATCH_SIZE = 4096,
    EXIT_USAGE = 2
};

static const char usage[] = "usage: principal [FILE]\n"
                            "Reads symmetric tensors, 'xx yy zz xy xz yz' on each line, from FILE, or from standard\n"
                            "input if FILE is - or absent. Prints each one's three ascending eigenvalues and its\n"
                            "fractional anisotropy.\n"
                            "\n"
                            "Spaces, tabs, commas or semicolons separate the numbers. Blank lines, # comments, and a\n"
                            "title or header above the data are allowed; a header may name the columns in another\n"
                            "order. A malformed row stops the run with 'file:line: cause' and exit status 1.\n"
                            "\n"
                            "It runs on the CPU, or with GEOM_DEVICE=cuda on the GPU, with the same output.\n";

/* sqrt(3/2) |dev S| / |S|, which needs no eigenvalues and so is right even where they overflow. */
static double fractional_anisotropy(geom_sym3d tensor)
{
    double largest = 0;
    for (int k = 0; k < COMPONENT_COUNT; k++)
        largest = fmax(largest, fabs(tensor.c[k]));
    if (largest == 0)
        return 0;

    /* The ratio is at most 1.23, but its terms could overflow or be subnormal. A power of two keeps their digits. */
    int exponent = ilogb(largest);
    for (int k = 0; k < COMPONENT_COUNT; k++)
        tensor.c[k] = scalbn(tensor.c[k], -exponent);
    return geom_sym3d_von_mises(tensor) / geom_sym3d_norm(tensor);
}

static bool flush_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    perror("principal: cannot write the output");
    return false;
}

static bool succeeds(geom_status status)
{
    if (status != GEOM_OK)
        fprintf(stderr, "principal: %s\n", geom_last_error());
    return status == GEOM_OK;
}

/* In host memory that the queue's device can reach. */
typedef struct {
    geom_sym3d tensors[BATCH_SIZE];
    geom_vector3d values[BATCH_SIZE];
} batch;

static bool print_batch(geom_queue *queue, size_t count, batch *rows)
{
    if (!succeeds(geom_batch_sym3d_eigenvalues(queue, count, rows->tensors, rows->values)) ||
        !succeeds(geom_queue_synchronize(queue)))
        return false;
    for (size_t i = 0; i < count; i++)
        printf("%.17g %.17g %.17g %.17g\n", rows->values[i].c[0], rows->values[i].c[1], rows->values[i].c[2],
               fractional_anisotropy(rows->tensors[i]));
    return flush_output();
}

static bool print_batches(geom_queue *queue, batch *rows, FILE *stream, const char *name)
{
    static table_reader table;
    table_begin(&table, stream, name);

    table_status status = TABLE_OK;
    while (status == TABLE_OK) {
        size_t count = 0;
        while (count < BATCH_SIZE && (status = table_read(&table, &rows->tensors[count])) == TABLE_OK)
            count++;
        /* Also after an error, so that the rows above it are not lost. */
        if (!print_batch(queue, count, rows))
            return false;
    }
    if (status == TABLE_ERROR)
        fprintf(stderr, "%s:%llu: %s\n", name, table.line_number, table.error);
    else if (!table.has_rows)
        fprintf(stderr, "%s: note: there are no tensors\n", name);
    return status == TABLE_END;
}

/* Nearly all the time goes on text, so a GPU is not worth starting unless GEOM_DEVICE asks for it. */
static geom_status create_queue(geom_queue **queue)
{
    const char *choice = getenv("GEOM_DEVICE");
    return choice && *choice ? geom_queue_create_best(queue) : geom_queue_create_cpu(0, queue);
}

static bool print_table(FILE *stream, const char *name)
{
    geom_queue *queue = NULL;
    if (!succeeds(create_queue(&queue)))
        return false;
    void *rows = NULL;
    const bool printed =
        succeeds(geom_malloc_host(queue, sizeof(batch), &rows)) && print_batches(queue, rows, stream, name);
    geom_free(queue, rows);
    geom_queue_destroy(queue);
    return printed;
}

int main(int argc, char **argv)
{
    const char *path = argc > 1 ? argv[1] : "-";
    if (strcmp(path, "--help") == 0 || strcmp(path, "-h") == 0) {
        fputs(usage, stdout);
        return flush_output() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (argc > 2 || (path[0] == '-' && path[1] != '\0')) {
        fprintf(stderr, "principal: unexpected argument '%s'\n%s", argv[argc > 2 ? 2 : 1], usage);
        return EXIT_USAGE;
    }
    if (strcmp(path, "-") == 0)
        return print_table(stdin, "<stdin>") ? EXIT_SUCCESS : EXIT_FAILURE;

    FILE *stream = fopen(path, "r");
    if (!stream) {
        fprintf(stderr, "%s: cannot open: %s\n", path, strerror(errno));
        return EXIT_FAILURE;
    }
    bool succeeded = print_table(stream, path);
    fclose(stream);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
