/* Writes the indices of a target grid's nodes as points. */

static void place_nodesNT(const geom_grid *grid, bool is_reversed, size_t first, size_t count, void *points)
{
    const geom_real lanes = __builtin_convertvector(geom_packT_detail_lane_numbers(), geom_real);

    /* The last pack of a row runs past it, and the next row overwrites the excess. */
    geom_node node = geom_node_numbered(grid, first);
    for (size_t done = 0; done < count;) {
        geom_pointNT index;
        GEOM_FOR (a, GEOM_DIM)
            index.c[a] = GEOM_CONSTANT(node.index[a]);
        if (node.index[0] < GEOM_DETAIL_SMALL_POSITION(sizeof(geom_number)))
            index.c[0] += lanes;
        else
            for (int lane = 0; lane < GEOM_LANES; lane++)
                index.c[0][lane] = (geom_number)(node.index[0] + lane);
        geom_pointNT point;
        GEOM_FOR (a, GEOM_DIM)
            point.c[a] = is_reversed ? index.c[GEOM_DIM - 1 - a] : index.c[a];
        geom_packT_write(&point, sizeof point, (geom_number *)points + done * GEOM_DIM, 0, GEOM_TRAFFIC_CACHED);

        const int64_t made = geom_detail_index_min(grid->size[0] - node.index[0], GEOM_LANES);
        done += (size_t)made;
        node.index[0] += made;
        GEOM_FOR (a, 2) {
            if (node.index[a] == grid->size[a]) {
                node.index[a] = 0;
                node.index[a + 1]++;
            }
        }
    }
}
