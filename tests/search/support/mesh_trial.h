#if GEOM_DIM == 3
typedef struct {
    geom_meshNT mesh;
    const geom_pointNT *vertices, *queries;
    const int64_t *corners;
    const geom_rayNT *rays;
    geom_real radius, t_min, t_max;
    int64_t *closest_faces, *hit_faces;
    geom_pointNT *closest;
    geom_hitNT *hits;
    bool *any_hits;
    geom_real *windings, *distances;
} mesh_answersNT;

GEOM_KERNEL(search_meshNT, mesh_answersNT, all, item)
{
    const size_t i = (size_t)geom_linear_id(item);
    all.closest_faces[i] = geom_meshNT_closest_point(&all.mesh, all.queries[i], all.radius, all.closest + i);
    all.hit_faces[i] = geom_meshNT_first_hit(&all.mesh, all.rays[i], all.t_min, all.t_max, all.hits + i);
    all.any_hits[i] = geom_meshNT_any_hit(&all.mesh, all.rays[i], all.t_min, all.t_max);
    all.windings[i] = geom_meshNT_winding_number(&all.mesh, all.queries[i]);
    all.distances[i] = geom_meshNT_signed_distance(&all.mesh, all.queries[i]);
}

static bool take_faceNT(const mesh_answersNT *all, size_t face, geom_triangleNT *triangle)
{
    for (size_t k = 0; k < 3; k++)
        triangle->vertex[k] = all->vertices[all->corners[3 * face + k]];
    return is_finiteNT(triangle->vertex[0]) && is_finiteNT(triangle->vertex[1]) && is_finiteNT(triangle->vertex[2]);
}

static bool is_same_pointNT(geom_pointNT a, geom_pointNT b)
{
    return is_same((double)a.c[0], (double)b.c[0]) && is_same((double)a.c[1], (double)b.c[1]) &&
           is_same((double)a.c[2], (double)b.c[2]);
}

static bool is_same_hitNT(geom_hitNT a, geom_hitNT b)
{
    return a.hit == b.hit && a.t == b.t && a.u == b.u && a.v == b.v;
}

static double true_windingNT(const mesh_answersNT *all, geom_pointNT p)
{
    double total = 0;
    geom_triangleNT face;
    for (size_t j = 0; j < all->mesh.count && is_finiteNT(p); j++) {
        if (!take_faceNT(all, j, &face))
            continue;
        double points[4][3];
        for (int at = 0; at < 12; at++)
            points[at / 3][at % 3] = (double)(at < 9 ? face.vertex[at / 3] : p).c[at % 3];
        total += turns_of_face(points[0], points[1], points[2], points[3]);
    }
    return total;
}

/* With no tolerance every edge counts by itself. With any other, the error must be within what is claimed for it. */
static void judge_dipolesNT(const geom_meshNT *mesh, geom_pointNT p, double truth)
{
    const double crossings = geom_meshNT_detail_crossings(&mesh->detail, p), turn = 6.283185307179586;
    for (int k = 0; k < 3; k++) {
        geom_real error = 0;
        const double walls = (double)geom_meshNT_detail_walls(mesh, p, (geom_real)(k * k) / 16, &error);
        insist(fabs(crossings + walls / turn - truth) < (double)error / turn + GEOM_BY_PRECISION(1e-3, 1e-9),
               "the walls within their bound");
    }
}

