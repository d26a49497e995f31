# Written by `make api`.
"""The functions of `geom_tensor`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_trace = _call.Function(
    "tensor.trace",
    ufuncs.tensor3_trace,
    ufuncs.tensor2_trace,
    ufuncs.tensor1_trace,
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
    "tensor.norm",
    ufuncs.tensor3_norm,
    ufuncs.tensor2_norm,
    ufuncs.tensor1_norm,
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


_transpose = _call.Function(
    "tensor.transpose",
    ufuncs.tensor3_transpose,
    ufuncs.tensor2_transpose,
    ufuncs.tensor1_transpose,
)


def transpose(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Aᵀ.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _transpose((a,), out)


_outer = _call.Function(
    "tensor.outer",
    ufuncs.tensor3_outer,
    ufuncs.tensor2_outer,
    ufuncs.tensor1_outer,
)


def outer(
    u: ArrayLike,
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The outer product u vᵀ.

    u (..., 3), v (..., 3) -> (..., 3, 3)
    u (..., 2), v (..., 2) -> (..., 2, 2)
    u (..., 1), v (..., 1) -> (..., 1, 1)
    """
    return _outer((u, v), out)


_diagonal = _call.Function(
    "tensor.diagonal",
    ufuncs.tensor3_diagonal,
    ufuncs.tensor2_diagonal,
    ufuncs.tensor1_diagonal,
)


