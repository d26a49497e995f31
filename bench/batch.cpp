// Batches beside Eigen, GLM, cglm and a plain copy. The argument is the seconds to spend on each row.
#include "peers.hpp"
#include "race.hpp"
#include "types.hpp"

#include <geom/batch.h>

#include <cstring>
#include <random>

namespace
{

constexpr size_t in_cache = 2048;
constexpr size_t large = 4000000;
double seconds_per_row = 1;

template <typename Real>
struct Bench {
    using Point = typename Types<Real>::Point;
    using Tensor = typename Types<Real>::Tensor;
    using Sym = typename Types<Real>::Sym;
    using Affine = typename Types<Real>::Affine;
    using Result = typename Types<Real>::Result;
    using Loop = void (*)(size_t, const Real *, const Real *, Real *);

    // Plain vectors: the alignment is what users get from malloc.
    std::vector<Real> a = std::vector<Real>(9 * large), b = a, out = std::vector<Real>(14 * large);

    Bench()
    {
        std::mt19937_64 random(1);
        std::uniform_real_distribution<Real> uniform(-1, 1);
        for (std::vector<Real> *input : {&a, &b})
            std::generate(input->begin(), input->end(), [&] { return uniform(random); });
    }

    // The copy reads and writes as many bytes in all as the operation does.
    void cheap(const char *name, size_t n, size_t reals_moved, const std::function<geom_status()> &ours, Loop eigen,
               Loop glm, void (*cglm)(size_t, const float *, const float *, float *))
    {
        const auto peer = [&](Loop loop) { return [=] { loop(n, a.data(), b.data(), out.data()); }; };
        const size_t half = n * reals_moved / 2;
        std::vector<Contender> all = {{"libgeom", [&] { must(ours()); }},
                                      {"copy",
                                       [&] {
                                           std::memcpy(out.data(), a.data(), half / 2 * sizeof(Real));
                                           std::memcpy(out.data() + half / 2, b.data(), half / 2 * sizeof(Real));
                                       }},
                                      {"Eigen", peer(eigen)},
                                      {"GLM", peer(glm)}};
        if constexpr (std::is_same_v<Real, float>)
            all.push_back({"cglm", peer(cglm)});
        race(all, seconds_per_row);

        double best_peer = 1e30;
        std::printf("%-9s %-7s %8zu", name, Types<Real>::precision, n);
        for (size_t i = 0; i < 5; i++) {
            if (i >= all.size()) {
                std::printf(" %8s", "-");
                continue;
            }
            std::printf(" %8.2f", all[i].seconds / (double)n * 1e9);
            best_peer = i >= 2 ? std::min(best_peer, all[i].seconds) : best_peer;
        }
        std::printf(" %11.2f %7.2f\n", all[0].seconds / best_peer, all[0].seconds / all[1].seconds);
    }

    void cheap_operations(size_t n)
    {
        using E = EigenLoops<Real>;
        using G = GlmLoops<Real>;
        const Point *p = (const Point *)a.data(), *q = (const Point *)b.data();
        const Tensor *s = (const Tensor *)a.data(), *t = (const Tensor *)b.data();
        const Affine map = *(const Affine *)b.data();
        cheap(
            "distance", n, 7, [&] { return BY_PRECISION(geom_batch_point3, distance)(nullptr, n, p, q, out.data()); },
            E::distance, G::distance, CglmLoops::distance);
        cheap(
            "affine", n, 6,
            [&] { return BY_PRECISION(geom_batch_affine3, apply_point)(nullptr, n, map, p, (Point *)out.data()); },
            E::affine, G::affine, CglmLoops::affine);
        cheap(
            "product", n, 27,
            [&] { return BY_PRECISION(geom_batch_tensor3, multiply)(nullptr, n, s, t, (Tensor *)out.data()); },
            E::product, G::product, CglmLoops::product);
        cheap(
            "inverse", n, 18,
            [&] { return BY_PRECISION(geom_batch_tensor3, inverse)(nullptr, n, s, (Tensor *)out.data()); }, E::inverse,
            G::inverse, CglmLoops::inverse);
    }

    // A call that is not inlined, like the peer's: a compiler could otherwise vectorise the timing loop.
    LOOP inline_eigen(const Sym &s, Result &result)
    {
        if constexpr (std::is_same_v<Real, float>)
            result = geom_sym3f_eigen(s);
        else
            result = geom_sym3d_eigen(s);
    }

    void decompositions(size_t n)
    {
        const Sym *syms = (const Sym *)a.data();
        Result *results = (Result *)out.data();
        std::vector<Tensor> matrices(n);
        std::transform(syms, syms + n, matrices.begin(), BY_PRECISION(geom_sym3, to_tensor));
        std::vector<Contender> all = {
            {"batch", [&] { must(BY_PRECISION(geom_batch_sym3, eigen)(nullptr, n, syms, results)); }},
            {"inline",
             [&] {
                 for (size_t i = 0; i < n; i++)
                     inline_eigen(syms[i], results[i]);
             }},
            {"copy", [&] { std::memcpy(out.data(), a.data(), 9 * n * sizeof(Real)); }},
            {"Eigen", [&] { EigenLoops<Real>::eigen(n, &matrices[0].c[0][0], nullptr, out.data()); }}};
        race(all, 4 * seconds_per_row);
        std::printf("%-9s %-7s %8zu", "eigen", Types<Real>::precision, n);
        for (const Contender &contender : all)
            std::printf(" %8.2f", contender.seconds / (double)n * 1e9);
        std::printf(" %14.1f %15.2f\n", all[3].seconds / all[0].seconds, all[1].seconds / all[3].seconds);
    }
};

} // namespace

int main(int argc, char **argv)
{
    if (argc > 1)
        seconds_per_row = std::strtod(argv[1], nullptr);
    setenv("GEOM_NUM_THREADS", "1", 1);
    Bench<float> floats;
    Bench<double> doubles;

    std::printf("3D batches at SIMD level %s, one thread, in ns for each element\n\n", geom_simd_name());
    std::printf("%-17s %8s %8s %8s %8s %8s %14s %15s\n", "", "n", "batch", "inline", "copy", "Eigen", "Eigen / batch",
                "inline / Eigen");
    for (size_t n : {in_cache, large}) {
        floats.decompositions(n);
        doubles.decompositions(n);
    }
    std::printf("\n%-17s %8s %8s %8s %8s %8s %8s %11s %7s\n", "", "n", "batch", "copy", "Eigen", "GLM", "cglm",
                "/ best peer", "/ copy");
    for (size_t n : {in_cache, large}) {
        floats.cheap_operations(n);
        doubles.cheap_operations(n);
    }
    return 0;
}
