/* A number for each row of a 3D tensor, in parts that take the arithmetic operators. A host keeps a column of single
 * floats in one register, whose spare lane repeats another so that it raises nothing new. */

#if GEOM_PRECISION == 32 && !GEOM_PACKED && defined(GEOM_DETAIL_HOST_VECTORS)
#define GEOM_COLUMN_PARTS 1
typedef geom_real geom_tensorNT_detail_part __attribute__((__vector_size__(16)));
#else
#define GEOM_COLUMN_PARTS 3
typedef geom_real geom_tensorNT_detail_part;
#endif

typedef struct {
    geom_tensorNT_detail_part part[GEOM_COLUMN_PARTS];
} geom_tensorNT_detail_column;

GEOM_HELPER geom_tensorNT_detail_column geom_tensorNT_detail_column_of(geom_real first, geom_real second,
                                                                       geom_real third)
{
#if GEOM_COLUMN_PARTS == 1
    const geom_tensorNT_detail_column column = {{{first, second, third, third}}};
#else
    const geom_tensorNT_detail_column column = {{first, second, third}};
#endif
    return column;
}

GEOM_HELPER geom_real geom_tensorNT_detail_column_at(geom_tensorNT_detail_column column, int row)
{
#if GEOM_COLUMN_PARTS == 1
    return column.part[0][row];
#else
    return column.part[row];
#endif
}

/* Each row takes the number of the row that is so many after it. */
GEOM_HELPER geom_tensorNT_detail_column geom_tensorNT_detail_column_turned(geom_tensorNT_detail_column column, int by)
{
    return geom_tensorNT_detail_column_of(geom_tensorNT_detail_column_at(column, by % 3),
                                          geom_tensorNT_detail_column_at(column, (by + 1) % 3),
                                          geom_tensorNT_detail_column_at(column, (by + 2) % 3));
}

/* On x86, a whole register's product is kept from being regrouped with what follows, as under fast-math. */
GEOM_HELPER geom_tensorNT_detail_column geom_tensorNT_detail_column_times(geom_tensorNT_detail_column a,
                                                                          geom_tensorNT_detail_column b)
{
    GEOM_FOR (k, GEOM_COLUMN_PARTS)
        a.part[k] *= b.part[k];
#if GEOM_COLUMN_PARTS == 1
    GEOM_DETAIL_UNPAIRED(a.part[0]);
#endif
    return a;
}

GEOM_HELPER geom_tensorNT_detail_column geom_tensorNT_detail_column_plus(geom_tensorNT_detail_column a,
                                                                         geom_tensorNT_detail_column b)
{
    GEOM_FOR (k, GEOM_COLUMN_PARTS)
        a.part[k] += b.part[k];
    return a;
}

GEOM_HELPER geom_tensorNT_detail_column geom_tensorNT_detail_column_minus(geom_tensorNT_detail_column a,
                                                                          geom_tensorNT_detail_column b)
{
    GEOM_FOR (k, GEOM_COLUMN_PARTS)
        a.part[k] -= b.part[k];
    return a;
}

#undef GEOM_COLUMN_PARTS
