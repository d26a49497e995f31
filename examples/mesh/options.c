#include <getopt.h>
#include <stdlib.h>

#include "mesh_files.h"

enum {
    EXIT_USAGE = 2
};

static const char usage[] = "usage: raycast [OPTION]... VERTICES FACES OUT.pgm\n"
                            "Draws a mesh, from a table of x y z and one of three vertex numbers, counted from 0.\n"
                            "\n"
                            "  --columns X,Y,Z       the vertices' columns, by name or by place from 1\n"
                            "  --face-columns A,B,C  the same for the faces\n"
                            "  --decimal-comma       1,234 is a little over one\n";

static _Noreturn void refuse_usage(void)
{
    fputs(usage, stderr);
    exit(EXIT_USAGE);
}

static void parse_columns(const table_layout *layout, const char *text, column_choice *choice)
{
    if (parse_choice(text, layout->count, choice))
        return;
    fprintf(stderr, "raycast: %s must be three different names or places, not '%s'\n", layout->option, text);
    refuse_usage();
}

mesh_files parse_mesh_files(int argc, char **argv)
{
    static const struct option known[] = {{"columns", required_argument, NULL, 'c'},
                                          {"face-columns", required_argument, NULL, 'f'},
                                          {"decimal-comma", no_argument, NULL, 'd'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    mesh_files files = {0};
    for (int letter; (letter = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (letter == 'c')
            parse_columns(&point_layout, optarg, &files.vertex_columns);
        else if (letter == 'f')
            parse_columns(&triangle_layout, optarg, &files.face_columns);
        else if (letter == 'd')
            files.has_decimal_commas = true;
        else if (letter == 'h')
            exit(fputs(usage, stdout) >= 0 && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
        else
            refuse_usage();
    }
    if (argc - optind != 3)
        refuse_usage();
    files.vertices = argv[optind];
    files.faces = argv[optind + 1];
    files.picture = argv[optind + 2];
    return files;
}
