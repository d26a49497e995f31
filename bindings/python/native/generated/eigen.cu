/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void sym1_eigen_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_eigen1d result = geom_sym1d_eigen(s);
        at.write<double, 0, 1>(&result.values);
        at.write<double, 0, 1, 1>(&result.vectors);
    }
}
extern "C" const void *const libgeom_kernel_sym1_eigen_d = (const void *)sym1_eigen_d;

static __global__ void sym1_eigen_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_eigen1f result = geom_sym1f_eigen(s);
        at.write<float, 0, 1>(&result.values);
        at.write<float, 0, 1, 1>(&result.vectors);
    }
}
extern "C" const void *const libgeom_kernel_sym1_eigen_f = (const void *)sym1_eigen_f;

static __global__ void sym1_eigenvalues_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1d s;
        at.read<double, 1, 1, 1>(&s);
        const geom_vector1d result = geom_sym1d_eigenvalues(s);
        at.write<double, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_eigenvalues_d = (const void *)sym1_eigenvalues_d;

static __global__ void sym1_eigenvalues_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym1f s;
        at.read<float, 1, 1, 1>(&s);
        const geom_vector1f result = geom_sym1f_eigenvalues(s);
        at.write<float, 0, 1>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym1_eigenvalues_f = (const void *)sym1_eigenvalues_f;

static __global__ void sym2_eigen_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_eigen2d result = geom_sym2d_eigen(s);
        at.write<double, 0, 2>(&result.values);
        at.write<double, 0, 2, 2>(&result.vectors);
    }
}
extern "C" const void *const libgeom_kernel_sym2_eigen_d = (const void *)sym2_eigen_d;

static __global__ void sym2_eigen_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_eigen2f result = geom_sym2f_eigen(s);
        at.write<float, 0, 2>(&result.values);
        at.write<float, 0, 2, 2>(&result.vectors);
    }
}
extern "C" const void *const libgeom_kernel_sym2_eigen_f = (const void *)sym2_eigen_f;

static __global__ void sym2_eigenvalues_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2d s;
        at.read<double, 1, 2, 2>(&s);
        const geom_vector2d result = geom_sym2d_eigenvalues(s);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_eigenvalues_d = (const void *)sym2_eigenvalues_d;

static __global__ void sym2_eigenvalues_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym2f s;
        at.read<float, 1, 2, 2>(&s);
        const geom_vector2f result = geom_sym2f_eigenvalues(s);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym2_eigenvalues_f = (const void *)sym2_eigenvalues_f;

static __global__ void sym3_eigen_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_eigen3d result = geom_sym3d_eigen(s);
        at.write<double, 0, 3>(&result.values);
        at.write<double, 0, 3, 3>(&result.vectors);
    }
}
extern "C" const void *const libgeom_kernel_sym3_eigen_d = (const void *)sym3_eigen_d;

static __global__ void sym3_eigen_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_eigen3f result = geom_sym3f_eigen(s);
        at.write<float, 0, 3>(&result.values);
        at.write<float, 0, 3, 3>(&result.vectors);
    }
}
extern "C" const void *const libgeom_kernel_sym3_eigen_f = (const void *)sym3_eigen_f;

static __global__ void sym3_eigenvalues_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3d s;
        at.read<double, 1, 3, 3>(&s);
        const geom_vector3d result = geom_sym3d_eigenvalues(s);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_eigenvalues_d = (const void *)sym3_eigenvalues_d;

static __global__ void sym3_eigenvalues_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_sym3f s;
        at.read<float, 1, 3, 3>(&s);
        const geom_vector3f result = geom_sym3f_eigenvalues(s);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_sym3_eigenvalues_f = (const void *)sym3_eigenvalues_f;
