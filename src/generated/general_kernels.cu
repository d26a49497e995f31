/* Written by `make api`. */
#include "../cuda/map_kernel.h"

#include <geom/general.h>

struct tensor1f_qr : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, geom_qr1f> {
    static __device__ __forceinline__ geom_qr1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_qr(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_qr = geom_kernel_for<tensor1f_qr>("geom_batch_tensor1f_qr");

struct tensor2f_qr : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, geom_qr2f> {
    static __device__ __forceinline__ geom_qr2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_qr(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_qr = geom_kernel_for<tensor2f_qr>("geom_batch_tensor2f_qr");

struct tensor3f_qr : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, geom_qr3f> {
    static __device__ __forceinline__ geom_qr3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_qr(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_qr = geom_kernel_for<tensor3f_qr>("geom_batch_tensor3f_qr");

struct tensor1d_qr : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, geom_qr1d> {
    static __device__ __forceinline__ geom_qr1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_qr(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_qr = geom_kernel_for<tensor1d_qr>("geom_batch_tensor1d_qr");

struct tensor2d_qr : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, geom_qr2d> {
    static __device__ __forceinline__ geom_qr2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_qr(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_qr = geom_kernel_for<tensor2d_qr>("geom_batch_tensor2d_qr");

struct tensor3d_qr : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, geom_qr3d> {
    static __device__ __forceinline__ geom_qr3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_qr(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_qr = geom_kernel_for<tensor3d_qr>("geom_batch_tensor3d_qr");

struct tensor1f_eigenvalues : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, geom_spectrum1f> {
    static __device__ __forceinline__ geom_spectrum1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_eigenvalues(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_eigenvalues = geom_kernel_for<tensor1f_eigenvalues>("geom_batch_tensor1f_eigenvalues");

struct tensor2f_eigenvalues : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, geom_spectrum2f> {
    static __device__ __forceinline__ geom_spectrum2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_eigenvalues(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_eigenvalues = geom_kernel_for<tensor2f_eigenvalues>("geom_batch_tensor2f_eigenvalues");

struct tensor3f_eigenvalues : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, geom_spectrum3f> {
    static __device__ __forceinline__ geom_spectrum3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_eigenvalues(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_eigenvalues = geom_kernel_for<tensor3f_eigenvalues>("geom_batch_tensor3f_eigenvalues");

struct tensor1d_eigenvalues : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, geom_spectrum1d> {
    static __device__ __forceinline__ geom_spectrum1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_eigenvalues(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_eigenvalues = geom_kernel_for<tensor1d_eigenvalues>("geom_batch_tensor1d_eigenvalues");

struct tensor2d_eigenvalues : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, geom_spectrum2d> {
    static __device__ __forceinline__ geom_spectrum2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_eigenvalues(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_eigenvalues = geom_kernel_for<tensor2d_eigenvalues>("geom_batch_tensor2d_eigenvalues");

struct tensor3d_eigenvalues : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, geom_spectrum3d> {
    static __device__ __forceinline__ geom_spectrum3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_eigenvalues(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_eigenvalues = geom_kernel_for<tensor3d_eigenvalues>("geom_batch_tensor3d_eigenvalues");

struct tensor1f_exp : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, geom_tensor1f> {
    static __device__ __forceinline__ geom_tensor1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_exp(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_exp = geom_kernel_for<tensor1f_exp>("geom_batch_tensor1f_exp");

struct tensor2f_exp : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, geom_tensor2f> {
    static __device__ __forceinline__ geom_tensor2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_exp(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_exp = geom_kernel_for<tensor2f_exp>("geom_batch_tensor2f_exp");

struct tensor3f_exp : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, geom_tensor3f> {
    static __device__ __forceinline__ geom_tensor3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_exp(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_exp = geom_kernel_for<tensor3f_exp>("geom_batch_tensor3f_exp");

struct tensor1d_exp : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, geom_tensor1d> {
    static __device__ __forceinline__ geom_tensor1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_exp(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_exp = geom_kernel_for<tensor1d_exp>("geom_batch_tensor1d_exp");

struct tensor2d_exp : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, geom_tensor2d> {
    static __device__ __forceinline__ geom_tensor2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_exp(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_exp = geom_kernel_for<tensor2d_exp>("geom_batch_tensor2d_exp");

struct tensor3d_exp : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, geom_tensor3d> {
    static __device__ __forceinline__ geom_tensor3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_exp(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_exp = geom_kernel_for<tensor3d_exp>("geom_batch_tensor3d_exp");

struct tensor1f_sqrt : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, geom_tensor1f> {
    static __device__ __forceinline__ geom_tensor1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_sqrt(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_sqrt = geom_kernel_for<tensor1f_sqrt>("geom_batch_tensor1f_sqrt");

struct tensor2f_sqrt : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, geom_tensor2f> {
    static __device__ __forceinline__ geom_tensor2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_sqrt(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_sqrt = geom_kernel_for<tensor2f_sqrt>("geom_batch_tensor2f_sqrt");

struct tensor3f_sqrt : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, geom_tensor3f> {
    static __device__ __forceinline__ geom_tensor3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_sqrt(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_sqrt = geom_kernel_for<tensor3f_sqrt>("geom_batch_tensor3f_sqrt");

struct tensor1d_sqrt : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, geom_tensor1d> {
    static __device__ __forceinline__ geom_tensor1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_sqrt(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_sqrt = geom_kernel_for<tensor1d_sqrt>("geom_batch_tensor1d_sqrt");

struct tensor2d_sqrt : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, geom_tensor2d> {
    static __device__ __forceinline__ geom_tensor2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_sqrt(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_sqrt = geom_kernel_for<tensor2d_sqrt>("geom_batch_tensor2d_sqrt");

struct tensor3d_sqrt : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, geom_tensor3d> {
    static __device__ __forceinline__ geom_tensor3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_sqrt(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_sqrt = geom_kernel_for<tensor3d_sqrt>("geom_batch_tensor3d_sqrt");

struct tensor1f_log : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, geom_tensor1f> {
    static __device__ __forceinline__ geom_tensor1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_log(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_log = geom_kernel_for<tensor1f_log>("geom_batch_tensor1f_log");

struct tensor1f_log_1p : geom_operands<geom_nothing, geom_tensor1f, geom_nothing, geom_tensor1f> {
    static __device__ __forceinline__ geom_tensor1f apply(const geom_nothing &, const geom_tensor1f &first, const geom_nothing &)
    {
        return geom_tensor1f_log_1p(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1f_log_1p = geom_kernel_for<tensor1f_log_1p>("geom_batch_tensor1f_log_1p");

struct tensor2f_log : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, geom_tensor2f> {
    static __device__ __forceinline__ geom_tensor2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_log(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_log = geom_kernel_for<tensor2f_log>("geom_batch_tensor2f_log");

struct tensor2f_log_1p : geom_operands<geom_nothing, geom_tensor2f, geom_nothing, geom_tensor2f> {
    static __device__ __forceinline__ geom_tensor2f apply(const geom_nothing &, const geom_tensor2f &first, const geom_nothing &)
    {
        return geom_tensor2f_log_1p(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2f_log_1p = geom_kernel_for<tensor2f_log_1p>("geom_batch_tensor2f_log_1p");

struct tensor3f_log : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, geom_tensor3f> {
    static __device__ __forceinline__ geom_tensor3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_log(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_log = geom_kernel_for<tensor3f_log>("geom_batch_tensor3f_log");

struct tensor3f_log_1p : geom_operands<geom_nothing, geom_tensor3f, geom_nothing, geom_tensor3f> {
    static __device__ __forceinline__ geom_tensor3f apply(const geom_nothing &, const geom_tensor3f &first, const geom_nothing &)
    {
        return geom_tensor3f_log_1p(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3f_log_1p = geom_kernel_for<tensor3f_log_1p>("geom_batch_tensor3f_log_1p");

struct tensor1d_log : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, geom_tensor1d> {
    static __device__ __forceinline__ geom_tensor1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_log(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_log = geom_kernel_for<tensor1d_log>("geom_batch_tensor1d_log");

struct tensor1d_log_1p : geom_operands<geom_nothing, geom_tensor1d, geom_nothing, geom_tensor1d> {
    static __device__ __forceinline__ geom_tensor1d apply(const geom_nothing &, const geom_tensor1d &first, const geom_nothing &)
    {
        return geom_tensor1d_log_1p(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor1d_log_1p = geom_kernel_for<tensor1d_log_1p>("geom_batch_tensor1d_log_1p");

struct tensor2d_log : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, geom_tensor2d> {
    static __device__ __forceinline__ geom_tensor2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_log(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_log = geom_kernel_for<tensor2d_log>("geom_batch_tensor2d_log");

struct tensor2d_log_1p : geom_operands<geom_nothing, geom_tensor2d, geom_nothing, geom_tensor2d> {
    static __device__ __forceinline__ geom_tensor2d apply(const geom_nothing &, const geom_tensor2d &first, const geom_nothing &)
    {
        return geom_tensor2d_log_1p(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor2d_log_1p = geom_kernel_for<tensor2d_log_1p>("geom_batch_tensor2d_log_1p");

struct tensor3d_log : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, geom_tensor3d> {
    static __device__ __forceinline__ geom_tensor3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_log(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_log = geom_kernel_for<tensor3d_log>("geom_batch_tensor3d_log");

struct tensor3d_log_1p : geom_operands<geom_nothing, geom_tensor3d, geom_nothing, geom_tensor3d> {
    static __device__ __forceinline__ geom_tensor3d apply(const geom_nothing &, const geom_tensor3d &first, const geom_nothing &)
    {
        return geom_tensor3d_log_1p(first);
    }
};
extern const geom_map_kernel geom_detail_kernel_tensor3d_log_1p = geom_kernel_for<tensor3d_log_1p>("geom_batch_tensor3d_log_1p");
