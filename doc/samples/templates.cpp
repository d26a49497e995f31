// One material law for every dimension and precision, for packs, and for the GPU.
#include <geom/geom.hpp>
#include <geom/pack.h>

#include <cstdio>

// The Cauchy stress of a neo-Hookean solid.
template <class Tensor>
GEOM_HOST_DEV auto neo_hooke(Tensor f, geom::real<Tensor> lambda, geom::real<Tensor> mu)
{
    using T = geom::real<Tensor>;
    using Sym = geom::sym<geom::dimension<Tensor>, T>;
    const T volume = geom_determinant(f);
    const Sym one = geom::identity<Sym>();
    return (mu * (geom_left_cauchy_green(f) - one) + lambda * geom::log<T>(volume) * one) / volume;
}

int main()
{
    // Two tensors in planes: xx of both, then xy of both, and so on.
    const double planes[] = {1, 2, 0.5, 0, 0, 0, 1, 1};
    auto f = geom::load<geom::tensor<2, double>>(planes, 2);
    f(1, 1) += 0.25;
    const geom_sym2d stress = neo_hooke(f, 0, 5);
    const geom_vector2d traction = stress * geom::unit_vector<geom_vector2d>(1);
    std::printf("%g %g %g\n", stress(0, 0), traction[0], traction[1]);

    using Pack = geom_realfx;
    const auto stretched = geom::constant<Pack>(2) * geom::identity<geom::tensor<3, Pack>>();
    const auto stresses = neo_hooke(stretched, geom::constant<Pack>(0), geom::constant<Pack>(8));
    std::printf("%g\n", static_cast<double>(geom::lane<Pack>(stresses(2, 2), 0)));
}
