/* Written by `make api`. */
#include "../cuda/map_kernel.h"

#include <geom/point.h>

struct point1f_distance : geom_operands<geom_nothing, geom_point1f, geom_point1f, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_point1f &first, const geom_point1f &second)
    {
        return geom_point1f_distance(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_point1f_distance = geom_kernel_for<point1f_distance>("geom_batch_point1f_distance");

struct point1f_distance_from : geom_operands<geom_point1f, geom_point1f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_point1f &single, const geom_point1f &first, const geom_nothing &)
    {
        return geom_point1f_distance(single, first);
    }
};
extern const geom_map_kernel geom_detail_kernel_point1f_distance_from = geom_kernel_for<point1f_distance_from>("geom_batch_point1f_distance_from");

struct vector1f_facing : geom_operands<geom_point1f, geom_vector1f, geom_point1f, geom_vector1f> {
    static __device__ __forceinline__ geom_vector1f apply(const geom_point1f &single, const geom_vector1f &first, const geom_point1f &second)
    {
        return geom_vector1f_facing(first, second, single);
    }
};
extern const geom_map_kernel geom_detail_kernel_vector1f_facing = geom_kernel_for<vector1f_facing>("geom_batch_vector1f_facing");

struct point2f_distance : geom_operands<geom_nothing, geom_point2f, geom_point2f, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_point2f &first, const geom_point2f &second)
    {
        return geom_point2f_distance(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_point2f_distance = geom_kernel_for<point2f_distance>("geom_batch_point2f_distance");

struct point2f_distance_from : geom_operands<geom_point2f, geom_point2f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_point2f &single, const geom_point2f &first, const geom_nothing &)
    {
        return geom_point2f_distance(single, first);
    }
};
extern const geom_map_kernel geom_detail_kernel_point2f_distance_from = geom_kernel_for<point2f_distance_from>("geom_batch_point2f_distance_from");

struct vector2f_facing : geom_operands<geom_point2f, geom_vector2f, geom_point2f, geom_vector2f> {
    static __device__ __forceinline__ geom_vector2f apply(const geom_point2f &single, const geom_vector2f &first, const geom_point2f &second)
    {
        return geom_vector2f_facing(first, second, single);
    }
};
extern const geom_map_kernel geom_detail_kernel_vector2f_facing = geom_kernel_for<vector2f_facing>("geom_batch_vector2f_facing");

struct point3f_distance : geom_operands<geom_nothing, geom_point3f, geom_point3f, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_point3f &first, const geom_point3f &second)
    {
        return geom_point3f_distance(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_point3f_distance = geom_kernel_for<point3f_distance>("geom_batch_point3f_distance");

struct point3f_distance_from : geom_operands<geom_point3f, geom_point3f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_point3f &single, const geom_point3f &first, const geom_nothing &)
    {
        return geom_point3f_distance(single, first);
    }
};
extern const geom_map_kernel geom_detail_kernel_point3f_distance_from = geom_kernel_for<point3f_distance_from>("geom_batch_point3f_distance_from");

struct vector3f_facing : geom_operands<geom_point3f, geom_vector3f, geom_point3f, geom_vector3f> {
    static __device__ __forceinline__ geom_vector3f apply(const geom_point3f &single, const geom_vector3f &first, const geom_point3f &second)
    {
        return geom_vector3f_facing(first, second, single);
    }
};
extern const geom_map_kernel geom_detail_kernel_vector3f_facing = geom_kernel_for<vector3f_facing>("geom_batch_vector3f_facing");

struct point1d_distance : geom_operands<geom_nothing, geom_point1d, geom_point1d, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_point1d &first, const geom_point1d &second)
    {
        return geom_point1d_distance(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_point1d_distance = geom_kernel_for<point1d_distance>("geom_batch_point1d_distance");

struct point1d_distance_from : geom_operands<geom_point1d, geom_point1d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_point1d &single, const geom_point1d &first, const geom_nothing &)
    {
        return geom_point1d_distance(single, first);
    }
};
extern const geom_map_kernel geom_detail_kernel_point1d_distance_from = geom_kernel_for<point1d_distance_from>("geom_batch_point1d_distance_from");

struct vector1d_facing : geom_operands<geom_point1d, geom_vector1d, geom_point1d, geom_vector1d> {
    static __device__ __forceinline__ geom_vector1d apply(const geom_point1d &single, const geom_vector1d &first, const geom_point1d &second)
    {
        return geom_vector1d_facing(first, second, single);
    }
};
extern const geom_map_kernel geom_detail_kernel_vector1d_facing = geom_kernel_for<vector1d_facing>("geom_batch_vector1d_facing");

struct point2d_distance : geom_operands<geom_nothing, geom_point2d, geom_point2d, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_point2d &first, const geom_point2d &second)
    {
        return geom_point2d_distance(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_point2d_distance = geom_kernel_for<point2d_distance>("geom_batch_point2d_distance");

struct point2d_distance_from : geom_operands<geom_point2d, geom_point2d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_point2d &single, const geom_point2d &first, const geom_nothing &)
    {
        return geom_point2d_distance(single, first);
    }
};
extern const geom_map_kernel geom_detail_kernel_point2d_distance_from = geom_kernel_for<point2d_distance_from>("geom_batch_point2d_distance_from");

struct vector2d_facing : geom_operands<geom_point2d, geom_vector2d, geom_point2d, geom_vector2d> {
    static __device__ __forceinline__ geom_vector2d apply(const geom_point2d &single, const geom_vector2d &first, const geom_point2d &second)
    {
        return geom_vector2d_facing(first, second, single);
    }
};
extern const geom_map_kernel geom_detail_kernel_vector2d_facing = geom_kernel_for<vector2d_facing>("geom_batch_vector2d_facing");

struct point3d_distance : geom_operands<geom_nothing, geom_point3d, geom_point3d, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_point3d &first, const geom_point3d &second)
    {
        return geom_point3d_distance(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_point3d_distance = geom_kernel_for<point3d_distance>("geom_batch_point3d_distance");

struct point3d_distance_from : geom_operands<geom_point3d, geom_point3d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_point3d &single, const geom_point3d &first, const geom_nothing &)
    {
        return geom_point3d_distance(single, first);
    }
};
extern const geom_map_kernel geom_detail_kernel_point3d_distance_from = geom_kernel_for<point3d_distance_from>("geom_batch_point3d_distance_from");

struct vector3d_facing : geom_operands<geom_point3d, geom_vector3d, geom_point3d, geom_vector3d> {
    static __device__ __forceinline__ geom_vector3d apply(const geom_point3d &single, const geom_vector3d &first, const geom_point3d &second)
    {
        return geom_vector3d_facing(first, second, single);
    }
};
extern const geom_map_kernel geom_detail_kernel_vector3d_facing = geom_kernel_for<vector3d_facing>("geom_batch_vector3d_facing");
