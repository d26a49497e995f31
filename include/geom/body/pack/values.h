/* Each type of pack but that of numbers. Moments are not here, since all their lanes share one count. */

#define GEOM_VALUE_STEM geom_vectorNX
#define GEOM_ELEMENT geom_vectorNS
#include "value.h"

#define GEOM_VALUE_STEM geom_pointNX
#define GEOM_ELEMENT geom_pointNS
#include "value.h"

#define GEOM_VALUE_STEM geom_tensorNX
#define GEOM_ELEMENT geom_tensorNS
#include "value.h"

#define GEOM_VALUE_STEM geom_symNX
#define GEOM_ELEMENT geom_symNS
#include "value.h"

#define GEOM_VALUE_STEM geom_symmapNX
#define GEOM_ELEMENT geom_symmapNS
#include "value.h"

#define GEOM_VALUE_STEM geom_tensormapNX
#define GEOM_ELEMENT geom_tensormapNS
#include "value.h"

#define GEOM_VALUE_STEM geom_qrNX
#define GEOM_ELEMENT geom_qrNS
#include "value.h"

#define GEOM_VALUE_STEM geom_spectrumNX
#define GEOM_ELEMENT geom_spectrumNS
#include "value.h"

#define GEOM_VALUE_STEM geom_affineNX
#define GEOM_ELEMENT geom_affineNS
#include "value.h"

#define GEOM_VALUE_STEM geom_eigenNX
#define GEOM_ELEMENT geom_eigenNS
#include "value.h"

#define GEOM_VALUE_STEM geom_svdNX
#define GEOM_ELEMENT geom_svdNS
#include "value.h"

#define GEOM_VALUE_STEM geom_polarNX
#define GEOM_ELEMENT geom_polarNS
#include "value.h"

#define GEOM_VALUE_STEM geom_boxNX
#define GEOM_ELEMENT geom_boxNS
#include "value.h"

#define GEOM_VALUE_STEM geom_segmentNX
#define GEOM_ELEMENT geom_segmentNS
#include "value.h"

#define GEOM_VALUE_STEM geom_rayNX
#define GEOM_ELEMENT geom_rayNS
#include "value.h"

#define GEOM_VALUE_STEM geom_passageNX
#define GEOM_ELEMENT geom_passageNS
#include "value.h"

#define GEOM_VALUE_STEM geom_sampleNX
#define GEOM_ELEMENT geom_sampleNS
#include "value.h"

#if GEOM_DIM == 2
#define GEOM_VALUE_STEM geom_quadrilateralNX
#define GEOM_ELEMENT geom_quadrilateralNS
#include "value.h"

#define GEOM_VALUE_STEM geom_quadratictriangleNX
#define GEOM_ELEMENT geom_quadratictriangleNS
#include "value.h"

#define GEOM_VALUE_STEM geom_trianglegradientsNX
#define GEOM_ELEMENT geom_trianglegradientsNS
#include "value.h"

#define GEOM_VALUE_STEM geom_quadrilateralgradientsNX
#define GEOM_ELEMENT geom_quadrilateralgradientsNS
#include "value.h"

#define GEOM_VALUE_STEM geom_quadratictrianglegradientsNX
#define GEOM_ELEMENT geom_quadratictrianglegradientsNS
#include "value.h"

#define GEOM_VALUE_STEM geom_polarpointNX
#define GEOM_ELEMENT geom_polarpointNS
#include "value.h"
#elif GEOM_DIM == 3
#define GEOM_VALUE_STEM geom_hexahedronNX
#define GEOM_ELEMENT geom_hexahedronNS
#include "value.h"

#define GEOM_VALUE_STEM geom_quadratictetrahedronNX
#define GEOM_ELEMENT geom_quadratictetrahedronNS
#include "value.h"

#define GEOM_VALUE_STEM geom_tetrahedrongradientsNX
#define GEOM_ELEMENT geom_tetrahedrongradientsNS
#include "value.h"

#define GEOM_VALUE_STEM geom_hexahedrongradientsNX
#define GEOM_ELEMENT geom_hexahedrongradientsNS
#include "value.h"

#define GEOM_VALUE_STEM geom_quadratictetrahedrongradientsNX
#define GEOM_ELEMENT geom_quadratictetrahedrongradientsNS
#include "value.h"

#define GEOM_VALUE_STEM geom_cylindricalpointNX
#define GEOM_ELEMENT geom_cylindricalpointNS
#include "value.h"

#define GEOM_VALUE_STEM geom_sphericalpointNX
#define GEOM_ELEMENT geom_sphericalpointNS
#include "value.h"

#define GEOM_VALUE_STEM geom_tetrahedronNX
#define GEOM_ELEMENT geom_tetrahedronNS
#include "value.h"

#define GEOM_VALUE_STEM geom_barycentricNX
#define GEOM_ELEMENT geom_barycentricNS
#include "value.h"

#define GEOM_VALUE_STEM geom_hitNX
#define GEOM_ELEMENT geom_hitNS
#include "value.h"

#define GEOM_VALUE_STEM geom_quatX
#define GEOM_ELEMENT geom_quatS
#include "value.h"
#endif

#if GEOM_DIM > 1
#define GEOM_VALUE_STEM geom_triangleNX
#define GEOM_ELEMENT geom_triangleNS
#include "value.h"

#define GEOM_VALUE_STEM geom_patchNX
#define GEOM_ELEMENT geom_patchNS
#include "value.h"

GEOM_HELPER geom_pointNT_detail_lists geom_pointNT_detail_lists_of(size_t point_count, const geom_pointNS *points,
                                                                   size_t length, const int64_t *neighbours,
                                                                   geom_itemsX items)
{
    geom_pointNT_detail_lists lists = {(const geom_number *)points, point_count, length, {NULL}};
    GEOM_FOR (lane, GEOM_LANES)
        lists.neighbours[lane] =
            neighbours + (items.first + (uint64_t)(lane < items.count ? lane : items.count - 1)) * length;
    return lists;
}

/** The normal of each item, as cloud.h gives it. Item i has the @p length indices from `neighbours[i * length]` on. */
GEOM_API geom_vectorNX geom_pointNX_normal(size_t point_count, const geom_pointNS *points, size_t length,
                                           const int64_t *neighbours, geom_itemsX items)
{
    const geom_pointNT_detail_lists lists =
        geom_pointNT_detail_lists_of(point_count, points, length, neighbours, items);
    return geom_pointNT_detail_fit_plane(&lists, true).normal;
}

/** The `fit_plane` of each item, whose list is as for `normal`. */
GEOM_API geom_patchNX geom_pointNX_fit_plane(size_t point_count, const geom_pointNS *points, size_t length,
                                             const int64_t *neighbours, geom_itemsX items)
{
    const geom_pointNT_detail_lists lists =
        geom_pointNT_detail_lists_of(point_count, points, length, neighbours, items);
    return geom_pointNT_detail_fit_plane(&lists, false);
}
#endif
