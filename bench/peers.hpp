// The peers' loops, each on its own types. Those have the sizes of libgeom's, so all run on the same arrays.
#ifndef BENCH_PEERS_HPP
#define BENCH_PEERS_HPP

#include <Eigen/Dense>
#include <cglm/cglm.h>
#include <glm/glm.hpp>

#include <cstddef>

#define LOOP __attribute__((noinline, flatten)) static void
#define ARRAYS size_t n, const Real *__restrict a, [[maybe_unused]] const Real *__restrict b, Real *__restrict out

template <typename Real>
struct EigenLoops {
    using Vector = Eigen::Matrix<Real, 3, 1>;
    using Matrix = Eigen::Matrix<Real, 3, 3>;

    struct Decomposition {
        Vector values;
        Matrix vectors;
    };

    LOOP decompose(const Matrix &matrix, Decomposition &result)
    {
        Eigen::SelfAdjointEigenSolver<Matrix> solver;
        solver.computeDirect(matrix);
        result = {solver.eigenvalues(), solver.eigenvectors()};
    }

    static void eigen(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            decompose(((const Matrix *)a)[i], ((Decomposition *)out)[i]);
    }

    LOOP distance(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            out[i] = (((const Vector *)a)[i] - ((const Vector *)b)[i]).norm();
    }

    LOOP affine(ARRAYS)
    {
        const Matrix linear = *(const Matrix *)b;
        const Vector translation = *(const Vector *)(b + 9);
        for (size_t i = 0; i < n; i++)
            ((Vector *)out)[i].noalias() = linear * ((const Vector *)a)[i] + translation;
    }

    LOOP product(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            ((Matrix *)out)[i].noalias() = ((const Matrix *)a)[i] * ((const Matrix *)b)[i];
    }

    LOOP inverse(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            ((Matrix *)out)[i] = ((const Matrix *)a)[i].inverse();
    }
};

template <typename Real>
struct GlmLoops {
    using Vector = glm::vec<3, Real>;
    using Matrix = glm::mat<3, 3, Real>;

    LOOP distance(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            out[i] = glm::distance(((const Vector *)a)[i], ((const Vector *)b)[i]);
    }

    LOOP affine(ARRAYS)
    {
        const Matrix linear = *(const Matrix *)b;
        const Vector translation = *(const Vector *)(b + 9);
        for (size_t i = 0; i < n; i++)
            ((Vector *)out)[i] = linear * ((const Vector *)a)[i] + translation;
    }

    LOOP product(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            ((Matrix *)out)[i] = ((const Matrix *)a)[i] * ((const Matrix *)b)[i];
    }

    LOOP inverse(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            ((Matrix *)out)[i] = glm::inverse(((const Matrix *)a)[i]);
    }
};

struct CglmLoops {
    using Real = float; // cglm has no double

    LOOP distance(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            out[i] = glm_vec3_distance(((vec3 *)a)[i], ((vec3 *)b)[i]);
    }

    LOOP affine(ARRAYS)
    {
        mat3 linear;
        vec3 translation;
        glm_mat3_copy((vec3 *)b, linear);
        glm_vec3_copy((float *)b + 9, translation);
        for (size_t i = 0; i < n; i++) {
            vec3 turned;
            glm_mat3_mulv(linear, ((vec3 *)a)[i], turned);
            glm_vec3_add(turned, translation, ((vec3 *)out)[i]);
        }
    }

    LOOP product(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            glm_mat3_mul(((mat3 *)a)[i], ((mat3 *)b)[i], ((mat3 *)out)[i]);
    }

    LOOP inverse(ARRAYS)
    {
        for (size_t i = 0; i < n; i++)
            glm_mat3_inv(((mat3 *)a)[i], ((mat3 *)out)[i]);
    }
};

#endif
