/* Written by `make api`. */
#include "../on_cuda.h"

static __global__ void quat_dot_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatd a;
        geom_quatd b;
        at.read<double, 0, 4>(&a);
        at.read<double, 0, 4>(&b);
        const double result = geom_quatd_dot(a, b);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_dot_d = (const void *)quat_dot_d;

static __global__ void quat_dot_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatf a;
        geom_quatf b;
        at.read<float, 0, 4>(&a);
        at.read<float, 0, 4>(&b);
        const float result = geom_quatf_dot(a, b);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_dot_f = (const void *)quat_dot_f;

static __global__ void quat_conjugate_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const geom_quatd result = geom_quatd_conjugate(q);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_conjugate_d = (const void *)quat_conjugate_d;

static __global__ void quat_conjugate_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const geom_quatf result = geom_quatf_conjugate(q);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_conjugate_f = (const void *)quat_conjugate_f;

static __global__ void quat_multiply_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatd a;
        geom_quatd b;
        at.read<double, 0, 4>(&a);
        at.read<double, 0, 4>(&b);
        const geom_quatd result = geom_quatd_multiply(a, b);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_multiply_d = (const void *)quat_multiply_d;

static __global__ void quat_multiply_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatf a;
        geom_quatf b;
        at.read<float, 0, 4>(&a);
        at.read<float, 0, 4>(&b);
        const geom_quatf result = geom_quatf_multiply(a, b);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_multiply_f = (const void *)quat_multiply_f;

static __global__ void quat_norm_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const double result = geom_quatd_norm(q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_norm_d = (const void *)quat_norm_d;

static __global__ void quat_norm_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const float result = geom_quatf_norm(q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_norm_f = (const void *)quat_norm_f;

static __global__ void quat_normalize_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const geom_quatd result = geom_quatd_normalize(q);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_normalize_d = (const void *)quat_normalize_d;

static __global__ void quat_normalize_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const geom_quatf result = geom_quatf_normalize(q);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_normalize_f = (const void *)quat_normalize_f;

static __global__ void quat_inverse_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const geom_quatd result = geom_quatd_inverse(q);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_inverse_d = (const void *)quat_inverse_d;

static __global__ void quat_inverse_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const geom_quatf result = geom_quatf_inverse(q);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_inverse_f = (const void *)quat_inverse_f;

static __global__ void quat_to_tensor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const geom_tensor3d result = geom_quatd_to_tensor(q);
        at.write<double, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_to_tensor_d = (const void *)quat_to_tensor_d;

static __global__ void quat_to_tensor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const geom_tensor3f result = geom_quatf_to_tensor(q);
        at.write<float, 0, 3, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_to_tensor_f = (const void *)quat_to_tensor_f;

static __global__ void quat_rotate_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatd q;
        geom_vector3d v;
        at.read<double, 0, 4>(&q);
        at.read<double, 0, 3>(&v);
        const geom_vector3d result = geom_quatd_rotate(q, v);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_rotate_d = (const void *)quat_rotate_d;

static __global__ void quat_rotate_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_quatf q;
        geom_vector3f v;
        at.read<float, 0, 4>(&q);
        at.read<float, 0, 3>(&v);
        const geom_vector3f result = geom_quatf_rotate(q, v);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_rotate_f = (const void *)quat_rotate_f;

static __global__ void quat_from_tensor_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3d r;
        at.read<double, 0, 3, 3>(&r);
        const geom_quatd result = geom_quatd_from_tensor(r);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_tensor_d = (const void *)quat_from_tensor_d;

static __global__ void quat_from_tensor_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor3f r;
        at.read<float, 0, 3, 3>(&r);
        const geom_quatf result = geom_quatf_from_tensor(r);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_tensor_f = (const void *)quat_from_tensor_f;

static __global__ void quat_from_axis_angle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d axis;
        double angle;
        at.read<double, 0, 3>(&axis);
        at.read<double, 0>(&angle);
        const geom_quatd result = geom_quatd_from_axis_angle(axis, angle);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_axis_angle_d = (const void *)quat_from_axis_angle_d;

static __global__ void quat_from_axis_angle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f axis;
        float angle;
        at.read<float, 0, 3>(&axis);
        at.read<float, 0>(&angle);
        const geom_quatf result = geom_quatf_from_axis_angle(axis, angle);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_axis_angle_f = (const void *)quat_from_axis_angle_f;

static __global__ void quat_from_rotation_vector_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3d v;
        at.read<double, 0, 3>(&v);
        const geom_quatd result = geom_quatd_from_rotation_vector(v);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_rotation_vector_d = (const void *)quat_from_rotation_vector_d;

static __global__ void quat_from_rotation_vector_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_vector3f v;
        at.read<float, 0, 3>(&v);
        const geom_quatf result = geom_quatf_from_rotation_vector(v);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_from_rotation_vector_f = (const void *)quat_from_rotation_vector_f;

static __global__ void quat_angle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const double result = geom_quatd_angle(q);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_angle_d = (const void *)quat_angle_d;

static __global__ void quat_angle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const float result = geom_quatf_angle(q);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_angle_f = (const void *)quat_angle_f;

static __global__ void quat_axis_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const geom_vector3d result = geom_quatd_axis(q);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_axis_d = (const void *)quat_axis_d;

static __global__ void quat_axis_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const geom_vector3f result = geom_quatf_axis(q);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_axis_f = (const void *)quat_axis_f;

static __global__ void quat_to_rotation_vector_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatd q;
        at.read<double, 0, 4>(&q);
        const geom_vector3d result = geom_quatd_to_rotation_vector(q);
        at.write<double, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_to_rotation_vector_d = (const void *)quat_to_rotation_vector_d;

static __global__ void quat_to_rotation_vector_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_quatf q;
        at.read<float, 0, 4>(&q);
        const geom_vector3f result = geom_quatf_to_rotation_vector(q);
        at.write<float, 0, 3>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_to_rotation_vector_f = (const void *)quat_to_rotation_vector_f;

static __global__ void quat_between_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3d a;
        geom_vector3d b;
        at.read<double, 0, 3>(&a);
        at.read<double, 0, 3>(&b);
        const geom_quatd result = geom_quatd_between(a, b);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_between_d = (const void *)quat_between_d;

static __global__ void quat_between_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector3f a;
        geom_vector3f b;
        at.read<float, 0, 3>(&a);
        at.read<float, 0, 3>(&b);
        const geom_quatf result = geom_quatf_between(a, b);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_between_f = (const void *)quat_between_f;

static __global__ void quat_slerp_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quatd a;
        geom_quatd b;
        double t;
        at.read<double, 0, 4>(&a);
        at.read<double, 0, 4>(&b);
        at.read<double, 0>(&t);
        const geom_quatd result = geom_quatd_slerp(a, b, t);
        at.write<double, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_slerp_d = (const void *)quat_slerp_d;

static __global__ void quat_slerp_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<4> at(job, index);
        geom_quatf a;
        geom_quatf b;
        float t;
        at.read<float, 0, 4>(&a);
        at.read<float, 0, 4>(&b);
        at.read<float, 0>(&t);
        const geom_quatf result = geom_quatf_slerp(a, b, t);
        at.write<float, 0, 4>(&result);
    }
}
extern "C" const void *const libgeom_kernel_quat_slerp_f = (const void *)quat_slerp_f;

