/* Prints the eigenvalues and the fractional anisotropy of each symmetric tensor in a table, a batch at a time. */
#include <errno.h>
#include <geom/batch.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "table/table.h"

enum {
    COMPONENT_COUNT = 6,
    BATCH_SIZE = 4096,
    EXIT_USAGE = 2
};

static const char usage[] =
    "usage: principal [OPTION]... [FILE]\n"
    "Reads a table of symmetric tensors from FILE, or from standard input if FILE is - or absent.\n"
    "Prints each one's three ascending eigenvalues and its fractional anisotropy.\n"
    "\n"
    "  --columns XX,YY,ZZ,XY,XZ,YZ  the header's names for these six, or their places from 1\n"
    "  --decimal-comma              1,234 is a little over one\n"
    "\n"
    "A header with names such as Sxx, S11 or 'sigma x' chooses the columns, and others are ignored.\n"
    "Without one, each line is 'xx yy zz xy xz yz'. Semicolons, tabs, commas or blanks separate the\n"
    "fields. Titles, blank lines and # comments are allowed. A malformed row stops the run with\n"
    "'file:line: cause' and exit status 1.\n"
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

static bool print_batches(geom_queue *queue, batch *rows, FILE *stream, const char *name, const table_format *format)
{
    static table_reader table;
    table_begin(&table, stream, name, format);

    table_status status = TABLE_OK;
    while (status == TABLE_OK) {
        size_t count = 0;
        while (count < BATCH_SIZE && (status = table_read(&table, rows->tensors[count].c)) == TABLE_OK)
            count++;
        /* Also after an error, so that the rows above it are not lost. */
        if (!print_batch(queue, count, rows))
            return false;
    }
    if (status == TABLE_ERROR)
        fprintf(stderr, "%s:%llu: %s\n", name, table.error.line, table.error.cause);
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

static bool print_table(FILE *stream, const char *name, const table_format *format)
{
    geom_queue *queue = NULL;
    if (!succeeds(create_queue(&queue)))
        return false;
    void *rows = NULL;
    const bool printed =
        succeeds(geom_malloc_host(queue, sizeof(batch), &rows)) && print_batches(queue, rows, stream, name, format);
    geom_free(queue, rows);
    geom_queue_destroy(queue);
    return printed;
}

static _Noreturn void suggest_help(void)
{
    fputs("Try 'principal --help'.\n", stderr);
    exit(EXIT_USAGE);
}

static table_format parse_options(int argc, char **argv)
{
    static const struct option known[] = {{"columns", required_argument, NULL, 'c'},
                                          {"decimal-comma", no_argument, NULL, 'd'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    table_format format = {.layout = &tensor_layout};
    for (int letter; (letter = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (letter == 'h') {
            fputs(usage, stdout);
            exit(flush_output() ? EXIT_SUCCESS : EXIT_FAILURE);
        } else if (letter == 'd') {
            format.has_decimal_commas = true;
        } else if (letter != 'c') {
            suggest_help();
        } else if (!parse_choice(optarg, COMPONENT_COUNT, &format.choice)) {
            fprintf(stderr, "principal: --columns must be six different names or places, for %s, not '%s'\n",
                    tensor_layout.order, optarg);
            suggest_help();
        }
    }
    if (argc - optind > 1) {
        fprintf(stderr, "principal: unexpected argument '%s'\n", argv[optind + 1]);
        suggest_help();
    }
    return format;
}

int main(int argc, char **argv)
{
    const table_format format = parse_options(argc, argv);
    const char *path = optind < argc ? argv[optind] : "-";
    if (strcmp(path, "-") == 0)
        return print_table(stdin, "<stdin>", &format) ? EXIT_SUCCESS : EXIT_FAILURE;

    FILE *stream = fopen(path, "r");
    if (!stream) {
        fprintf(stderr, "%s: cannot open: %s\n", path, strerror(errno));
        return EXIT_FAILURE;
    }
    bool succeeded = print_table(stream, path, &format);
    fclose(stream);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