static void judge_pointNT(search_trial *trial, const mesh_answersNT *all, size_t i)
{
    const geom_pointNT p = all->queries[i];
    ranked best = {HUGE_VAL, HUGE_VAL, -1}, anywhere = best;
    geom_pointNT closest = geom_pointNT_detail_filled(GEOM_NAN);
    geom_triangleNT face;
    for (size_t j = 0; j < all->mesh.count && is_finiteNT(p); j++) {
        if (!take_faceNT(all, j, &face))
            continue;
        const geom_pointNT point = geom_triangleNT_closest_point(face, p);
        const double square = (double)geom_pointNT_distance_square(point, p);
        if (anywhere.index < 0 || square < anywhere.key) {
            const ranked found = {square, (double)geom_triangleNT_distance(face, p), (int64_t)j};
            anywhere = found;
        }
        if ((best.index < 0 || square < best.key) && !(geom_pointNT_distance(point, p) > all->radius)) {
            best.key = square;
            best.index = (int64_t)j;
            closest = point;
        }
    }
    insist(all->closest_faces[i] == best.index && is_same_pointNT(all->closest[i], closest),
           "the loop's closest point");
    const double winding = (double)all->windings[i], truth = true_windingNT(all, p);
    const double bound = all->mesh.open_edges > GEOM_DETAIL_SHORT_RIM ? 0.01 : GEOM_BY_PRECISION(1e-3, 1e-9);
    insist(isnan(truth) || fabs(winding - truth) < bound, "the winding number of the solid angles");
    if (TRIES_ONE_LANE(trial) && all->mesh.open_edges > 0 && is_finiteNT(p) && !isnan(truth))
        judge_dipolesNT(&all->mesh, p, truth);
    insist(isfinite(winding) && (all->mesh.open_edges > 0 || winding == floor(winding)),
           "a whole winding number if closed");
    insist((double)all->distances[i] == (fabs(winding) > 0.5 ? -anywhere.distance : anywhere.distance),
           "the signed distance");
    digest_index(trial, best.index);
    digest_number(trial, winding);
    digest_number(trial, (double)all->distances[i]);
}

static void judge_rayNT(search_trial *trial, const mesh_answersNT *all, size_t i)
{
    geom_hitNT first = {0, GEOM_INFINITY, 0, 0};
    int64_t index = -1;
    geom_triangleNT face;
    for (size_t j = 0; j < all->mesh.count; j++) {
        take_faceNT(all, j, &face);
        const geom_hitNT hit = geom_rayNT_hit_triangle(all->rays[i], face);
        if (hit.hit && all->t_min <= hit.t && hit.t <= all->t_max && (index < 0 || hit.t < first.t)) {
            first = hit;
            index = (int64_t)j;
        }
    }
    insist(all->hit_faces[i] == index && is_same_hitNT(all->hits[i], first), "the loop's first hit");
    insist(all->any_hits[i] == (index >= 0), "any hit where there is a first");
    digest_index(trial, index);
    digest_number(trial, (double)first.t);
}

static mesh_answersNT with_new_answersNT(search_trial *trial, mesh_answersNT all)
{
    const size_t n = trial->seen.queries;
    all.closest_faces = NEW_ARRAY(int64_t, n);
    all.hit_faces = NEW_ARRAY(int64_t, n);
    all.closest = NEW_ARRAY(geom_pointNT, n);
    all.hits = NEW_ARRAY(geom_hitNT, n);
    all.any_hits = NEW_ARRAY(bool, n);
    all.windings = NEW_ARRAY(geom_real, n);
    all.distances = NEW_ARRAY(geom_real, n);
    return all;
}

static void expect_same_on_meshNT(const mesh_answersNT *a, const mesh_answersNT *b, size_t n, const char *what)
{
    for (size_t i = 0; i < n; i++)
        insist(a->closest_faces[i] == b->closest_faces[i] && is_same_pointNT(a->closest[i], b->closest[i]) &&
                   a->hit_faces[i] == b->hit_faces[i] && is_same_hitNT(a->hits[i], b->hits[i]) &&
                   a->any_hits[i] == b->any_hits[i] && a->windings[i] == b->windings[i] &&
                   a->distances[i] == b->distances[i],
               what);
}

static void answer_on_one_laneNT(const mesh_answersNT *all, size_t n)
{
    const geom_detail_question questions[] = {
        geom_treeNT_detail_question(GEOM_DETAIL_NEAREST, all->queries, 0, all->radius, all->closest_faces,
                                    all->closest),
        geom_treeNT_detail_question(GEOM_DETAIL_FIRST_HIT, all->rays, all->t_min, all->t_max, all->hit_faces,
                                    all->hits),
        geom_treeNT_detail_question(GEOM_DETAIL_ANY_HIT, all->rays, all->t_min, all->t_max, NULL, all->any_hits),
        geom_treeNT_detail_question(GEOM_DETAIL_WINDING_NUMBER, all->queries, 0, 0, NULL, all->windings),
        geom_treeNT_detail_question(GEOM_DETAIL_SIGNED_DISTANCE, all->queries, 0, 0, NULL, all->distances)};
    for (size_t i = 0; i < 5 * n; i++)
        geom_meshNT_detail_answer(&all->mesh, &questions[i / n], i % n);
}

