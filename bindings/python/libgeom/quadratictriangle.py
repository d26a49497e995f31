# Written by `make api`.
"""The functions of `geom_quadratictriangle`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_at = _call.Function(
    "quadratictriangle.at",
    ufuncs.quadratictriangle2_at,
)


def at(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The image of the reference point `xi` in `cell`. A vertex is exact. Any other point inside is within 8 eps
    of the cell's size, and is then rounded.

    cell (..., 6, 2), xi (..., 2) -> (..., 2)
    """
    return _at((cell, xi), out)


_jacobian = _call.Function(
    "quadratictriangle.jacobian",
    ufuncs.quadratictriangle2_jacobian,
)


def jacobian(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `at` by `xi`: column j is along reference axis j. Inside the cell it is within 16 eps of
    the cell's size.

    cell (..., 6, 2), xi (..., 2) -> (..., 2, 2)
    """
    return _jacobian((cell, xi), out)


_shape_gradients = _call.Function(
    "quadratictriangle.shape_gradients",
    ufuncs.quadratictriangle2_shape_gradients,
)


def shape_gradients(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> results.Quadratictrianglegradients:
    """The gradients in space of the shape functions of `cell` at the reference point `xi`, from the `inverse` of
    the `jacobian`, and its `determinant`. The gradients are NaN where that is singular.

    cell (..., 6, 2), xi (..., 2) -> gradient (..., 6, 2), determinant (...)
    """
    return results.Quadratictrianglegradients(*_shape_gradients((cell, xi), out))


_to_reference = _call.Function(
    "quadratictriangle.to_reference",
    ufuncs.quadratictriangle2_to_reference,
)


def to_reference(
    cell: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The reference point whose image in `cell` is `p`, to within 16 eps of the cell's size and of its distance
    from `p`. If the Jacobian's determinant keeps its sign inside the cell, and `p` is in the cell, so is the
    answer, but for rounding; a face or an edge may be collapsed. Outside it is the nearest that Newton's method
    finds. All NaN if that finds none, or a point is not finite.

    cell (..., 6, 2), p (..., 2) -> (..., 2)
    """
    return _to_reference((cell, p), out)