def diagonal(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The diagonal of `a`.

    a (..., 3, 3) -> (..., 3)
    a (..., 2, 2) -> (..., 2)
    a (..., 1, 1) -> (..., 1)
    """
    return _diagonal((a,), out)


_from_diagonal = _call.Function(
    "tensor.from_diagonal",
    ufuncs.tensor3_from_diagonal,
    ufuncs.tensor2_from_diagonal,
    ufuncs.tensor1_from_diagonal,
)


def from_diagonal(
    diagonal: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The tensor with this `diagonal`, and zero elsewhere.

    diagonal (..., 3) -> (..., 3, 3)
    diagonal (..., 2) -> (..., 2, 2)
    diagonal (..., 1) -> (..., 1, 1)
    """
    return _from_diagonal((diagonal,), out)


_deviator = _call.Function(
    "tensor.deviator",
    ufuncs.tensor3_deviator,
    ufuncs.tensor2_deviator,
    ufuncs.tensor1_deviator,
)


def deviator(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """A − (tr A / dimension) I. It is formed from differences, so a large pressure does not swamp it.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _deviator((a,), out)


_apply = _call.Function(
    "tensor.apply",
    ufuncs.tensor3_apply,
    ufuncs.tensor2_apply,
    ufuncs.tensor1_apply,
)


def apply(
    a: ArrayLike,
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The product A v.

    a (..., 3, 3), v (..., 3) -> (..., 3)
    a (..., 2, 2), v (..., 2) -> (..., 2)
    a (..., 1, 1), v (..., 1) -> (..., 1)
    """
    return _apply((a, v), out)


_multiply = _call.Function(
    "tensor.multiply",
    ufuncs.tensor3_multiply,
    ufuncs.tensor2_multiply,
    ufuncs.tensor1_multiply,
)


def multiply(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The product A B.

    a (..., 3, 3), b (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2), b (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1), b (..., 1, 1) -> (..., 1, 1)
    """
    return _multiply((a, b), out)


_contract = _call.Function(
    "tensor.contract",
    ufuncs.tensor3_contract,
    ufuncs.tensor2_contract,
    ufuncs.tensor1_contract,
)


def contract(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The double contraction A : B, the sum of A_ij B_ij.

    a (..., 3, 3), b (..., 3, 3) -> (...)
    a (..., 2, 2), b (..., 2, 2) -> (...)
    a (..., 1, 1), b (..., 1, 1) -> (...)
    """
    return _contract((a, b), out)


_cofactor = _call.Function(
    "tensor.cofactor",
    ufuncs.tensor3_cofactor,
    ufuncs.tensor2_cofactor,
    ufuncs.tensor1_cofactor,
)


def cofactor(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The tensor of cofactors, det(A) A⁻ᵀ, which exists for singular `a` too.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _cofactor((a,), out)


_adjugate = _call.Function(
    "tensor.adjugate",
    ufuncs.tensor3_adjugate,
    ufuncs.tensor2_adjugate,
    ufuncs.tensor1_adjugate,
)


def adjugate(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The adjugate, det(A) A⁻¹: the transpose of the cofactors.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _adjugate((a,), out)


_determinant = _call.Function(
    "tensor.determinant",
    ufuncs.tensor3_determinant,
    ufuncs.tensor2_determinant,
    ufuncs.tensor1_determinant,
)


def determinant(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The determinant, within 8 eps Σ |A_ij C_ij| for the cofactors C, which is what changing each component by 8
    eps of itself could do. Its range is that of the plain formula, unlike `full_range_determinant`'s. To ask
    whether `a` has an inverse, use `is_invertible`.

    a (..., 3, 3) -> (...)
    a (..., 2, 2) -> (...)
    a (..., 1, 1) -> (...)
    """
    return _determinant((a,), out)


_determinant_1p = _call.Function(
    "tensor.determinant_1p",
    ufuncs.tensor3_determinant_1p,
    ufuncs.tensor2_determinant_1p,
    ufuncs.tensor1_determinant_1p,
)


def determinant_1p(
    h: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """det(I + H) − 1, which keeps its digits when `h` is small: the change of volume under a displacement
    gradient.

    h (..., 3, 3) -> (...)
    h (..., 2, 2) -> (...)
    h (..., 1, 1) -> (...)
    """
    return _determinant_1p((h,), out)


_norm_linf = _call.Function(
    "tensor.norm_linf",
    ufuncs.tensor3_norm_linf,
    ufuncs.tensor2_norm_linf,
    ufuncs.tensor1_norm_linf,
)


def norm_linf(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The largest sum of absolute values in a row.

    a (..., 3, 3) -> (...)
    a (..., 2, 2) -> (...)
    a (..., 1, 1) -> (...)
    """
    return _norm_linf((a,), out)


_norm_l1 = _call.Function(
    "tensor.norm_l1",
    ufuncs.tensor3_norm_l1,
    ufuncs.tensor2_norm_l1,
    ufuncs.tensor1_norm_l1,
)


def norm_l1(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The largest sum of absolute values in a column.

    a (..., 3, 3) -> (...)
    a (..., 2, 2) -> (...)
    a (..., 1, 1) -> (...)
    """
    return _norm_l1((a,), out)


_symmetric_part = _call.Function(
    "tensor.symmetric_part",
    ufuncs.tensor3_symmetric_part,
    ufuncs.tensor2_symmetric_part,
    ufuncs.tensor1_symmetric_part,
)


def symmetric_part(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """(A + Aᵀ) / 2.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _symmetric_part((a,), out)


_skew_part = _call.Function(
    "tensor.skew_part",
    ufuncs.tensor3_skew_part,
    ufuncs.tensor2_skew_part,
    ufuncs.tensor1_skew_part,
)


def skew_part(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """(A − Aᵀ) / 2.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _skew_part((a,), out)


_inverse = _call.Function(
    "tensor.inverse",
    ufuncs.tensor3_inverse,
    ufuncs.tensor2_inverse,
    ufuncs.tensor1_inverse,
)


def inverse(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """A⁻¹, within 16 cond(A) eps in the Frobenius norm, at any scale, and correctly rounded if `a` is diagonal.
    All NaN if `a` is not finite or is singular, which means that changing each component by 4 eps of itself
    could make the determinant zero. A component too large to represent is ±∞.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _inverse((a,), out)


_is_invertible = _call.Function(
    "tensor.is_invertible",
    ufuncs.tensor3_is_invertible,
    ufuncs.tensor2_is_invertible,
    ufuncs.tensor1_is_invertible,
)


def is_invertible(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether the `inverse` of `a` is finite.

    a (..., 3, 3) -> (...)
    a (..., 2, 2) -> (...)
    a (..., 1, 1) -> (...)
    """
    return _is_invertible((a,), out)


_solve = _call.Function(
    "tensor.solve",
    ufuncs.tensor3_solve,
    ufuncs.tensor2_solve,
    ufuncs.tensor1_solve,
)


def solve(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The x for which A x = `b`, within 16 cond(A) eps, at any scale, and correctly rounded if `a` is diagonal.
    All NaN if `a` is singular, as for `inverse`.

    a (..., 3, 3), b (..., 3) -> (..., 3)
    a (..., 2, 2), b (..., 2) -> (..., 2)
    a (..., 1, 1), b (..., 1) -> (..., 1)
    """
    return _solve((a, b), out)


_to_3d = _call.Function(
    "tensor.to_3d",
    ufuncs.tensor2_to_3d,
)


def to_3d(
    a: ArrayLike,
    zz: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`a` in the xy plane of a 3D tensor, with `zz` on the diagonal and no shear out of the plane.

    a (..., 2, 2), zz (...) -> (..., 3, 3)
    """
    return _to_3d((a, zz), out)


_to_2d = _call.Function(
    "tensor.to_2d",
    ufuncs.tensor3_to_2d,
)


def to_2d(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The part of `a` in the xy plane.

    a (..., 3, 3) -> (..., 2, 2)
    """
    return _to_2d((a,), out)


_full_range_determinant = _call.Function(
    "tensor.full_range_determinant",
    ufuncs.tensor3_full_range_determinant,
    ufuncs.tensor2_full_range_determinant,
    ufuncs.tensor1_full_range_determinant,
)


def full_range_determinant(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """As `determinant`, and a little slower, but nothing overflows or underflows on the way.

    a (..., 3, 3) -> (...)
    a (..., 2, 2) -> (...)
    a (..., 1, 1) -> (...)
    """
    return _full_range_determinant((a,), out)


_qr = _call.Function(
    "tensor.qr",
    ufuncs.tensor3_qr,
    ufuncs.tensor2_qr,
    ufuncs.tensor1_qr,
)


def qr(
    a: ArrayLike,
    *,
    out: Any = None,
) -> results.Qr:
    """The QR decomposition of `a`, of any rank. Q is orthogonal within 8 eps, and each column of Q R is within 8
    eps of that column of A, whatever their scales. An upper triangular `a` gives signs for Q, and is not
    rounded.

    a (..., 3, 3) -> q (..., 3, 3), r (..., 3, 3)
    a (..., 2, 2) -> q (..., 2, 2), r (..., 2, 2)
    a (..., 1, 1) -> q (..., 1, 1), r (..., 1, 1)
    """
    return results.Qr(*_qr((a,), out))


_eigenvalues = _call.Function(
    "tensor.eigenvalues",
    ufuncs.tensor3_eigenvalues,
    ufuncs.tensor2_eigenvalues,
    ufuncs.tensor1_eigenvalues,
)


def eigenvalues(
    a: ArrayLike,
    *,
    out: Any = None,
) -> results.Spectrum:
    """The eigenvalues of `a`. They are those of a tensor within 8 eps ‖A‖ of it, so a repeated value that lacks an
    eigenvector may split by the square or cube root of that. Rows and columns are balanced first, and an axis
    that is an eigenvector of A or Aᵀ gives its value exactly.

    a (..., 3, 3) -> real (..., 3), imaginary (..., 3)
    a (..., 2, 2) -> real (..., 2), imaginary (..., 2)
    a (..., 1, 1) -> real (..., 1), imaginary (..., 1)
    """
    return results.Spectrum(*_eigenvalues((a,), out))


_exp = _call.Function(
    "tensor.exp",
    ufuncs.tensor3_exp,
    ufuncs.tensor2_exp,
    ufuncs.tensor1_exp,
)


def exp(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The exponential of `a`, within 16 eps times its condition number. Nothing overflows on the way; if the
    result does, it is not finite. A decoupled axis gets the scalar `exp` of its entry, and leaves the rest to
    the dimension below.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _exp((a,), out)


_exp_derivative = _call.Function(
    "tensor.exp_derivative",
    ufuncs.tensor3_exp_derivative,
    ufuncs.tensor2_exp_derivative,
    ufuncs.tensor1_exp_derivative,
)


def exp_derivative(
    a: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `exp` at `a` along `direction`, within 16 eps times its condition number.

    a (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _exp_derivative((a, direction), out)


_sqrt = _call.Function(
    "tensor.sqrt",
    ufuncs.tensor3_sqrt,
    ufuncs.tensor2_sqrt,
    ufuncs.tensor1_sqrt,
)


def sqrt(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The principal square root of `a`, whose eigenvalues have no negative real part, within 16 eps times its
    condition number. All NaN if `a` has a negative eigenvalue, as a half turn has, or a double zero that lacks
    an eigenvector. Where eigenvalues are rounded, a negative one within 8 eps ‖A‖ of 0 counts as 0, and so
    small a change must not be able to put a pair on the negative axis.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _sqrt((a,), out)


_sqrt_derivative = _call.Function(
    "tensor.sqrt_derivative",
    ufuncs.tensor3_sqrt_derivative,
    ufuncs.tensor2_sqrt_derivative,
    ufuncs.tensor1_sqrt_derivative,
)


def sqrt_derivative(
    a: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `sqrt` at `a` along `direction`, within 16 eps times its condition number. All NaN where
    `a` has no `log`.

    a (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _sqrt_derivative((a, direction), out)


_log = _call.Function(
    "tensor.log",
    ufuncs.tensor3_log,
    ufuncs.tensor2_log,
    ufuncs.tensor1_log,
)


def log(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The principal logarithm of `a`, whose eigenvalues have imaginary parts between −π and π, within 16 eps times
    its condition number. Near I it is as accurate as `log_1p`. All NaN if `a` is singular, as for `inverse`, or
    has a negative eigenvalue, as a half turn has. Where eigenvalues are rounded, a change of 8 eps ‖A‖ must not
    be able to put a pair on the negative axis.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _log((a,), out)


_log_1p = _call.Function(
    "tensor.log_1p",
    ufuncs.tensor3_log_1p,
    ufuncs.tensor2_log_1p,
    ufuncs.tensor1_log_1p,
)


def log_1p(
    h: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The `log` of I + `h`, within 16 eps times its condition number in H, which is near 1 for a small H.

    h (..., 3, 3) -> (..., 3, 3)
    h (..., 2, 2) -> (..., 2, 2)
    h (..., 1, 1) -> (..., 1, 1)
    """
    return _log_1p((h,), out)


_log_derivative = _call.Function(
    "tensor.log_derivative",
    ufuncs.tensor3_log_derivative,
    ufuncs.tensor2_log_derivative,
    ufuncs.tensor1_log_derivative,
)


def log_derivative(
    a: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `log` at `a` along `direction`, within 16 eps times its condition number.

    a (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _log_derivative((a, direction), out)


_log_1p_derivative = _call.Function(
    "tensor.log_1p_derivative",
    ufuncs.tensor3_log_1p_derivative,
    ufuncs.tensor2_log_1p_derivative,
    ufuncs.tensor1_log_1p_derivative,
)


def log_1p_derivative(
    h: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `log_1p` at `h` along `direction`, within 16 eps times its condition number.

    h (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    h (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    h (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _log_1p_derivative((h, direction), out)


_svd = _call.Function(
    "tensor.svd",
    ufuncs.tensor3_svd,
    ufuncs.tensor2_svd,
    ufuncs.tensor1_svd,
)


def svd(
    a: ArrayLike,
    *,
    out: Any = None,
) -> results.Svd:
    """The singular value decomposition of `a`, in a fixed number of steps. No value is negative. For every finite
    A, with Frobenius norms and a unit of eps (‖A‖ + the smallest normal number), each value is within 5 units,
    ‖AV − U diag(values)‖ is within 8, and ‖UᵀU − I‖ and ‖VᵀV − I‖ are at most 10 eps. An axis whose row and
    column are zero off the diagonal has its exact value and vectors, and the others are as if it were not
    there. A value too large to represent, or within its bound of that, is ∞, and its vectors are still valid.
    If `a` is not finite, everything is NaN.

    a (..., 3, 3) -> u (..., 3, 3), values (..., 3), v (..., 3, 3)
    a (..., 2, 2) -> u (..., 2, 2), values (..., 2), v (..., 2, 2)
    a (..., 1, 1) -> u (..., 1, 1), values (..., 1), v (..., 1, 1)
    """
    return results.Svd(*_svd((a,), out))


_signed_svd = _call.Function(
    "tensor.signed_svd",
    ufuncs.tensor3_signed_svd,
    ufuncs.tensor2_signed_svd,
    ufuncs.tensor1_signed_svd,
)


def signed_svd(
    a: ArrayLike,
    *,
    out: Any = None,
) -> results.Svd:
    """As `svd`, but U is a rotation too, and the last value has the sign of det A: negative for an inverted
    element. A value within its bound of 0 may have either sign, and `polar` then either orientation.

    a (..., 3, 3) -> u (..., 3, 3), values (..., 3), v (..., 3, 3)
    a (..., 2, 2) -> u (..., 2, 2), values (..., 2), v (..., 2, 2)
    a (..., 1, 1) -> u (..., 1, 1), values (..., 1), v (..., 1, 1)
    """
    return results.Svd(*_signed_svd((a,), out))


_singular_values = _call.Function(
    "tensor.singular_values",
    ufuncs.tensor3_singular_values,
    ufuncs.tensor2_singular_values,
    ufuncs.tensor1_singular_values,
)


def singular_values(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The descending singular values of `a`: those of `svd`, to the bit with contraction off, for less work.

    a (..., 3, 3) -> (..., 3)
    a (..., 2, 2) -> (..., 2)
    a (..., 1, 1) -> (..., 1)
    """
    return _singular_values((a,), out)


_polar = _call.Function(
    "tensor.polar",
    ufuncs.tensor3_polar,
    ufuncs.tensor2_polar,
    ufuncs.tensor1_polar,
)


def polar(
    a: ArrayLike,
    *,
    out: Any = None,
) -> results.Polar:
    """The polar decomposition of `a`. In the units of `svd`, ‖QS − A‖ is within 12, and ‖QᵀQ − I‖ ≤ 14 eps. A
    singular tensor has several Q, and gets one of them. If `a` is not finite, everything is NaN.

    a (..., 3, 3) -> orthogonal (..., 3, 3), stretch (..., 3, 3)
    a (..., 2, 2) -> orthogonal (..., 2, 2), stretch (..., 2, 2)
    a (..., 1, 1) -> orthogonal (..., 1, 1), stretch (..., 1, 1)
    """
    return results.Polar(*_polar((a,), out))


_nearest_rotation = _call.Function(
    "tensor.nearest_rotation",
    ufuncs.tensor3_nearest_rotation,
    ufuncs.tensor2_nearest_rotation,
    ufuncs.tensor1_nearest_rotation,
)


def nearest_rotation(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """A rotation as near to `a` as any, in the Frobenius norm: the Q of `polar` if det A > 0, and never a
    reflection. ‖RᵀR − I‖ ≤ 14 eps. Zero gives the identity.

    a (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1) -> (..., 1, 1)
    """
    return _nearest_rotation((a,), out)


_pseudo_inverse = _call.Function(
    "tensor.pseudo_inverse",
    ufuncs.tensor3_pseudo_inverse,
    ufuncs.tensor2_pseudo_inverse,
    ufuncs.tensor1_pseudo_inverse,
)


def pseudo_inverse(
    a: ArrayLike,
    relative_cutoff: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Moore-Penrose inverse of `a`, whose singular values up to `relative_cutoff` times the largest count as
    zero. A cutoff of 16 eps drops those that are zero but for rounding. The error is at most 16 eps of the
    result's norm, times the largest value over the gap between those kept and those dropped, or 0. All NaN if
    an argument is not finite, and not finite if the result is too large to represent.

    a (..., 3, 3), relative_cutoff (...) -> (..., 3, 3)
    a (..., 2, 2), relative_cutoff (...) -> (..., 2, 2)
    a (..., 1, 1), relative_cutoff (...) -> (..., 1, 1)
    """
    return _pseudo_inverse((a, relative_cutoff), out)


_polar_derivative = _call.Function(
    "tensor.polar_derivative",
    ufuncs.tensor3_polar_derivative,
    ufuncs.tensor2_polar_derivative,
    ufuncs.tensor1_polar_derivative,
)


def polar_derivative(
    a: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> results.Polar:
    """The derivatives of both parts of the `polar` of `a`, as it moves in `direction`. Repeated values, as at A =
    I, cost no accuracy. Let σ be the least sum of two singular values. The error is at most 50 eps (‖A‖ / σ)
    times ‖direction‖ / σ for Q, and times ‖direction‖ for S. Where σ is 0 there is no derivative: the result is
    NaN if σ comes out at most 16 eps of the largest value that `svd` does not find exactly.

    a (..., 3, 3), direction (..., 3, 3) -> orthogonal (..., 3, 3), stretch (..., 3, 3)
    a (..., 2, 2), direction (..., 2, 2) -> orthogonal (..., 2, 2), stretch (..., 2, 2)
    a (..., 1, 1), direction (..., 1, 1) -> orthogonal (..., 1, 1), stretch (..., 1, 1)
    """
    return results.Polar(*_polar_derivative((a, direction), out))


_nearest_rotation_derivative = _call.Function(
    "tensor.nearest_rotation_derivative",
    ufuncs.tensor3_nearest_rotation_derivative,
    ufuncs.tensor2_nearest_rotation_derivative,
    ufuncs.tensor1_nearest_rotation_derivative,
)


def nearest_rotation_derivative(
    a: ArrayLike,
    direction: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of the `nearest_rotation` of `a`, as it moves in `direction`. The bound is that of
    `polar_derivative`, with the values of `signed_svd`.

    a (..., 3, 3), direction (..., 3, 3) -> (..., 3, 3)
    a (..., 2, 2), direction (..., 2, 2) -> (..., 2, 2)
    a (..., 1, 1), direction (..., 1, 1) -> (..., 1, 1)
    """
    return _nearest_rotation_derivative((a, direction), out)


_rotation = _call.Function(
    "tensor.rotation",
    ufuncs.tensor2_rotation,
)


def rotation(
    angle: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The rotation by `angle`, counter-clockwise, within 2 eps.

    angle (...) -> (..., 2, 2)
    """
    return _rotation((angle,), out)


_rotation_angle = _call.Function(
    "tensor.rotation_angle",
    ufuncs.tensor2_rotation_angle,
)


def rotation_angle(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The angle of the rotation nearest to `a`, from −π to π, within 3 eps of itself unless `a` is all but a
    reflection.

    a (..., 2, 2) -> (...)
    """
    return _rotation_angle((a,), out)


_left_cauchy_green = _call.Function(
    "tensor.left_cauchy_green",
    ufuncs.tensor3_left_cauchy_green,
    ufuncs.tensor2_left_cauchy_green,
    ufuncs.tensor1_left_cauchy_green,
)


def left_cauchy_green(
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The left Cauchy-Green tensor, b = F Fᵀ.

    f (..., 3, 3) -> (..., 3, 3)
    f (..., 2, 2) -> (..., 2, 2)
    f (..., 1, 1) -> (..., 1, 1)
    """
    return _left_cauchy_green((f,), out)


_right_cauchy_green = _call.Function(
    "tensor.right_cauchy_green",
    ufuncs.tensor3_right_cauchy_green,
    ufuncs.tensor2_right_cauchy_green,
    ufuncs.tensor1_right_cauchy_green,
)


def right_cauchy_green(
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The right Cauchy-Green tensor, C = Fᵀ F.

    f (..., 3, 3) -> (..., 3, 3)
    f (..., 2, 2) -> (..., 2, 2)
    f (..., 1, 1) -> (..., 1, 1)
    """
    return _right_cauchy_green((f,), out)


_green_lagrange_strain_1p = _call.Function(
    "tensor.green_lagrange_strain_1p",
    ufuncs.tensor3_green_lagrange_strain_1p,
    ufuncs.tensor2_green_lagrange_strain_1p,
    ufuncs.tensor1_green_lagrange_strain_1p,
)


def green_lagrange_strain_1p(
    h: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Green-Lagrange strain (C − I) / 2, from the **displacement** gradient `h`, so that a tiny strain keeps
    its digits: it is within 4 eps (‖H‖ + ‖H‖²).

    h (..., 3, 3) -> (..., 3, 3)
    h (..., 2, 2) -> (..., 2, 2)
    h (..., 1, 1) -> (..., 1, 1)
    """
    return _green_lagrange_strain_1p((h,), out)


_hencky_strain_1p = _call.Function(
    "tensor.hencky_strain_1p",
    ufuncs.tensor3_hencky_strain_1p,
    ufuncs.tensor2_hencky_strain_1p,
    ufuncs.tensor1_hencky_strain_1p,
)


def hencky_strain_1p(
    h: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Hencky strain (log C) / 2, from the **displacement** gradient `h`. Hᵀ gives the spatial one, (log b) /
    2. With E the result, the error is at most 16 eps (‖E‖ + min(‖H‖, 1) cond F), so a tiny strain keeps its
    digits. As in C itself, an inverted element looks like its mirror image. A singular F has no such strain:
    the result is not finite, or as rounding falls has an eigenvalue below log(8 eps ‖F‖).

    h (..., 3, 3) -> (..., 3, 3)
    h (..., 2, 2) -> (..., 2, 2)
    h (..., 1, 1) -> (..., 1, 1)
    """
    return _hencky_strain_1p((h,), out)


_first_piola_to_second_piola = _call.Function(
    "tensor.first_piola_to_second_piola",
    ufuncs.tensor3_first_piola_to_second_piola,
    ufuncs.tensor2_first_piola_to_second_piola,
    ufuncs.tensor1_first_piola_to_second_piola,
)


def first_piola_to_second_piola(
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The second Piola-Kirchhoff stress, the symmetric part of F⁻¹ P, from the first. NaN if `f` is singular.

    stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3)
    stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2)
    stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1)
    """
    return _first_piola_to_second_piola((stress, f), out)


_first_piola_to_cauchy = _call.Function(
    "tensor.first_piola_to_cauchy",
    ufuncs.tensor3_first_piola_to_cauchy,
    ufuncs.tensor2_first_piola_to_cauchy,
    ufuncs.tensor1_first_piola_to_cauchy,
)


def first_piola_to_cauchy(
    stress: ArrayLike,
    f: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Cauchy stress, the symmetric part of P Fᵀ / J, from the first Piola-Kirchhoff `stress`.

    stress (..., 3, 3), f (..., 3, 3) -> (..., 3, 3)
    stress (..., 2, 2), f (..., 2, 2) -> (..., 2, 2)
    stress (..., 1, 1), f (..., 1, 1) -> (..., 1, 1)
    """
    return _first_piola_to_cauchy((stress, f), out)


_corotated_stress_1p = _call.Function(
    "tensor.corotated_stress_1p",
    ufuncs.tensor3_corotated_stress_1p,
    ufuncs.tensor2_corotated_stress_1p,
    ufuncs.tensor1_corotated_stress_1p,
)


def corotated_stress_1p(
    h: ArrayLike,
    lambda_: ArrayLike,
    mu: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The first Piola-Kirchhoff stress of fixed corotated elasticity, 2 `mu` (F − R) + `lambda` (J − 1) J F⁻ᵀ,
    where R is the `nearest_rotation`. It takes the **displacement** gradient `h`, so that a tiny strain keeps
    its digits: for ‖H‖ up to ½ it is within 16 eps ‖H‖ (|λ| + 2 |μ|). It pushes an inverted element back out.

    h (..., 3, 3), lambda_ (...), mu (...) -> (..., 3, 3)
    h (..., 2, 2), lambda_ (...), mu (...) -> (..., 2, 2)
    h (..., 1, 1), lambda_ (...), mu (...) -> (..., 1, 1)
    """
    return _corotated_stress_1p((h, lambda_, mu), out)
