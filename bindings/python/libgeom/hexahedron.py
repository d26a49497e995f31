# Written by `make api`.
"""The functions of `geom_hexahedron`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_at = _call.Function(
    "hexahedron.at",
    ufuncs.hexahedron3_at,
)


def at(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The image of the reference point `xi` in `cell`. A vertex is exact. Any other point inside is within 8 eps
    of the cell's size, and is then rounded.

    cell (..., 8, 3), xi (..., 3) -> (..., 3)
    """
    return _at((cell, xi), out)


_jacobian = _call.Function(
    "hexahedron.jacobian",
    ufuncs.hexahedron3_jacobian,
)


def jacobian(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `at` by `xi`: column j is along reference axis j. Inside the cell it is within 16 eps of
    the cell's size.

    cell (..., 8, 3), xi (..., 3) -> (..., 3, 3)
    """
    return _jacobian((cell, xi), out)


_shape_gradients = _call.Function(
    "hexahedron.shape_gradients",
    ufuncs.hexahedron3_shape_gradients,
)


def shape_gradients(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> results.Hexahedrongradients:
    """The gradients in space of the shape functions of `cell` at the reference point `xi`, from the `inverse` of
    the `jacobian`, and its `determinant`. The gradients are NaN where that is singular.

    cell (..., 8, 3), xi (..., 3) -> gradient (..., 8, 3), determinant (...)
    """
    return results.Hexahedrongradients(*_shape_gradients((cell, xi), out))


_to_reference = _call.Function(
    "hexahedron.to_reference",
    ufuncs.hexahedron3_to_reference,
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

    cell (..., 8, 3), p (..., 3) -> (..., 3)
    """
    return _to_reference((cell, p), out)
