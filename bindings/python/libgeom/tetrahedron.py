# Written by `make api`.
"""The functions of `geom_tetrahedron`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_orientation = _call.Function(
    "tetrahedron.orientation",
    ufuncs.tetrahedron3_orientation,
)


def orientation(
    t: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The exact `orientation` of the vertices of `t`.

    t (..., 4, 3) -> (...)
    """
    return _orientation((t,), out)


_signed_volume = _call.Function(
    "tetrahedron.signed_volume",
    ufuncs.tetrahedron3_signed_volume,
)


def signed_volume(
    t: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The volume of `t`, with the sign of its `orientation` but for rounding. It is within 2 eps of the product of
    the three edges at the first vertex. Nothing overflows on the way.

    t (..., 4, 3) -> (...)
    """
    return _signed_volume((t,), out)


_barycentric = _call.Function(
    "tetrahedron.barycentric",
    ufuncs.tetrahedron3_barycentric,
)


def barycentric(
    t: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The weights of the vertices of `t` that give `p`. They are exact at a vertex. Each errs by at most 8 eps (d
    L² / 6|V|)(1 + |weight|), where V is the volume, L the longest edge and d the greatest distance among the
    five points. All are NaN if the tetrahedron is exactly flat, or a point is not finite.

    t (..., 4, 3), p (..., 3) -> (..., 4)
    """
    return _barycentric((t, p), out)


_contains = _call.Function(
    "tetrahedron.contains",
    ufuncs.tetrahedron3_contains,
)


def contains(
    t: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether `p` is in `t` or on its surface, exactly, whatever its orientation, and even if it is flat. False if
    a point is not finite.

    t (..., 4, 3), p (..., 3) -> (...)
    """
    return _contains((t, p), out)


_at = _call.Function(
    "tetrahedron.at",
    ufuncs.tetrahedron3_at,
)


def at(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The image of the reference point `xi` in `cell`. A vertex is exact. Any other point inside is within 8 eps
    of the cell's size, and is then rounded.

    cell (..., 4, 3), xi (..., 3) -> (..., 3)
    """
    return _at((cell, xi), out)


_jacobian = _call.Function(
    "tetrahedron.jacobian",
    ufuncs.tetrahedron3_jacobian,
)


def jacobian(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `at` by `xi`: column j is along reference axis j. Inside the cell it is within 16 eps of
    the cell's size.

    cell (..., 4, 3), xi (..., 3) -> (..., 3, 3)
    """
    return _jacobian((cell, xi), out)


_shape_gradients = _call.Function(
    "tetrahedron.shape_gradients",
    ufuncs.tetrahedron3_shape_gradients,
)


def shape_gradients(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> results.Tetrahedrongradients:
    """The gradients in space of the shape functions of `cell` at the reference point `xi`, from the `inverse` of
    the `jacobian`, and its `determinant`. The gradients are NaN where that is singular.

    cell (..., 4, 3), xi (..., 3) -> gradient (..., 4, 3), determinant (...)
    """
    return results.Tetrahedrongradients(*_shape_gradients((cell, xi), out))


_to_reference = _call.Function(
    "tetrahedron.to_reference",
    ufuncs.tetrahedron3_to_reference,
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

    cell (..., 4, 3), p (..., 3) -> (..., 3)
    """
    return _to_reference((cell, p), out)
