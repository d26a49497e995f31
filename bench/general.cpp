// Functions of general tensors and small solves beside Eigen's fixed sizes, in cache. The argument is the seconds for
// each row.
#ifndef __clang__
// gcc 12 warns of its own AVX-512 intrinsics, and of Eigen's loops over whole packs, which no 3 by 3 matrix enters.
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include "race.hpp"
#include "types.hpp"

#include <Eigen/Dense>
#include <unsupported/Eigen/MatrixFunctions>

#include <random>

// A call that is not inlined, for both sides: a compiler could otherwise vectorise the timing loop.
#define CALL __attribute__((noinline)) static void

namespace
{

constexpr size_t n = 1024;
double seconds = 1;

void print_row(const char *type, const char *what, std::vector<Contender> contenders)
{
    race(contenders, seconds);
    std::printf("%-7s %-26s %9.1f", type, what, contenders[0].seconds * 1e9 / n);
    for (size_t k = 1; k < contenders.size(); k++)
        std::printf(" %9.1f %6.1f", contenders[k].seconds * 1e9 / n, contenders[0].seconds / contenders[k].seconds);
    std::printf("\n");
}

template <typename Real, int N>
using Rows = Eigen::Matrix<Real, N, N, Eigen::RowMajor>;

// The same matrices in both layouts: each entry is up to `spread` from that of `shift` I.
template <typename Real, int N>
struct Inputs {
    std::vector<Rows<Real, N>> ours{n};
    std::vector<Eigen::Matrix<Real, N, N>> theirs{n};

    Inputs(Real shift, Real spread, bool is_symmetric)
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<Real> draw(-spread, spread);
        for (size_t i = 0; i < n; i++) {
            Rows<Real, N> a = Rows<Real, N>::NullaryExpr([&] { return draw(random); });
            if (is_symmetric)
                a = a.template selfadjointView<Eigen::Lower>();
            theirs[i] = ours[i] = a + shift * Rows<Real, N>::Identity();
        }
    }
};

template <typename Ours, typename Theirs>
void expect_agreement(const char *what, const Ours &ours, const Theirs &theirs)
{
    if (!((ours - theirs).norm() <= theirs.norm() / 100)) {
        std::fprintf(stderr, "%s: Eigen gives another result\n", what);
        std::exit(EXIT_FAILURE);
    }
}

template <typename Real>
struct Bench {
    using Tensor = typename Types<Real>::Tensor;
    using Matrix = Eigen::Matrix<Real, 3, 3>;
    using Qr = decltype(BY_PRECISION(geom_tensor3, qr)(Tensor()));
    const char *type = sizeof(Real) == 4 ? "float" : "double";

    CALL our_exp(const Tensor &a, Tensor &result)
    {
        result = BY_PRECISION(geom_tensor3, exp)(a);
    }
    CALL our_log(const Tensor &a, Tensor &result)
    {
        result = BY_PRECISION(geom_tensor3, log)(a);
    }
    CALL our_sqrt(const Tensor &a, Tensor &result)
    {
        result = BY_PRECISION(geom_tensor3, sqrt)(a);
    }
    CALL our_qr(const Tensor &a, Qr &result)
    {
        result = BY_PRECISION(geom_tensor3, qr)(a);
    }
    CALL eigen_exp(const Matrix &a, Matrix &result)
    {
        result = a.exp();
    }
    CALL eigen_log(const Matrix &a, Matrix &result)
    {
        result = a.log();
    }
    CALL eigen_sqrt(const Matrix &a, Matrix &result)
    {
        result = a.sqrt();
    }

    CALL eigen_qr(const Matrix &a, Matrix *result)
    {
        const Eigen::HouseholderQR<Matrix> qr(a);
        result[0] = qr.householderQ();
        result[1] = qr.matrixQR().template triangularView<Eigen::Upper>();
    }

    template <int N, bool DEFINITE>
    CALL our_solve(Rows<Real, N> a, Eigen::Matrix<Real, N, 1> &x)
    {
        x.setOnes();
        if (!DEFINITE)
            BY_PRECISION(geom_matrix, solve)(N, a.data(), x.data());
        else if (BY_PRECISION(geom_matrix, cholesky)(N, a.data()))
            BY_PRECISION(geom_matrix, cholesky_solve)(N, a.data(), x.data());
    }

