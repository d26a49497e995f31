/* The kernel macros' loops over a range on the host. None of it is for users. */
#ifndef GEOM_DETAIL_ON_CPU_H
#define GEOM_DETAIL_ON_CPU_H

/* Items don't depend on each other, so gcc need not prove that their arrays are apart before it vectorises. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__CUDACC__)
#define GEOM_DETAIL_INDEPENDENT _Pragma("GCC ivdep")
#else
#define GEOM_DETAIL_INDEPENDENT
#endif

/* clang-format off */
#define GEOM_DETAIL_FOR_PART(part, hint) \
    for (uint64_t geom_z = (part).begin[2]; geom_z < (part).end[2]; geom_z++) \
        for (uint64_t geom_y = (part).begin[1]; geom_y < (part).end[1]; geom_y++) \
            hint for (uint64_t geom_x = (part).begin[0]; geom_x < (part).end[0]; geom_x++)

#define GEOM_DETAIL_FOR_GROUP(group) \
    for (uint64_t geom_z = 0; geom_z < (group).local_size[2]; geom_z++) \
        for (uint64_t geom_y = 0; geom_y < (group).local_size[1]; geom_y++) \
            GEOM_DETAIL_INDEPENDENT for (uint64_t geom_x = 0; geom_x < (group).local_size[0]; geom_x++)
/* clang-format on */

#endif
