#if GEOM_DIM > 1
/** Points that can be searched. */
typedef struct geom_cloudNT {
    size_t count;            /**< How many there are. */
    geom_boxNT cell;         /**< Space repeats along each axis on which this is bounded. */
    bool is_periodic;        /**< Whether there is such an axis. */
    geom_detail_tree detail; /**< Private. */
} geom_cloudNT;

/** Boxes that can be searched. */
typedef struct geom_boxesNT {
    size_t count;            /**< How many there are. */
    geom_detail_tree detail; /**< Private. */
} geom_boxesNT;

#if GEOM_DIM == 3
/** Triangles that can be searched. */
typedef struct geom_meshNT {
    size_t count;            /**< How many faces there are. */
    size_t vertex_count;     /**< How many vertices they were made from. */
    size_t open_edges;       /**< How many edges have none that runs the other way: 0 if it is closed. */
    geom_detail_tree detail; /**< Private. */
    void *detail_rim;        /**< Private. */
} geom_meshNT;

/* An edge that is unused has equal ends. */
typedef struct {
    geom_number ends[2][3][GEOM_DETAIL_TREE_WIDTH];
} geom_meshNT_detail_edges;

/* Each child is a stretch of the rim: whole loops, and at most two parts of one, each with a chord from its start to
 * its end. The areas are those of a surface between the edges and the chords, in squares of the box's radius. */
typedef struct {
    geom_meshNT_detail_edges chords[2];
    geom_number corners[2][3][GEOM_DETAIL_TREE_WIDTH], per_radius[GEOM_DETAIL_TREE_WIDTH];
    geom_number area[3][GEOM_DETAIL_TREE_WIDTH], unsigned_area[GEOM_DETAIL_TREE_WIDTH];
} geom_meshNT_detail_bundle;

/* The rim holds its edges, and then each level's bundles. */
GEOM_HELPER geom_meshNT_detail_bundle *geom_meshNT_detail_bundle_at(void *rim, size_t edges, int level, size_t node)
{
    return (geom_meshNT_detail_bundle *)((geom_meshNT_detail_edges *)rim + geom_detail_rim_items(edges, 1)) +
           geom_detail_bundles_below(edges, level) + node;
}
#endif

/* A child that is unused, or holds nothing finite, has NaN for its box and its longest side. That side is NaN too
 * if each of its faces repeats one of a lower index, so that only the winding number looks there. */
typedef struct {
    geom_number corners[2][GEOM_DIM][GEOM_DETAIL_TREE_WIDTH]; /* lower and upper */
    union {
        int32_t least_index[GEOM_DETAIL_TREE_WIDTH];      /* among points */
        geom_number longest_side[GEOM_DETAIL_TREE_WIDTH]; /* of a triangle's own box */
    } below;
    geom_detail_link links[GEOM_DETAIL_TREE_WIDTH];
} geom_treeNT_detail_node;

/* p's image in the cell. It is p itself if that is inside, and all NaN if p is not finite. */
GEOM_HELPER geom_pointNT geom_cloudNT_detail_wrap(const geom_cloudNT *cloud, geom_pointNT p)
{
    if (!geom_pointNT_detail_all_finite(p))
        return geom_pointNT_detail_filled(GEOM_NAN);
    GEOM_FOR (i, GEOM_DIM) {
        const geom_real lower = cloud->cell.lower.c[i], upper = cloud->cell.upper.c[i], period = upper - lower;
        if (cloud->is_periodic && (p.c[i] < lower || upper < p.c[i])) {
            const geom_real turns = GEOM_FLOOR(GEOM_DIVIDE(p.c[i] - lower, period));
            p.c[i] = geom_scalarT_detail_clamp(GEOM_FMA(-turns, period, p.c[i]), lower, upper);
        }
    }
    return p;
}

/** The vector from @p q to the nearest image of @p p, by which the searches of @p cloud measure: p − q, unless the
 * cloud is periodic. It is NaN if either is not finite. */
GEOM_API geom_vectorNT geom_cloudNT_difference(const geom_cloudNT *cloud, geom_pointNT p, geom_pointNT q)
{
    geom_vectorNT v = geom_pointNT_difference(geom_cloudNT_detail_wrap(cloud, p), geom_cloudNT_detail_wrap(cloud, q));
    GEOM_FOR (i, GEOM_DIM) {
        const geom_real period = cloud->cell.upper.c[i] - cloud->cell.lower.c[i], size = GEOM_ABS(v.c[i]);
        if (cloud->is_periodic && geom_scalarT_detail_is_finite(size) && period - size < size)
            v.c[i] -= GEOM_COPY_SIGN(period, v.c[i]);
    }
    return v;
}
#endif