static mesh_answersNT ask_meshNT(search_trial *trial, mesh_answersNT all)
{
    const size_t n = trial->seen.queries;
    geom_queue *queue = trial->queue;
    all = with_new_answersNT(trial, all);
    succeed(
        geom_batch_meshNT_closest_point(queue, n, &all.mesh, all.queries, all.radius, all.closest_faces, all.closest));
    succeed(geom_batch_meshNT_first_hit(queue, n, &all.mesh, all.rays, all.t_min, all.t_max, all.hit_faces, all.hits));
    succeed(geom_batch_meshNT_any_hit(queue, n, &all.mesh, all.rays, all.t_min, all.t_max, all.any_hits));
    succeed(geom_batch_meshNT_winding_number(queue, n, &all.mesh, all.queries, all.windings));
    finish(trial, geom_batch_meshNT_signed_distance(queue, n, &all.mesh, all.queries, all.distances));
    for (size_t i = 0; i < n; i++) {
        judge_pointNT(trial, &all, i);
        judge_rayNT(trial, &all, i);
    }

    mesh_answersNT again = with_new_answersNT(trial, all);
    finish(trial, GEOM_LAUNCH(queue, search_meshNT, geom_range1(n), again, NULL));
    expect_same_on_meshNT(&all, &again, n, "a kernel to find what the batches do");
    if (TRIES_ONE_LANE(trial)) {
        again = with_new_answersNT(trial, all);
        answer_on_one_laneNT(&again, n);
        expect_same_on_meshNT(&all, &again, n, "one lane to find what packs do");
    }
    return all;
}

/* A sheared grid in C order, with a gap after each number. */
static void ask_on_gridNT(search_trial *trial, const geom_meshNT *mesh)
{
    enum {
        NODES = 2 * 3 * 2
    };
    geom_fieldNT grid;
    memset(&grid, 0, sizeof grid);
    const int64_t sizes[] = {2, 3, 2}, strides[] = {12, 4, 2};
    memcpy(grid.size, sizes, sizeof sizes);
    memcpy(grid.stride, strides, sizeof strides);
    grid.components = grid.component_stride = 1;
    grid.origin = geom_pointNT_make(-1, -1, (geom_real)-0.25);
    grid.world_to_index = geom_tensorNT_identity();
    grid.world_to_index.c[0][1] = (geom_real)0.25;
    geom_pointNT *nodes = NEW_ARRAY(geom_pointNT, NODES);
    for (int i = 0; i < NODES; i++) {
        const int index[] = {i / 6, i / 2 % 3, i % 2};
        nodes[i] =
            geom_affineNT_apply_point(geom_fieldNT_index_to_world(&grid),
                                      geom_pointNT_make((geom_real)index[0], (geom_real)index[1], (geom_real)index[2]));
    }
    geom_real *wanted = NEW_ARRAY(geom_real, NODES), *target = NEW_ARRAY(geom_real, 2 * NODES);
    const geom_real untouched = target[1];
    succeed(geom_batch_meshNT_signed_distance(trial->queue, NODES, mesh, nodes, wanted));
    finish(trial, geom_batch_meshNT_distance_field(trial->queue, mesh, &grid, target));
    for (int i = 0; i < NODES; i++)
        insist(target[2 * i] == wanted[i] && target[2 * i + 1] == untouched,
               "the signed distance at each node of a grid");
}

static geom_pointNT *new_verticesNT(search_trial *trial, surface kind, size_t cuts, uint64_t seed)
{
    if (kind == SOUP)
        return new_pointsNT(trial, seed);
    geom_pointNT *vertices = NEW_ARRAY(geom_pointNT, 24 * cuts * cuts);
    for (size_t i = 0; i < 24 * cuts * cuts; i++) {
        double p[3];
        cube_vertex(cuts, i, p);
        if (kind != CUBE)
            roughen(seed, p);
        for (int a = 0; a < 3; a++)
            vertices[i].c[a] = (geom_real)placed(trial->seen.kind, GEOM_PRECISION, p[a], a);
    }
    return vertices;
}

