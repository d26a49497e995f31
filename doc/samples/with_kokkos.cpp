// To and from a Kokkos view, whose layout depends on the device.
#include <geom/geom.hpp>

#include <Kokkos_Core.hpp>
#include <cstdio>

template <class Tensor, class View>
KOKKOS_FUNCTION Tensor from_view(const View &view, int cell)
{
    Tensor a;
    for (int i = 0; i < geom::dimension<Tensor>; i++)
        for (int j = 0; j < geom::dimension<Tensor>; j++)
            a(i, j) = view(cell, i, j);
    return a;
}

template <class Tensor, class View>
KOKKOS_FUNCTION void to_view(const Tensor &a, const View &view, int cell)
{
    for (int i = 0; i < geom::dimension<Tensor>; i++)
        for (int j = 0; j < geom::dimension<Tensor>; j++)
            view(cell, i, j) = a(i, j);
}

int main(int count, char **words)
{
    const Kokkos::ScopeGuard guard(count, words);
    const Kokkos::View<double *[3][3], Kokkos::LayoutLeft> gradients("gradients", 4);
    Kokkos::parallel_for(
        4, KOKKOS_LAMBDA(int cell) {
            gradients(cell, 0, 1) = cell;
            to_view(geom_exp(from_view<geom_tensor3d>(gradients, cell)), gradients, cell);
        });
    const auto on_host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), gradients);
    std::printf("%g %g %g\n", on_host(3, 0, 0), on_host(3, 0, 1), on_host(3, 1, 0));
}