    template <int N, bool DEFINITE>
    CALL eigen_solve(const Eigen::Matrix<Real, N, N> &a, Eigen::Matrix<Real, N, 1> &x)
    {
        if (DEFINITE)
            x = a.llt().solve(Eigen::Matrix<Real, N, 1>::Ones());
        else
            x = a.partialPivLu().solve(Eigen::Matrix<Real, N, 1>::Ones());
    }

    template <typename Ours, typename Theirs, typename Batch>
    void race_function(const char *what, Real shift, Real spread, Ours ours, Theirs theirs, Batch batch)
    {
        const Inputs<Real, 3> inputs(shift, spread, false);
        const auto *tensors = reinterpret_cast<const Tensor *>(inputs.ours.data());
        std::vector<Tensor> results(n);
        std::vector<Matrix> matrices(n);
        print_row(type, what,
                  {{"Eigen",
                    [&] {
                        for (size_t i = 0; i < n; i++)
                            theirs(inputs.theirs[i], matrices[i]);
                    }},
                   {"inline",
                    [&] {
                        for (size_t i = 0; i < n; i++)
                            ours(tensors[i], results[i]);
                    }},
                   {"batch", [&] { must(batch(nullptr, n, tensors, results.data())); }}});
        expect_agreement(what, Rows<Real, 3>(results[0].c[0]), matrices[0]);
    }

    void race_qr()
    {
        const Inputs<Real, 3> inputs(0, 1, false);
        const auto *tensors = reinterpret_cast<const Tensor *>(inputs.ours.data());
        std::vector<Qr> results(n);
        std::vector<Matrix> matrices(2 * n);
        print_row(
            type, "qr",
            {{"Eigen",
              [&] {
                  for (size_t i = 0; i < n; i++)
                      eigen_qr(inputs.theirs[i], &matrices[2 * i]);
              }},
             {"inline",
              [&] {
                  for (size_t i = 0; i < n; i++)
                      our_qr(tensors[i], results[i]);
              }},
             {"batch", [&] { must(BY_PRECISION(geom_batch_tensor3, qr)(nullptr, n, tensors, results.data())); }}});
        expect_agreement("qr", Rows<Real, 3>(results[0].r.c[0]).cwiseAbs(), matrices[1].cwiseAbs());
    }

    template <int N, bool DEFINITE>
    void race_solve(const char *what, Real shift)
    {
        const Inputs<Real, N> inputs(shift, 1, DEFINITE);
        std::vector<Eigen::Matrix<Real, N, 1>> ours(n), theirs(n);
        print_row(type, what,
                  {{"Eigen",
                    [&] {
                        for (size_t i = 0; i < n; i++)
                            eigen_solve<N, DEFINITE>(inputs.theirs[i], theirs[i]);
                    }},
                   {"inline", [&] {
                        for (size_t i = 0; i < n; i++)
                            our_solve<N, DEFINITE>(inputs.ours[i], ours[i]);
                    }}});
        expect_agreement(what, ours[0], theirs[0]);
    }

    void run()
    {
        race_function("exp, entries to 1", 0, 1, our_exp, eigen_exp, BY_PRECISION(geom_batch_tensor3, exp));
        race_function("exp, entries to 10", 0, 10, our_exp, eigen_exp, BY_PRECISION(geom_batch_tensor3, exp));
        race_function("log, I + 0.3", 1, Real(0.3), our_log, eigen_log, BY_PRECISION(geom_batch_tensor3, log));
        race_function("sqrt, I + 0.3", 1, Real(0.3), our_sqrt, eigen_sqrt, BY_PRECISION(geom_batch_tensor3, sqrt));
        race_qr();
        race_solve<3, true>("Cholesky solve, 3", 3);
        race_solve<6, true>("Cholesky solve, 6", 6);
        race_solve<12, true>("Cholesky solve, 12", 12);
        race_solve<6, false>("LU solve, 6", 0);
        race_solve<12, false>("LU solve, 12", 0);
        race_solve<6, false>("LU solve, 6, no exchanges", 6);
        race_solve<12, false>("LU solve, 12, no exchanges", 12);
    }
};

} // namespace

int main(int argc, char **argv)
{
    seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 1;
    std::printf("\n%-34s %9s %9s %6s %9s %6s\n", "General tensors and solves, ns", "Eigen", "inline", "ratio", "batch",
                "ratio");
    Bench<float>().run();
    Bench<double>().run();
}
