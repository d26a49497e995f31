# Written by `make api`.
"""The functions of `geom_sym`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_trace = _call.Function(
    "sym.trace",
    ufuncs.sym3_trace,
    ufuncs.sym2_trace,
    ufuncs.sym1_trace,
)


def trace(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The sum of the diagonal of `a`.

    a (..., 3, 3) -> (...)
    a (..., 2, 2) -> (...)
    a (..., 1, 1) -> (...)
    """
    return _trace((a,), out)


_norm = _call.Function(
    "sym.norm",
    ufuncs.sym3_norm,
    ufuncs.sym2_norm,
    ufuncs.sym1_norm,
)


def norm(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Euclidean norm, for a tensor the Frobenius norm, within 3 eps. Nothing overflows or underflows on the
    way.

    a (..., 3, 3) -> (...)
    a (..., 2, 2) -> (...)
    a (..., 1, 1) -> (...)
    """
    return _norm((a,), out)


_to_tensor = _call.Function(
    "sym.to_tensor",
    ufuncs.sym3_to_tensor,
    ufuncs.sym2_to_tensor,
    ufuncs.sym1_to_tensor,
)


def to_tensor(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`s` with all its components written out.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _to_tensor((s,), out)


_outer = _call.Function(
    "sym.outer",
    ufuncs.sym3_outer,
    ufuncs.sym2_outer,
    ufuncs.sym1_outer,
)


def outer(
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The outer product v vᵀ.

    v (..., 3) -> (..., 3, 3)
    v (..., 2) -> (..., 2, 2)
    v (..., 1) -> (..., 1, 1)
    """
    return _outer((v,), out)


_symmetric_product = _call.Function(
    "sym.symmetric_product",
    ufuncs.sym3_symmetric_product,
    ufuncs.sym2_symmetric_product,
    ufuncs.sym1_symmetric_product,
)


def symmetric_product(
    u: ArrayLike,
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The symmetric product (u vᵀ + v uᵀ) / 2, such as a slip system's Schmid tensor.

    u (..., 3), v (..., 3) -> (..., 3, 3)
    u (..., 2), v (..., 2) -> (..., 2, 2)
    u (..., 1), v (..., 1) -> (..., 1, 1)
    """
    return _symmetric_product((u, v), out)


_diagonal = _call.Function(
    "sym.diagonal",
    ufuncs.sym3_diagonal,
    ufuncs.sym2_diagonal,
    ufuncs.sym1_diagonal,
)


def diagonal(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The diagonal of `s`.

    s (..., 3, 3) -> (..., 3)
    s (..., 2, 2) -> (..., 2)
    s (..., 1, 1) -> (..., 1)
    """
    return _diagonal((s,), out)


_from_diagonal = _call.Function(
    "sym.from_diagonal",
    ufuncs.sym3_from_diagonal,
    ufuncs.sym2_from_diagonal,
    ufuncs.sym1_from_diagonal,
)


def from_diagonal(
    diagonal: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The sym with this `diagonal`, and zero elsewhere.

    diagonal (..., 3) -> (..., 3, 3)
    diagonal (..., 2) -> (..., 2, 2)
    diagonal (..., 1) -> (..., 1, 1)
    """
    return _from_diagonal((diagonal,), out)


_apply = _call.Function(
    "sym.apply",
    ufuncs.sym3_apply,
    ufuncs.sym2_apply,
    ufuncs.sym1_apply,
)


def apply(
    s: ArrayLike,
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The product S v.

    s (..., 3, 3), v (..., 3) -> (..., 3)
    s (..., 2, 2), v (..., 2) -> (..., 2)
    s (..., 1, 1), v (..., 1) -> (..., 1)
    """
    return _apply((s, v), out)


_multiply = _call.Function(
    "sym.multiply",
    ufuncs.sym3_multiply,
    ufuncs.sym2_multiply,
    ufuncs.sym1_multiply,
)


def multiply(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The product A B, which in general is not symmetric.

    a (..., 3, 3), b (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2), b (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1), b (..., 1, 1) -> (..., 1, 1)
    """
    return _multiply((a, b), out)


_contract = _call.Function(
    "sym.contract",
    ufuncs.sym3_contract,
    ufuncs.sym2_contract,
    ufuncs.sym1_contract,
)


def contract(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The double contraction A : B, in which each shear term counts twice.

    a (..., 3, 3), b (..., 3, 3) -> (...)
    a (..., 2, 2), b (..., 2, 2) -> (...)
    a (..., 1, 1), b (..., 1, 1) -> (...)
    """
    return _contract((a, b), out)


_transform = _call.Function(
    "sym.transform",
    ufuncs.sym3_transform,
    ufuncs.sym2_transform,
    ufuncs.sym1_transform,
)


def transform(
    s: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """F S Fᵀ: `s` rotated, or pushed forward, by `f`.

    s (..., 3, 3), f (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2), f (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1), f (..., 1, 1) -> (..., 1, 1)
    """
    return _transform((s, f), out)


_determinant = _call.Function(
    "sym.determinant",
    ufuncs.sym3_determinant,
    ufuncs.sym2_determinant,
    ufuncs.sym1_determinant,
)


def determinant(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The determinant, as accurate as a tensor's.

    s (..., 3, 3) -> (...)
    s (..., 2, 2) -> (...)
    s (..., 1, 1) -> (...)
    """
    return _determinant((s,), out)


_invariants = _call.Function(
    "sym.invariants",
    ufuncs.sym3_invariants,
    ufuncs.sym2_invariants,
    ufuncs.sym1_invariants,
)


def invariants(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The principal invariants: the trace first, the determinant last, and in 3D the sum of the principal minors.

    s (..., 3, 3) -> (..., 3)
    s (..., 2, 2) -> (..., 2)
    s (..., 1, 1) -> (..., 1)
    """
    return _invariants((s,), out)


_inverse = _call.Function(
    "sym.inverse",
    ufuncs.sym3_inverse,
    ufuncs.sym2_inverse,
    ufuncs.sym1_inverse,
)


def inverse(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """S⁻¹, with the accuracy and the meaning of singular that a tensor's `inverse` has.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _inverse((s,), out)


_is_invertible = _call.Function(
    "sym.is_invertible",
    ufuncs.sym3_is_invertible,
    ufuncs.sym2_is_invertible,
    ufuncs.sym1_is_invertible,
)


def is_invertible(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether the `inverse` of `s` is finite.

    s (..., 3, 3) -> (...)
    s (..., 2, 2) -> (...)
    s (..., 1, 1) -> (...)
    """
    return _is_invertible((s,), out)


_deviator = _call.Function(
    "sym.deviator",
    ufuncs.sym3_deviator,
    ufuncs.sym2_deviator,
    ufuncs.sym1_deviator,
)


def deviator(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """S − (tr S / dimension) I. It is formed from differences, so a large pressure does not swamp it.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _deviator((s,), out)


_von_mises = _call.Function(
    "sym.von_mises",
    ufuncs.sym3_von_mises,
    ufuncs.sym2_von_mises,
    ufuncs.sym1_von_mises,
)


def von_mises(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The von Mises stress, √(3/2 dev S : dev S), within 4 eps at any scale. In 2D `s` is plane stress, and in 1D
    uniaxial stress.

    s (..., 3, 3) -> (...)
    s (..., 2, 2) -> (...)
    s (..., 1, 1) -> (...)
    """
    return _von_mises((s,), out)


_to_3d = _call.Function(
    "sym.to_3d",
    ufuncs.sym2_to_3d,
)


def to_3d(
    s: ArrayLike,
    zz: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`s` in the xy plane of a 3D tensor, with `zz` on the diagonal and no shear out of the plane.

    s (..., 2, 2), zz (...) -> (..., 3, 3)
    """
    return _to_3d((s, zz), out)


_to_2d = _call.Function(
    "sym.to_2d",
    ufuncs.sym3_to_2d,
)


def to_2d(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The part of `s` in the xy plane.

    s (..., 3, 3) -> (..., 2, 2)
    """
    return _to_2d((s,), out)


_eigen = _call.Function(
    "sym.eigen",
    ufuncs.sym3_eigen,
    ufuncs.sym2_eigen,
    ufuncs.sym1_eigen,
)


def eigen(
    s: ArrayLike,
    *,
    out: Any = None,
) -> results.Eigen:
    """The eigenvalues and eigenvectors of `s`, in a fixed number of steps. For every finite S, with Frobenius
    norms and a unit of eps (‖S‖ + the smallest normal number), each value is within 5 units, ‖SV − V
    diag(values)‖ is within 8, and ‖VᵀV − I‖ ≤ 10 eps. An axis with no shear to the others has its exact value
    and vector, and the others are as if it were not there. A value too large to represent, or within its bound
    of that, is ±∞, and its vector is still valid. If `s` is not finite, everything is NaN.

    s (..., 3, 3) -> values (..., 3), vectors (..., 3, 3)
    s (..., 2, 2) -> values (..., 2), vectors (..., 2, 2)
    s (..., 1, 1) -> values (..., 1), vectors (..., 1, 1)
    """
    return results.Eigen(*_eigen((s,), out))


_eigenvalues = _call.Function(
    "sym.eigenvalues",
    ufuncs.sym3_eigenvalues,
    ufuncs.sym2_eigenvalues,
    ufuncs.sym1_eigenvalues,
)


def eigenvalues(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The ascending eigenvalues of `s`: those of `eigen`, to the bit with contraction off, for less work.

    s (..., 3, 3) -> (..., 3)
    s (..., 2, 2) -> (..., 2)
    s (..., 1, 1) -> (..., 1)
    """
    return _eigenvalues((s,), out)


_cholesky = _call.Function(
    "sym.cholesky",
    ufuncs.sym3_cholesky,
    ufuncs.sym2_cholesky,
    ufuncs.sym1_cholesky,
)


def cholesky(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The lower triangular L for which L Lᵀ = S, each entry within 12 eps √(SᵢᵢSⱼⱼ). A semidefinite `s` has one
    too, also where rounding has made it slightly indefinite. All NaN if `s` is not finite, or is indefinite
    even with 8 eps more on its diagonal.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _cholesky((s,), out)


_sqrt = _call.Function(
    "sym.sqrt",
    ufuncs.sym3_sqrt,
    ufuncs.sym2_sqrt,
    ufuncs.sym1_sqrt,
)


def sqrt(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The positive semidefinite square root of `s`. Eigenvalues down to −8 eps ‖S‖ count as 0; a lower one gives
    NaN.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _sqrt((s,), out)


_log = _call.Function(
    "sym.log",
    ufuncs.sym3_log,
    ufuncs.sym2_log,
    ufuncs.sym1_log,
)


def log(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The logarithm of `s`. It is not finite unless `s` is positive definite.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _log((s,), out)


_exp = _call.Function(
    "sym.exp",
    ufuncs.sym3_exp,
    ufuncs.sym2_exp,
    ufuncs.sym1_exp,
)


def exp(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The exponential of `s`.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _exp((s,), out)


_pow = _call.Function(
    "sym.pow",
    ufuncs.sym3_pow,
    ufuncs.sym2_pow,
    ufuncs.sym1_pow,
)


def pow(
    s: ArrayLike,
    exponent: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`s` to the power `exponent`. A whole exponent allows negative eigenvalues; any other treats them as `sqrt`
    does. Zero to the power 0 is 1.

    s (..., 3, 3), exponent (...) -> (..., 3, 3)
    s (..., 2, 2), exponent (...) -> (..., 2, 2)
    s (..., 1, 1), exponent (...) -> (..., 1, 1)
    """
    return _pow((s, exponent), out)


_positive_part = _call.Function(
    "sym.positive_part",
    ufuncs.sym3_positive_part,
    ufuncs.sym2_positive_part,
    ufuncs.sym1_positive_part,
)


def positive_part(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`s` with its negative eigenvalues set to 0: the nearest positive semidefinite tensor.

    s (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1) -> (..., 1, 1)
    """
    return _positive_part((s,), out)


_sqrt_derivative = _call.Function(
    "sym.sqrt_derivative",
    ufuncs.sym3_sqrt_derivative,
    ufuncs.sym2_sqrt_derivative,
    ufuncs.sym1_sqrt_derivative,
)


def sqrt_derivative(
    s: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of the `sqrt` of `s` in `direction`. It is not finite unless `s` is positive definite.

    s (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _sqrt_derivative((s, direction), out)


_sqrt_tangent = _call.Function(
    "sym.sqrt_tangent",
    ufuncs.sym3_sqrt_tangent,
    ufuncs.sym2_sqrt_tangent,
    ufuncs.sym1_sqrt_tangent,
)


def sqrt_tangent(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The map from a direction to the `sqrt_derivative` of `s` in it.

    s (..., 3, 3) -> (..., 3, 3, 3, 3)
    s (..., 2, 2) -> (..., 2, 2, 2, 2)
    s (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _sqrt_tangent((s,), out)


_log_derivative = _call.Function(
    "sym.log_derivative",
    ufuncs.sym3_log_derivative,
    ufuncs.sym2_log_derivative,
    ufuncs.sym1_log_derivative,
)


def log_derivative(
    s: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of the `log` of `s` in `direction`.

    s (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _log_derivative((s, direction), out)


_log_tangent = _call.Function(
    "sym.log_tangent",
    ufuncs.sym3_log_tangent,
    ufuncs.sym2_log_tangent,
    ufuncs.sym1_log_tangent,
)


def log_tangent(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The map from a direction to the `log_derivative` of `s` in it.

    s (..., 3, 3) -> (..., 3, 3, 3, 3)
    s (..., 2, 2) -> (..., 2, 2, 2, 2)
    s (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _log_tangent((s,), out)


_exp_derivative = _call.Function(
    "sym.exp_derivative",
    ufuncs.sym3_exp_derivative,
    ufuncs.sym2_exp_derivative,
    ufuncs.sym1_exp_derivative,
)


def exp_derivative(
    s: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of the `exp` of `s` in `direction`.

    s (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _exp_derivative((s, direction), out)


_exp_tangent = _call.Function(
    "sym.exp_tangent",
    ufuncs.sym3_exp_tangent,
    ufuncs.sym2_exp_tangent,
    ufuncs.sym1_exp_tangent,
)


def exp_tangent(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The map from a direction to the `exp_derivative` of `s` in it.

    s (..., 3, 3) -> (..., 3, 3, 3, 3)
    s (..., 2, 2) -> (..., 2, 2, 2, 2)
    s (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _exp_tangent((s,), out)


_pow_derivative = _call.Function(
    "sym.pow_derivative",
    ufuncs.sym3_pow_derivative,
    ufuncs.sym2_pow_derivative,
    ufuncs.sym1_pow_derivative,
)


def pow_derivative(
    s: ArrayLike,
    exponent: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of the `pow` of `s` in `direction`.

    s (..., 3, 3), exponent (...), direction (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2), exponent (...), direction (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1), exponent (...), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _pow_derivative((s, exponent, direction), out)


_pow_tangent = _call.Function(
    "sym.pow_tangent",
    ufuncs.sym3_pow_tangent,
    ufuncs.sym2_pow_tangent,
    ufuncs.sym1_pow_tangent,
)


def pow_tangent(
    s: ArrayLike,
    exponent: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The map from a direction to the `pow_derivative` of `s` in it.

    s (..., 3, 3), exponent (...) -> (..., 3, 3, 3, 3)
    s (..., 2, 2), exponent (...) -> (..., 2, 2, 2, 2)
    s (..., 1, 1), exponent (...) -> (..., 1, 1, 1, 1)
    """
    return _pow_tangent((s, exponent), out)


_positive_part_derivative = _call.Function(
    "sym.positive_part_derivative",
    ufuncs.sym3_positive_part_derivative,
    ufuncs.sym2_positive_part_derivative,
    ufuncs.sym1_positive_part_derivative,
)


def positive_part_derivative(
    s: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of the `positive_part` of `s` in `direction`. The slope at an eigenvalue of 0 is 0.

    s (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    s (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    s (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _positive_part_derivative((s, direction), out)


_positive_part_tangent = _call.Function(
    "sym.positive_part_tangent",
    ufuncs.sym3_positive_part_tangent,
    ufuncs.sym2_positive_part_tangent,
    ufuncs.sym1_positive_part_tangent,
)


def positive_part_tangent(
    s: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The map from a direction to the `positive_part_derivative` of `s` in it.

    s (..., 3, 3) -> (..., 3, 3, 3, 3)
    s (..., 2, 2) -> (..., 2, 2, 2, 2)
    s (..., 1, 1) -> (..., 1, 1, 1, 1)
    """
    return _positive_part_tangent((s,), out)


_cauchy_to_first_piola = _call.Function(
    "sym.cauchy_to_first_piola",
    ufuncs.sym3_cauchy_to_first_piola,
    ufuncs.sym2_cauchy_to_first_piola,
    ufuncs.sym1_cauchy_to_first_piola,
)


def cauchy_to_first_piola(
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The first Piola-Kirchhoff stress, P = J σ F⁻ᵀ, from the Cauchy `stress`.

    stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3)
    stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2)
    stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1)
    """
    return _cauchy_to_first_piola((stress, f), out)


_cauchy_to_second_piola = _call.Function(
    "sym.cauchy_to_second_piola",
    ufuncs.sym3_cauchy_to_second_piola,
    ufuncs.sym2_cauchy_to_second_piola,
    ufuncs.sym1_cauchy_to_second_piola,
)


def cauchy_to_second_piola(
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The second Piola-Kirchhoff stress, S = J F⁻¹ σ F⁻ᵀ, from the Cauchy `stress`. NaN if `f` is singular.

    stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3)
    stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2)
    stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1)
    """
    return _cauchy_to_second_piola((stress, f), out)


_second_piola_to_cauchy = _call.Function(
    "sym.second_piola_to_cauchy",
    ufuncs.sym3_second_piola_to_cauchy,
    ufuncs.sym2_second_piola_to_cauchy,
    ufuncs.sym1_second_piola_to_cauchy,
)


def second_piola_to_cauchy(
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Cauchy stress, F S Fᵀ / J, from the second Piola-Kirchhoff `stress`.

    stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3)
    stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2)
    stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1)
    """
    return _second_piola_to_cauchy((stress, f), out)


_second_piola_to_first_piola = _call.Function(
    "sym.second_piola_to_first_piola",
    ufuncs.sym3_second_piola_to_first_piola,
    ufuncs.sym2_second_piola_to_first_piola,
    ufuncs.sym1_second_piola_to_first_piola,
)


def second_piola_to_first_piola(
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The first Piola-Kirchhoff stress, F S, from the second.

    stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3)
    stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2)
    stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1)
    """
    return _second_piola_to_first_piola((stress, f), out)