static __global__ void tensor2_rotation_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        double angle;
        at.read<double, 0>(&angle);
        const geom_tensor2d result = geom_tensor2d_rotation(angle);
        at.write<double, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_rotation_d = (const void *)tensor2_rotation_d;

static __global__ void tensor2_rotation_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        float angle;
        at.read<float, 0>(&angle);
        const geom_tensor2f result = geom_tensor2f_rotation(angle);
        at.write<float, 0, 2, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_rotation_f = (const void *)tensor2_rotation_f;

static __global__ void tensor2_rotation_angle_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2d a;
        at.read<double, 0, 2, 2>(&a);
        const double result = geom_tensor2d_rotation_angle(a);
        at.write<double, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_rotation_angle_d = (const void *)tensor2_rotation_angle_d;

static __global__ void tensor2_rotation_angle_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<2> at(job, index);
        geom_tensor2f a;
        at.read<float, 0, 2, 2>(&a);
        const float result = geom_tensor2f_rotation_angle(a);
        at.write<float, 0>(&result);
    }
}
extern "C" const void *const libgeom_kernel_tensor2_rotation_angle_f = (const void *)tensor2_rotation_angle_f;

static __global__ void vector2_rotate_d(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2d v;
        double angle;
        at.read<double, 0, 2>(&v);
        at.read<double, 0>(&angle);
        const geom_vector2d result = geom_vector2d_rotate(v, angle);
        at.write<double, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_rotate_d = (const void *)vector2_rotate_d;

static __global__ void vector2_rotate_f(const __grid_constant__ plan job)
{
    FOR_EACH_ELEMENT(index, job) {
        element<3> at(job, index);
        geom_vector2f v;
        float angle;
        at.read<float, 0, 2>(&v);
        at.read<float, 0>(&angle);
        const geom_vector2f result = geom_vector2f_rotate(v, angle);
        at.write<float, 0, 2>(&result);
    }
}
extern "C" const void *const libgeom_kernel_vector2_rotate_f = (const void *)vector2_rotate_f;
