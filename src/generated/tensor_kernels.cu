/* Written by `make api`. */
#include "../cuda/map_kernel.h"

#include <geom/tensor.h>

struct tensor1f_apply : geom_operands<geom_nothing, geom_tensor1f, geom_vector1f, geom_vector1f> {
    static __device__ __forceinline__ geom_vector1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_vector1f &second)
    {
        return geom_tensor1f_apply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_apply = geom_kernel_for<tensor1f_apply>("geom_batch_tensor1f_apply");

struct tensor1f_multiply : geom_operands<geom_nothing, geom_tensor1f, geom_tensor1f, geom_tensor1f> {
    static __device__ __forceinline__ geom_tensor1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_tensor1f &second)
    {
        return geom_tensor1f_multiply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_multiply = geom_kernel_for<tensor1f_multiply>("geom_batch_tensor1f_multiply");

struct tensor1f_determinant : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_determinant = geom_kernel_for<tensor1f_determinant>("geom_batch_tensor1f_determinant");

struct tensor1f_inverse : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, geom_tensor1f> {
    static __device__ __forceinline__ geom_tensor1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_inverse(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_inverse = geom_kernel_for<tensor1f_inverse>("geom_batch_tensor1f_inverse");

struct tensor2f_apply : geom_operands<geom_nothing, geom_tensor2f, geom_vector2f, geom_vector2f> {
    static __device__ __forceinline__ geom_vector2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_vector2f &second)
    {
        return geom_tensor2f_apply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_apply = geom_kernel_for<tensor2f_apply>("geom_batch_tensor2f_apply");

struct tensor2f_multiply : geom_operands<geom_nothing, geom_tensor2f, geom_tensor2f, geom_tensor2f> {
    static __device__ __forceinline__ geom_tensor2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_tensor2f &second)
    {
        return geom_tensor2f_multiply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_multiply = geom_kernel_for<tensor2f_multiply>("geom_batch_tensor2f_multiply");

struct tensor2f_determinant : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_determinant = geom_kernel_for<tensor2f_determinant>("geom_batch_tensor2f_determinant");

struct tensor2f_inverse : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, geom_tensor2f> {
    static __device__ __forceinline__ geom_tensor2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_inverse(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_inverse = geom_kernel_for<tensor2f_inverse>("geom_batch_tensor2f_inverse");

struct tensor3f_apply : geom_operands<geom_nothing, geom_tensor3f, geom_vector3f, geom_vector3f> {
    static __device__ __forceinline__ geom_vector3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_vector3f &second)
    {
        return geom_tensor3f_apply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_apply = geom_kernel_for<tensor3f_apply>("geom_batch_tensor3f_apply");

struct tensor3f_multiply : geom_operands<geom_nothing, geom_tensor3f, geom_tensor3f, geom_tensor3f> {
    static __device__ __forceinline__ geom_tensor3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_tensor3f &second)
    {
        return geom_tensor3f_multiply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_multiply = geom_kernel_for<tensor3f_multiply>("geom_batch_tensor3f_multiply");

struct tensor3f_determinant : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_determinant = geom_kernel_for<tensor3f_determinant>("geom_batch_tensor3f_determinant");

struct tensor3f_inverse : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, geom_tensor3f> {
    static __device__ __forceinline__ geom_tensor3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_inverse(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_inverse = geom_kernel_for<tensor3f_inverse>("geom_batch_tensor3f_inverse");

struct tensor1d_apply : geom_operands<geom_nothing, geom_tensor1d, geom_vector1d, geom_vector1d> {
    static __device__ __forceinline__ geom_vector1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_vector1d &second)
    {
        return geom_tensor1d_apply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_apply = geom_kernel_for<tensor1d_apply>("geom_batch_tensor1d_apply");

struct tensor1d_multiply : geom_operands<geom_nothing, geom_tensor1d, geom_tensor1d, geom_tensor1d> {
    static __device__ __forceinline__ geom_tensor1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_tensor1d &second)
    {
        return geom_tensor1d_multiply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_multiply = geom_kernel_for<tensor1d_multiply>("geom_batch_tensor1d_multiply");

struct tensor1d_determinant : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_determinant = geom_kernel_for<tensor1d_determinant>("geom_batch_tensor1d_determinant");

struct tensor1d_inverse : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, geom_tensor1d> {
    static __device__ __forceinline__ geom_tensor1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_inverse(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_inverse = geom_kernel_for<tensor1d_inverse>("geom_batch_tensor1d_inverse");

struct tensor2d_apply : geom_operands<geom_nothing, geom_tensor2d, geom_vector2d, geom_vector2d> {
    static __device__ __forceinline__ geom_vector2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_vector2d &second)
    {
        return geom_tensor2d_apply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_apply = geom_kernel_for<tensor2d_apply>("geom_batch_tensor2d_apply");

struct tensor2d_multiply : geom_operands<geom_nothing, geom_tensor2d, geom_tensor2d, geom_tensor2d> {
    static __device__ __forceinline__ geom_tensor2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_tensor2d &second)
    {
        return geom_tensor2d_multiply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_multiply = geom_kernel_for<tensor2d_multiply>("geom_batch_tensor2d_multiply");

struct tensor2d_determinant : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_determinant = geom_kernel_for<tensor2d_determinant>("geom_batch_tensor2d_determinant");

struct tensor2d_inverse : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, geom_tensor2d> {
    static __device__ __forceinline__ geom_tensor2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_inverse(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_inverse = geom_kernel_for<tensor2d_inverse>("geom_batch_tensor2d_inverse");

struct tensor3d_apply : geom_operands<geom_nothing, geom_tensor3d, geom_vector3d, geom_vector3d> {
    static __device__ __forceinline__ geom_vector3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_vector3d &second)
    {
        return geom_tensor3d_apply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_apply = geom_kernel_for<tensor3d_apply>("geom_batch_tensor3d_apply");

struct tensor3d_multiply : geom_operands<geom_nothing, geom_tensor3d, geom_tensor3d, geom_tensor3d> {
    static __device__ __forceinline__ geom_tensor3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_tensor3d &second)
    {
        return geom_tensor3d_multiply(first, second);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_multiply = geom_kernel_for<tensor3d_multiply>("geom_batch_tensor3d_multiply");

struct tensor3d_determinant : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_determinant = geom_kernel_for<tensor3d_determinant>("geom_batch_tensor3d_determinant");

struct tensor3d_inverse : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, geom_tensor3d> {
    static __device__ __forceinline__ geom_tensor3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_inverse(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_inverse = geom_kernel_for<tensor3d_inverse>("geom_batch_tensor3d_inverse");

struct tensor1f_full_range_determinant : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_full_range_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_full_range_determinant = geom_kernel_for<tensor1f_full_range_determinant>("geom_batch_tensor1f_full_range_determinant");

struct tensor2f_full_range_determinant : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_full_range_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_full_range_determinant = geom_kernel_for<tensor2f_full_range_determinant>("geom_batch_tensor2f_full_range_determinant");

struct tensor3f_full_range_determinant : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, float> {
    static __device__ __forceinline__ float apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_full_range_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_full_range_determinant = geom_kernel_for<tensor3f_full_range_determinant>("geom_batch_tensor3f_full_range_determinant");

struct tensor1d_full_range_determinant : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_full_range_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_full_range_determinant = geom_kernel_for<tensor1d_full_range_determinant>("geom_batch_tensor1d_full_range_determinant");

struct tensor2d_full_range_determinant : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_full_range_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_full_range_determinant = geom_kernel_for<tensor2d_full_range_determinant>("geom_batch_tensor2d_full_range_determinant");

struct tensor3d_full_range_determinant : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, double> {
    static __device__ __forceinline__ double apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_full_range_determinant(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_full_range_determinant = geom_kernel_for<tensor3d_full_range_determinant>("geom_batch_tensor3d_full_range_determinant");
