"""Stand-ins for numpy.linalg and scipy.linalg, on stacks of real n by n matrices, for n up to 3.

Where those raise `LinAlgError` or give a complex result, that element is NaN, with NumPy's warning of an invalid value.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import sym, tensor
from ._call import Function
from ._places import place_of, real_type


class EighResult(NamedTuple):
    eigenvalues: Any
    eigenvectors: Any


class SVDResult(NamedTuple):
    U: Any
    S: Any
    Vh: Any


_eigh, _eigvalsh = Function("eigh", *sym._eigen.forms), Function("eigvalsh", *sym._eigenvalues.forms)
_svd, _svdvals = Function("svd", *tensor._svd.forms), Function("svd", *tensor._singular_values.forms)
_inv, _det = Function("inv", *tensor._inverse.forms), Function("det", *tensor._full_range_determinant.forms)
_solve, _polar = Function("solve", *tensor._solve.forms), Function("polar", *tensor._polar.forms)
_expm, _logm = Function("expm", *tensor._exp.forms), Function("logm", *tensor._log.forms)
_sqrtm = Function("sqrtm", *tensor._sqrt.forms)


def _square(name: str, a: Any) -> Any:
    array = place_of(a).array(a)
    if tuple(array.shape[-2:]) not in ((1, 1), (2, 2), (3, 3)):
        raise ValueError(f"{name} takes (..., n, n) for n up to 3, but got {tuple(array.shape)}")
    return array


def _transposed(array: Any) -> Any:
    return None if array is None else array.swapaxes(-1, -2)


def _empty(shape: tuple[int, ...], *inputs: Any) -> Any:
    """For a result that is written through its transpose, and so comes by rows as NumPy's does."""
    place = place_of(*inputs)
    return place.empty(shape, real_type(*(place.view(place.array(each)).dtype for each in inputs)))


def _lower(name: str, a: Any, triangle: str) -> Any:
    if triangle in ("L", "l"):
        return a
    if triangle in ("U", "u"):
        return _transposed(_square(name, a))
    raise ValueError(f"UPLO is {triangle!r}, not 'L' or 'U'")


def eigh(a: ArrayLike, UPLO: str = "L", *, out: Any = None) -> EighResult:
    """The ascending eigenvalues of symmetric matrices, and their eigenvectors as the columns of a rotation."""
    return EighResult(*_eigh((_lower("eigh", a, UPLO),), out))


def eigvalsh(a: ArrayLike, UPLO: str = "L", *, out: Any = None) -> Any:
    """The ascending eigenvalues of symmetric matrices."""
    return _eigvalsh((_lower("eigvalsh", a, UPLO),), out)


def svd(
    a: ArrayLike, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False, *, out: Any = None
) -> Any:
    """U, the descending S, and Vh, for which `(U * S[..., None, :]) @ Vh` is `a`; or S alone.

    A square matrix's factors are always full. With `hermitian`, only the lower triangle is read.
    """
    a = sym.to_tensor(_square("svd", a)) if hermitian else a
    if not compute_uv:
        return _svdvals((a,), out)
    array = _square("svd", a)
    if out is not None and not (isinstance(out, tuple) and len(out) == 3):
        raise TypeError("out needs a tuple of U, S and Vh")
    u, s, vh = out or (None, None, None)
    vh = _empty(tuple(array.shape), array) if vh is None else vh
    u, s, _ = _svd((array,), (u, s, _transposed(vh)))
    return SVDResult(u, s, vh)


def inv(a: ArrayLike, *, out: Any = None) -> Any:
    """The inverses. One that is singular but for rounding is NaN, in whatever units its rows and columns are."""
    return _inv((a,), out)


def det(a: ArrayLike, *, out: Any = None) -> Any:
    """The determinants."""
    return _det((a,), out)


def solve(a: ArrayLike, b: ArrayLike, *, out: Any = None) -> Any:
    """The x for which `a @ x` is `b`. As in NumPy 2, `b` is a vector only if it has one axis.

    `libgeom.tensor.solve` takes a stack of vectors.
    """
    matrices, sides = _square("solve", a), place_of(b).array(b)
    if sides.ndim == 1:
        return _solve((matrices, sides), out)
    if sides.ndim == 0 or sides.shape[-2] != matrices.shape[-1]:
        n, shapes = matrices.shape[-1], f"{tuple(matrices.shape)} and {tuple(sides.shape)}"
        raise ValueError(f"solve takes a b of ({n},) or (..., {n}, k), but got {shapes}")
    out = out[0] if isinstance(out, tuple) and len(out) == 1 else out
    if out is None:
        leading = np.broadcast_shapes(tuple(matrices.shape[:-2]), tuple(sides.shape[:-2]))
        out = _empty(leading + tuple(sides.shape[-2:]), matrices, sides)
    _solve((matrices[..., None, :, :], _transposed(sides)), _transposed(out))
    return out


def polar(a: ArrayLike, side: str = "right", *, out: Any = None) -> tuple[Any, Any]:
    """The orthogonal u and the semidefinite p for which `a` is `u @ p`, or `p @ u` if `side` is "left".

    u is a reflection where `a` is; `libgeom.tensor.nearest_rotation` never is.
    """
    if side not in ("right", "left"):
        raise ValueError(f"side is {side!r}, not 'right' or 'left'")
    if out is not None and not (isinstance(out, tuple) and len(out) == 2):
        raise TypeError("out needs a tuple of u and p")
    if side == "right":
        u, p = _polar((a,), out)
        return u, p
    array = _square("polar", a)
    u, p = out or (None, None)
    u = _empty(tuple(array.shape), array) if u is None else u
    return u, _polar((_transposed(array),), (_transposed(u), p))[1]


def expm(A: ArrayLike, *, out: Any = None) -> Any:
    """The matrix exponentials."""
    return _expm((A,), out)


def logm(A: ArrayLike, *, out: Any = None) -> Any:
    """The principal matrix logarithms, which are NaN where an eigenvalue is zero or negative."""
    return _logm((A,), out)


def sqrtm(A: ArrayLike, *, out: Any = None) -> Any:
    """The principal matrix square roots, which are NaN where an eigenvalue is negative."""
    return _sqrtm((A,), out)
