#include <getopt.h>
#include <stdlib.h>

#include "mesh_files.h"

enum {
    EXIT_USAGE = 2,
    LEAST_SIZE = 8,
    MOST_SIZE = 2048
};

static const char on_files[] =
    "\nA file that ends in .obj, .ply, .stl or .off is read as such. Any other is a table: of x y z,\n"
    "or of three vertex numbers, counted from 0.\n"
    "\n"
    "  --columns X,Y,Z       the vertices' columns, by name or by place from 1\n"
    "  --face-columns A,B,C  the same for the faces\n"
    "  --decimal-comma       1,234 is a little over one\n";

static bool print_usage(mesh_syntax syntax, FILE *stream)
{
    fprintf(stream, "%s%s", syntax.usage, on_files);
    if (syntax.has_size)
        fprintf(stream, "  --size N              nodes along the longest side, from %d to %d\n", LEAST_SIZE, MOST_SIZE);
    return fflush(stream) == 0;
}

static bool parse_columns(const table_layout *layout, const char *text, column_choice *choice)
{
    if (parse_choice(text, layout->count, choice))
        return true;
    fprintf(stderr, "%s: %s must be three different names or places, not '%s'\n", program_name, layout->option, text);
    return false;
}

static bool parse_size(const char *text, int *size)
{
    char *end;
    const long number = strtol(text, &end, 10);
    *size = (int)number;
    if (*end == '\0' && LEAST_SIZE <= number && number <= MOST_SIZE)
        return true;
    fprintf(stderr, "%s: --size must be a whole number from %d to %d, not '%s'\n", program_name, LEAST_SIZE, MOST_SIZE,
            text);
    return false;
}

mesh_options parse_mesh_options(int argc, char **argv, mesh_syntax syntax)
{
    static const struct option known[] = {{"size", required_argument, NULL, 's'},
                                          {"columns", required_argument, NULL, 'c'},
                                          {"face-columns", required_argument, NULL, 'f'},
                                          {"decimal-comma", no_argument, NULL, 'd'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    mesh_options options = {0};
    bool is_valid = true;
    for (int letter; is_valid && (letter = getopt_long(argc, argv, "h", known + !syntax.has_size, NULL)) != -1;) {
        if (letter == 'c')
            is_valid = parse_columns(&point_layout, optarg, &options.vertex_columns);
        else if (letter == 'f')
            is_valid = parse_columns(&triangle_layout, optarg, &options.face_columns);
        else if (letter == 's')
            is_valid = parse_size(optarg, &options.size);
        else if (letter == 'd')
            options.has_decimal_commas = true;
        else if (letter == 'h')
            exit(print_usage(syntax, stdout) ? EXIT_SUCCESS : EXIT_FAILURE);
        else
            is_valid = false;
    }
    const int inputs = argc - optind - syntax.outputs;
    if (!is_valid || inputs < syntax.least_inputs || inputs > 2) {
        print_usage(syntax, stderr);
        exit(EXIT_USAGE);
    }
    options.outputs = argv + optind + inputs;
    for (int i = 0; i < inputs; i++) {
        options.inputs[i] = argv[optind + i];
        for (int k = 0; k < syntax.outputs; k++)
            protect_input(options.inputs[i], options.outputs[k]);
    }
    return options;
}
