/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void point2_to_polar_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2d p;
        at.read<double, 0, 2>(&p);
        const geom_polarpoint2d result = geom_point2d_to_polar(p);
        at.write<double, 0>(&result.radius);
        at.write<double, 0>(&result.azimuth);
    }
}
extern "C" const void *const libgeom_kernel_point2_to_polar_d = (const void *)point2_to_polar_d;

static __global__ void point2_to_polar_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_point2f p;
        at.read<float, 0, 2>(&p);
        const geom_polarpoint2f result = geom_point2f_to_polar(p);
        at.write<float, 0>(&result.radius);
        at.write<float, 0>(&result.azimuth);
    }
}
extern "C" const void *const libgeom_kernel_point2_to_polar_f = (const void *)point2_to_polar_f;

static __global__ void point2_from_polar_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_polarpoint2d polar;
        at.read<double, 0>(&polar.radius);
        at.read<double, 0>(&polar.azimuth);
        const geom_point2d result = geom_point2d_from_polar(polar);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_from_polar_d = (const void *)point2_from_polar_d;

static __global__ void point2_from_polar_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_polarpoint2f polar;
        at.read<float, 0>(&polar.radius);
        at.read<float, 0>(&polar.azimuth);
        const geom_point2f result = geom_point2f_from_polar(polar);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point2_from_polar_f = (const void *)point2_from_polar_f;

static __global__ void point3_to_cylindrical_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point3d p;
        at.read<double, 0, 3>(&p);
        const geom_cylindricalpoint3d result = geom_point3d_to_cylindrical(p);
        at.write<double, 0>(&result.radius);
        at.write<double, 0>(&result.azimuth);
        at.write<double, 0>(&result.z);
    }
}
extern "C" const void *const libgeom_kernel_point3_to_cylindrical_d = (const void *)point3_to_cylindrical_d;

static __global__ void point3_to_cylindrical_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point3f p;
        at.read<float, 0, 3>(&p);
        const geom_cylindricalpoint3f result = geom_point3f_to_cylindrical(p);
        at.write<float, 0>(&result.radius);
        at.write<float, 0>(&result.azimuth);
        at.write<float, 0>(&result.z);
    }
}
extern "C" const void *const libgeom_kernel_point3_to_cylindrical_f = (const void *)point3_to_cylindrical_f;

static __global__ void point3_from_cylindrical_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_cylindricalpoint3d cylindrical;
        at.read<double, 0>(&cylindrical.radius);
        at.read<double, 0>(&cylindrical.azimuth);
        at.read<double, 0>(&cylindrical.z);
        const geom_point3d result = geom_point3d_from_cylindrical(cylindrical);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_from_cylindrical_d = (const void *)point3_from_cylindrical_d;

static __global__ void point3_from_cylindrical_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_cylindricalpoint3f cylindrical;
        at.read<float, 0>(&cylindrical.radius);
        at.read<float, 0>(&cylindrical.azimuth);
        at.read<float, 0>(&cylindrical.z);
        const geom_point3f result = geom_point3f_from_cylindrical(cylindrical);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_from_cylindrical_f = (const void *)point3_from_cylindrical_f;

static __global__ void point3_to_spherical_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point3d p;
        at.read<double, 0, 3>(&p);
        const geom_sphericalpoint3d result = geom_point3d_to_spherical(p);
        at.write<double, 0>(&result.radius);
        at.write<double, 0>(&result.inclination);
        at.write<double, 0>(&result.azimuth);
    }
}
extern "C" const void *const libgeom_kernel_point3_to_spherical_d = (const void *)point3_to_spherical_d;

static __global__ void point3_to_spherical_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_point3f p;
        at.read<float, 0, 3>(&p);
        const geom_sphericalpoint3f result = geom_point3f_to_spherical(p);
        at.write<float, 0>(&result.radius);
        at.write<float, 0>(&result.inclination);
        at.write<float, 0>(&result.azimuth);
    }
}
extern "C" const void *const libgeom_kernel_point3_to_spherical_f = (const void *)point3_to_spherical_f;

static __global__ void point3_from_spherical_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sphericalpoint3d spherical;
        at.read<double, 0>(&spherical.radius);
        at.read<double, 0>(&spherical.inclination);
        at.read<double, 0>(&spherical.azimuth);
        const geom_point3d result = geom_point3d_from_spherical(spherical);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_from_spherical_d = (const void *)point3_from_spherical_d;

static __global__ void point3_from_spherical_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_sphericalpoint3f spherical;
        at.read<float, 0>(&spherical.radius);
        at.read<float, 0>(&spherical.inclination);
        at.read<float, 0>(&spherical.azimuth);
        const geom_point3f result = geom_point3f_from_spherical(spherical);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_point3_from_spherical_f = (const void *)point3_from_spherical_f;