/* Points at vertices and straight below them; rays at vertices, along axes, grazing faces, and of every speed. */
static void aim_at_meshNT(search_trial *trial, mesh_answersNT *all)
{
    geom_pointNT *queries = new_queriesNT(trial);
    geom_rayNT *rays = NEW_ARRAY(geom_rayNT, trial->seen.queries);
    const int speeds[] = {0, 0, 0, GEOM_BY_PRECISION(-130, -1030), 0, GEOM_BY_PRECISION(120, 1000), -20};
    for (size_t i = 0; i < trial->seen.queries; i++) {
        geom_triangleNT face = {{queries[0], queries[0], queries[0]}};
        if (all->mesh.count > 0)
            take_faceNT(all, mixed(i) % all->mesh.count, &face);
        if (i % 4 == 1)
            queries[i] = geom_pointNT_make(face.vertex[0].c[0], face.vertex[0].c[1],
                                           i % 8 == 1 ? queries[i].c[2] : face.vertex[0].c[2]);
        const geom_pointNT inside = geom_pointNT_lerp(geom_pointNT_lerp(face.vertex[0], face.vertex[1], (geom_real)0.5),
                                                      face.vertex[2], (geom_real)0.3);
        rays[i].origin = i % 5 == 3 ? geom_pointNT_lerp(inside, face.vertex[1], 3) : queries[i];
        if (i % 10 == 3)
            rays[i].origin = geom_pointNT_lerp(rays[i].origin, queries[i], (geom_real)(300 * GEOM_EPSILON));
        const geom_vectorNT direction = i % 5 == 1 ? geom_vectorNT_unit_vector((int)(i % 3))
                                                   : geom_pointNT_detail_offset(i % 5 == 0 ? face.vertex[0] : inside,
                                                                                rays[i].origin, (geom_real)0.5);
        rays[i].direction = geom_vectorNT_scale(direction, (geom_real)ldexp(1, speeds[i % 7]));
    }
    all->queries = queries;
    all->rays = rays;
}

static void try_meshNT(search_trial *trial, surface kind)
{
    const size_t cuts = (size_t)sqrt((double)trial->seen.count / 12), count = trial->seen.count;
    const size_t faces = kind == SOUP ? count : kind == OPEN_BALL ? 9 * cuts * cuts : 12 * cuts * cuts;
    int64_t *corners = NEW_ARRAY(int64_t, 3 * faces);
    for (size_t at = 0; at < 3 * faces; at++) {
        const size_t of_square[] = {0, 1, 3, 0, 3, 2}, face = at / 3;
        corners[at] = (int64_t)(kind == SOUP ? (face + at % 3 * (face % 5)) % count : at / 6 * 4 + of_square[at % 6]);
    }
    mesh_answersNT all;
    memset(&all, 0, sizeof all);
    all.corners = corners;
    all.vertices = new_verticesNT(trial, kind, cuts, trial->seen.seed);
    succeed(geom_meshNT_create(trial->queue, faces, kind == SOUP ? count : 24 * cuts * cuts, all.vertices, corners,
                               &all.mesh));
    insist(kind == SOUP || (all.mesh.open_edges > 0) == (kind == OPEN_BALL && faces > 0),
           "open edges only on an open mesh");
    aim_at_meshNT(trial, &all);
    all.radius = all.t_max = GEOM_INFINITY;
    const mesh_answersNT first = ask_meshNT(trial, all);
    ask_on_gridNT(trial, &all.mesh);

    /* The first query's point lies exactly at this radius, and two rays' hits at the ends of this range. */
    if (first.closest_faces[0] >= 0)
        all.radius = geom_pointNT_distance(first.closest[0], first.queries[0]);
    all.t_min = GEOM_MIN(first.hits[0].t, first.hits[2].t);
    all.t_max = GEOM_MAX(first.hits[0].t, first.hits[2].t);
    if (trial->seen.kind % 2 == 0 || kind != SOUP) {
        all.vertices = new_verticesNT(trial, kind, cuts, trial->seen.seed + 1);
        succeed(geom_meshNT_refit(trial->queue, &all.mesh, all.vertices));
    }
    ask_meshNT(trial, all);
    succeed(geom_meshNT_destroy(trial->queue, &all.mesh));
    free_arrays(trial, 0);
}
#endif
