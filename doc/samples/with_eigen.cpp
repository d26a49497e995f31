// To and from Eigen, which stores by columns.
#include <geom/geom.hpp>

#include <Eigen/Core>
#include <iostream>

template <class X>
using by_rows = Eigen::Matrix<geom::real<X>, geom::dimension<X>, geom::dimension<X>, Eigen::RowMajor>;

template <class Tensor>
by_rows<Tensor> to_eigen(const Tensor &a)
{
    return by_rows<Tensor>::NullaryExpr([&](Eigen::Index i, Eigen::Index j) { return a(i, j); });
}

template <class Tensor>
Tensor from_eigen(const by_rows<Tensor> &matrix)
{
    return geom::load<Tensor>(matrix.data(), 1);
}

int main()
{
    Eigen::Matrix3d shear = Eigen::Matrix3d::Identity();
    shear(0, 1) = 2;
    const Eigen::Vector3d y(0, 1, 0);

    const auto a = from_eigen<geom_tensor3d>(shear);
    const geom_vector3d image = a * geom::load<geom_vector3d>(y.data(), 1);
    const Eigen::Matrix3d inverse = to_eigen(geom_inverse(a));
    std::cout << Eigen::Vector3d(image.c).transpose() << '\n' << inverse(0, 1) << '\n';
}
