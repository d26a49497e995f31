/* Plane fits and point-to-plane alignment on a queue, for one dimension and precision. The file that includes this
 * defines `insist(holds, what)`, and includes point_sets.h and device.h. */
#if GEOM_DIM > 1
/* Gives how many of the patches are numbers. */
static size_t try_patchesNT(geom_queue *queue, size_t n)
{
    const size_t length = 7, reals = sizeof(geom_patchNT) / sizeof(geom_real);
    const neighbourhoods set = new_neighbourhoods(&set_typeNT, n, length);
    if (set.points == NULL || set.lists == NULL)
        abort();
    geom_pointNT *points = (geom_pointNT *)upload(queue, set.points, set.point_count * sizeof *points);
    int64_t *lists = (int64_t *)upload(queue, set.lists, n * length * sizeof *lists);
    geom_patchNT *stored = (geom_patchNT *)upload(queue, NULL, n * sizeof *stored),
                 *found = (geom_patchNT *)new_bytes(n * sizeof *found);
    must(geom_batch_pointNT_fit_plane(queue, n, set.point_count, points, length, lists, stored));
    download(queue, found, stored, n * sizeof *found);
    size_t numbers = 0;
    for (size_t i = 0; i < n; i++) {
        const geom_pointNT *own = (const geom_pointNT *)set.points;
        const geom_patchNT patch = geom_pointNT_fit_plane(set.point_count, own, length, set.lists + i * length);
        const geom_vectorNT normal = geom_pointNT_normal(set.point_count, own, length, set.lists + i * length);
        insist(first_difference(&patch, found + i, sizeof(geom_real), reals) == reals, "the inline function's bits");
        insist(first_difference(&normal, &patch.normal, sizeof(geom_real), GEOM_DIM) == GEOM_DIM,
               "the bits of `normal`");
        numbers += isnan(normal.c[0]) ? 0u : 1u;
    }
    must(geom_free(queue, points));
    must(geom_free(queue, lists));
    free(found);
    free_neighbourhoods(set);
    return numbers;
}
#endif

#if GEOM_DIM == 3
typedef struct {
    size_t n;
    geom_pointNT *from, *to;
    geom_vectorNT *normals;
    geom_real *weights;
} plane_pairsNT;

/* Points on a wavy sheet whose slopes are times `waves`, and the same points moved by up to `gap`. */
static plane_pairsNT new_sheetNT(size_t n, double waves, double gap, double place, double size)
{
    const plane_pairsNT sheet = {
        n, (geom_pointNT *)new_bytes(n * sizeof(geom_pointNT)), (geom_pointNT *)new_bytes(n * sizeof(geom_pointNT)),
        (geom_vectorNT *)new_bytes(n * sizeof(geom_vectorNT)), (geom_real *)new_bytes(n * sizeof(geom_real))};
    for (size_t i = 0; i < n; i++) {
        const double x = (double)(i * 7919 % 1009) / 504 - 1, y = (double)(i * 104729 % 997) / 498 - 1,
                     noise = (double)(i % 5) / 50;
        const double to[] = {x, y, x / 2 + waves * (x * x * x + x * y + y * y / 2)};
        const double slip[] = {0.3 + y / 2 + noise, 0.2 - x / 2, 0.5 + y / 4};
        const geom_vector3d normal =
            geom_vector3d_normalize(geom_vector3d_make(-0.5 - waves * (3 * x * x + y), -waves * (x + y), 1));
        for (int a = 0; a < 3; a++) {
            sheet.to[i].c[a] = (geom_real)((place + to[a]) * size);
            sheet.from[i].c[a] = (geom_real)((place + to[a] + gap * slip[a]) * size);
            sheet.normals[i].c[a] = (geom_real)normal.c[a];
        }
        sheet.weights[i] = (geom_real)(i % 4);
    }
    return sheet;
}

static void free_sheetNT(plane_pairsNT sheet)
{
    free(sheet.from);
    free(sheet.to);
    free(sheet.normals);
    free(sheet.weights);
}

static geom_affineNT fit_planesNT(geom_queue *queue, plane_pairsNT sheet)
{
    void *arrays[] = {sheet.from, sheet.to, sheet.normals, sheet.weights};
    for (int k = 0; k < 4; k++)
        arrays[k] = arrays[k] == NULL ? NULL : upload(queue, arrays[k], sheet.n * (k < 3 ? 3 : 1) * sizeof(geom_real));
    geom_affineNT motion, *stored = (geom_affineNT *)upload(queue, NULL, sizeof motion);
    must(geom_batch_pointNT_rigid_fit_planes(queue, sheet.n, (const geom_pointNT *)arrays[0],
                                             (const geom_pointNT *)arrays[1], (const geom_vectorNT *)arrays[2],
                                             (const geom_real *)arrays[3], stored));
    download(queue, &motion, stored, sizeof motion);
    for (int k = 0; k < 4; k++)
        must(geom_free(queue, arrays[k]));
    return motion;
}

/* At the least squares fit of a small turn and a shift, what is left is at right angles to each of the six motions. */
static void judge_stepNT(plane_pairsNT sheet, geom_affineNT motion, double size, double reach)
{
    long double centre[3] = {0}, total = 0, turn[3], shift[3], slopes[6] = {0};
    for (size_t i = 0; i < sheet.n; i++) {
        total += (long double)sheet.weights[i];
        for (int a = 0; a < 3 && sheet.weights[i] > 0; a++)
            centre[a] += (long double)sheet.weights[i] * (long double)sheet.from[i].c[a];
    }
    const geom_vectorNT rotation = geom_quatT_to_rotation_vector(geom_quatT_from_tensor(motion.linear));
    for (int a = 0; a < 3; a++) {
        turn[a] = (long double)rotation.c[a];
        shift[a] = (long double)motion.translation.c[a] - centre[a] / total;
        for (int b = 0; b < 3; b++)
            shift[a] += (long double)motion.linear.c[a][b] * centre[b] / total;
    }
    for (size_t i = 0; i < sheet.n; i++) {
        long double row[6], arm[3], left = 0;
        for (int a = 0; a < 3; a++) {
            arm[a] = ((long double)sheet.from[i].c[a] - centre[a] / total) / (long double)size;
            row[3 + a] = (long double)sheet.normals[i].c[a];
        }
        for (int a = 0; a < 3; a++) {
            row[a] = arm[(a + 1) % 3] * row[3 + (a + 2) % 3] - arm[(a + 2) % 3] * row[3 + (a + 1) % 3];
            left += row[a] * turn[a] +
                    row[3 + a] * (shift[a] + ((long double)sheet.from[i].c[a] - (long double)sheet.to[i].c[a])) /
                        (long double)size;
        }
        for (int k = 0; k < 6 && sheet.weights[i] > 0; k++)
            slopes[k] += (long double)sheet.weights[i] * left * row[k] / total;
    }
    for (int k = 0; k < 6; k++)
        insist((double)fabsl(slopes[k]) < 16 * GEOM_EPSILON * reach, "a least squares fit");
}

static geom_affineNT try_stepNT(geom_queue *queue, size_t n, double waves, double place, double size)
{
    const plane_pairsNT sheet = new_sheetNT(n, waves, 0.05, place, size);
    sheet.to[0].c[1] = GEOM_NAN; /* its weight is 0 */
    const geom_affineNT motion = fit_planesNT(queue, sheet);
    judge_stepNT(sheet, motion, size, 1 + place);
    free_sheetNT(sheet);
    return motion;
}
#endif
