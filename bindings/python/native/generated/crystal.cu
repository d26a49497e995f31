/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void quat_from_euler_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d angles;
        geom_euler convention;
        at.read<double, 0, 3>(&angles);
        at.read<geom_euler, 0>(&convention);
        const geom_quatd result = geom_quatd_from_euler(angles, convention);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_euler_d = (const void *)quat_from_euler_d;

static __global__ void quat_from_euler_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f angles;
        geom_euler convention;
        at.read<float, 0, 3>(&angles);
        at.read<geom_euler, 0>(&convention);
        const geom_quatf result = geom_quatf_from_euler(angles, convention);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_euler_f = (const void *)quat_from_euler_f;

static __global__ void quat_to_euler_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatd q;
        geom_euler convention;
        at.read<double, 0, 4>(&q);
        at.read<geom_euler, 0>(&convention);
        const geom_vector3d result = geom_quatd_to_euler(q, convention);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_to_euler_d = (const void *)quat_to_euler_d;

static __global__ void quat_to_euler_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatf q;
        geom_euler convention;
        at.read<float, 0, 4>(&q);
        at.read<geom_euler, 0>(&convention);
        const geom_vector3f result = geom_quatf_to_euler(q, convention);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_to_euler_f = (const void *)quat_to_euler_f;

static __global__ void symmap3_orthotropic_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3d normal;
        geom_vector3d shear;
        at.read<double, 1, 3, 3>(&normal);
        at.read<double, 0, 3>(&shear);
        const geom_symmap3d result = geom_symmap3d_orthotropic(normal, shear);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_orthotropic_d = (const void *)symmap3_orthotropic_d;

static __global__ void symmap3_orthotropic_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_sym3f normal;
        geom_vector3f shear;
        at.read<float, 1, 3, 3>(&normal);
        at.read<float, 0, 3>(&shear);
        const geom_symmap3f result = geom_symmap3f_orthotropic(normal, shear);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_orthotropic_f = (const void *)symmap3_orthotropic_f;

static __global__ void symmap3_from_moduli_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector3d young;
        geom_vector3d poisson;
        geom_vector3d shear;
        at.read<double, 0, 3>(&young);
        at.read<double, 0, 3>(&poisson);
        at.read<double, 0, 3>(&shear);
        const geom_symmap3d result = geom_symmap3d_from_moduli(young, poisson, shear);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_from_moduli_d = (const void *)symmap3_from_moduli_d;

static __global__ void symmap3_from_moduli_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_vector3f young;
        geom_vector3f poisson;
        geom_vector3f shear;
        at.read<float, 0, 3>(&young);
        at.read<float, 0, 3>(&poisson);
        at.read<float, 0, 3>(&shear);
        const geom_symmap3f result = geom_symmap3f_from_moduli(young, poisson, shear);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_from_moduli_f = (const void *)symmap3_from_moduli_f;

static __global__ void symmap3_transversely_isotropic_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        double c11;
        double c12;
        double c13;
        double c33;
        double c44;
        at.read<double, 0>(&c11);
        at.read<double, 0>(&c12);
        at.read<double, 0>(&c13);
        at.read<double, 0>(&c33);
        at.read<double, 0>(&c44);
        const geom_symmap3d result = geom_symmap3d_transversely_isotropic(c11, c12, c13, c33, c44);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_transversely_isotropic_d = (const void *)symmap3_transversely_isotropic_d;

static __global__ void symmap3_transversely_isotropic_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<6> at(job, index);
        float c11;
        float c12;
        float c13;
        float c33;
        float c44;
        at.read<float, 0>(&c11);
        at.read<float, 0>(&c12);
        at.read<float, 0>(&c13);
        at.read<float, 0>(&c33);
        at.read<float, 0>(&c44);
        const geom_symmap3f result = geom_symmap3f_transversely_isotropic(c11, c12, c13, c33, c44);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_transversely_isotropic_f = (const void *)symmap3_transversely_isotropic_f;

static __global__ void symmap3_cubic_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        double c11;
        double c12;
        double c44;
        at.read<double, 0>(&c11);
        at.read<double, 0>(&c12);
        at.read<double, 0>(&c44);
        const geom_symmap3d result = geom_symmap3d_cubic(c11, c12, c44);
        at.write<double, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_cubic_d = (const void *)symmap3_cubic_d;

static __global__ void symmap3_cubic_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        float c11;
        float c12;
        float c44;
        at.read<float, 0>(&c11);
        at.read<float, 0>(&c12);
        at.read<float, 0>(&c44);
        const geom_symmap3f result = geom_symmap3f_cubic(c11, c12, c44);
        at.write<float, 2, 3, 3, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_cubic_f = (const void *)symmap3_cubic_f;

static __global__ void symmap3_youngs_modulus_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3d stiffness;
        geom_vector3d direction;
        at.read<double, 2, 3, 3, 3, 3>(&stiffness);
        at.read<double, 0, 3>(&direction);
        const double result = geom_symmap3d_youngs_modulus(stiffness, direction);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_youngs_modulus_d = (const void *)symmap3_youngs_modulus_d;

static __global__ void symmap3_youngs_modulus_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_symmap3f stiffness;
        geom_vector3f direction;
        at.read<float, 2, 3, 3, 3, 3>(&stiffness);
        at.read<float, 0, 3>(&direction);
        const float result = geom_symmap3f_youngs_modulus(stiffness, direction);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_symmap3_youngs_modulus_f = (const void *)symmap3_youngs_modulus_f;
