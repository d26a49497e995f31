/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void sym1_cholesky_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_tensor1d result = geom_sym1d_cholesky(s);
        at.write<double, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_cholesky_d = (const void *)sym1_cholesky_d;

static __global__ void sym1_cholesky_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_tensor1f result = geom_sym1f_cholesky(s);
        at.write<float, 0, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_cholesky_f = (const void *)sym1_cholesky_f;

static __global__ void symmap1_solve_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1d map;
        geom_sym1d s;
        at.read<double, 2, 1, 1, 1, 1>(&map);
        at.read<double, 1, 1, 1>(&s);
        const geom_sym1d result = geom_symmap1d_solve(map, s);
        at.write<double, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_solve_d = (const void *)symmap1_solve_d;

static __global__ void symmap1_solve_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap1f map;
        geom_sym1f s;
        at.read<float, 2, 1, 1, 1, 1>(&map);
        at.read<float, 1, 1, 1>(&s);
        const geom_sym1f result = geom_symmap1f_solve(map, s);
        at.write<float, 1, 1, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap1_solve_f = (const void *)symmap1_solve_f;

static __global__ void sym2_cholesky_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_tensor2d result = geom_sym2d_cholesky(s);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_cholesky_d = (const void *)sym2_cholesky_d;

static __global__ void sym2_cholesky_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_tensor2f result = geom_sym2f_cholesky(s);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_cholesky_f = (const void *)sym2_cholesky_f;

static __global__ void symmap2_solve_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2d map;
        geom_sym2d s;
        at.read<double, 2, 2, 2, 2, 2>(&map);
        at.read<double, 1, 2, 2>(&s);
        const geom_sym2d result = geom_symmap2d_solve(map, s);
        at.write<double, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_solve_d = (const void *)symmap2_solve_d;

static __global__ void symmap2_solve_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap2f map;
        geom_sym2f s;
        at.read<float, 2, 2, 2, 2, 2>(&map);
        at.read<float, 1, 2, 2>(&s);
        const geom_sym2f result = geom_symmap2f_solve(map, s);
        at.write<float, 1, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap2_solve_f = (const void *)symmap2_solve_f;

static __global__ void sym3_cholesky_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_tensor3d result = geom_sym3d_cholesky(s);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_cholesky_d = (const void *)sym3_cholesky_d;

static __global__ void sym3_cholesky_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_tensor3f result = geom_sym3f_cholesky(s);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_cholesky_f = (const void *)sym3_cholesky_f;

static __global__ void symmap3_solve_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d map;
        geom_sym3d s;
        at.read<double, 2, 3, 3, 3, 3>(&map);
        at.read<double, 1, 3, 3>(&s);
        const geom_sym3d result = geom_symmap3d_solve(map, s);
        at.write<double, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_solve_d = (const void *)symmap3_solve_d;

static __global__ void symmap3_solve_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f map;
        geom_sym3f s;
        at.read<float, 2, 3, 3, 3, 3>(&map);
        at.read<float, 1, 3, 3>(&s);
        const geom_sym3f result = geom_symmap3f_solve(map, s);
        at.write<float, 1, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_solve_f = (const void *)symmap3_solve_f;
