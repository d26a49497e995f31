/* Written by `make api`. */
#include "../cuda/map_kernel.h"

#include <geom/matrix.h>

struct sym1f_cholesky : geom_operands<geom_nothing, geom_sym1f, geom_nothing, geom_tensor1f> {
    static __device__ __forceinline__ geom_tensor1f apply(const geom_nothing &, const geom_sym1f &first, const geom_nothing &)
    {
        return geom_sym1f_cholesky(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_sym1f_cholesky = geom_kernel_for<sym1f_cholesky>("geom_batch_sym1f_cholesky");

struct sym2f_cholesky : geom_operands<geom_nothing, geom_sym2f, geom_nothing, geom_tensor2f> {
    static __device__ __forceinline__ geom_tensor2f apply(const geom_nothing &, const geom_sym2f &first, const geom_nothing &)
    {
        return geom_sym2f_cholesky(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_sym2f_cholesky = geom_kernel_for<sym2f_cholesky>("geom_batch_sym2f_cholesky");

struct sym3f_cholesky : geom_operands<geom_nothing, geom_sym3f, geom_nothing, geom_tensor3f> {
    static __device__ __forceinline__ geom_tensor3f apply(const geom_nothing &, const geom_sym3f &first, const geom_nothing &)
    {
        return geom_sym3f_cholesky(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_sym3f_cholesky = geom_kernel_for<sym3f_cholesky>("geom_batch_sym3f_cholesky");

struct sym1d_cholesky : geom_operands<geom_nothing, geom_sym1d, geom_nothing, geom_tensor1d> {
    static __device__ __forceinline__ geom_tensor1d apply(const geom_nothing &, const geom_sym1d &first, const geom_nothing &)
    {
        return geom_sym1d_cholesky(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_sym1d_cholesky = geom_kernel_for<sym1d_cholesky>("geom_batch_sym1d_cholesky");

struct sym2d_cholesky : geom_operands<geom_nothing, geom_sym2d, geom_nothing, geom_tensor2d> {
    static __device__ __forceinline__ geom_tensor2d apply(const geom_nothing &, const geom_sym2d &first, const geom_nothing &)
    {
        return geom_sym2d_cholesky(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_sym2d_cholesky = geom_kernel_for<sym2d_cholesky>("geom_batch_sym2d_cholesky");

struct sym3d_cholesky : geom_operands<geom_nothing, geom_sym3d, geom_nothing, geom_tensor3d> {
    static __device__ __forceinline__ geom_tensor3d apply(const geom_nothing &, const geom_sym3d &first, const geom_nothing &)
    {
        return geom_sym3d_cholesky(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_sym3d_cholesky = geom_kernel_for<sym3d_cholesky>("geom_batch_sym3d_cholesky");
