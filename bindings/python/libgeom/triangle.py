# Written by `make api`.
"""The functions of `geom_triangle`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_closest_point = _call.Function(
    "triangle.closest_point",
    ufuncs.triangle3_closest_point,
    ufuncs.triangle2_closest_point,
)


def closest_point(
    triangle: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The point of `triangle` that is nearest to `p`: for a vertex, exactly that. The triangle may be flat, or a
    point. Besides its own rounding, the result is that for a triangle and a point which are within 16 eps of
    these, measured by the greatest distance among the four. NaN if one of them is not finite.

    triangle (..., 3, 3), p (..., 3) -> (..., 3)
    triangle (..., 3, 2), p (..., 2) -> (..., 2)
    """
    return _closest_point((triangle, p), out)


_distance = _call.Function(
    "triangle.distance",
    ufuncs.triangle3_distance,
    ufuncs.triangle2_distance,
)


def distance(
    triangle: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The distance from `p` to `triangle`, within 16 eps of the greatest distance among the four points, however
    far they are from the origin. It is 0 at a vertex, and NaN if one of them is not finite.

    triangle (..., 3, 3), p (..., 3) -> (...)
    triangle (..., 3, 2), p (..., 2) -> (...)
    """
    return _distance((triangle, p), out)


_area = _call.Function(
    "triangle.area",
    ufuncs.triangle3_area,
    ufuncs.triangle2_area,
)


def area(
    triangle: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The area of `triangle`, within 4 eps of the product of its two shorter edges. Nothing overflows on the way.

    triangle (..., 3, 3) -> (...)
    triangle (..., 3, 2) -> (...)
    """
    return _area((triangle,), out)


_signed_area = _call.Function(
    "triangle.signed_area",
    ufuncs.triangle2_signed_area,
)


def signed_area(
    triangle: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The `area` of `triangle`, negated if it runs clockwise. For the sign alone, `orientation` is exact.

    triangle (..., 3, 2) -> (...)
    """
    return _signed_area((triangle,), out)


_orientation = _call.Function(
    "triangle.orientation",
    ufuncs.triangle2_orientation,
)


def orientation(
    triangle: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The exact `orientation` of the vertices of `triangle`.

    triangle (..., 3, 2) -> (...)
    """
    return _orientation((triangle,), out)


_contains = _call.Function(
    "triangle.contains",
    ufuncs.triangle2_contains,
)


def contains(
    triangle: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether `p` is in `triangle` or on its edge, exactly, even if it is flat. False if a point is not finite.

    triangle (..., 3, 2), p (..., 2) -> (...)
    """
    return _contains((triangle, p), out)


_barycentric = _call.Function(
    "triangle.barycentric",
    ufuncs.triangle3_barycentric,
    ufuncs.triangle2_barycentric,
)


def barycentric(
    triangle: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The weights of the three vertices that give `p`, or in 3D its projection onto the plane of `triangle`. They
    are exact at a vertex. Each errs by at most 8 eps (d / h)(1 + |weight|), where h is the least height and d
    the greatest distance among the four points. All are NaN if the triangle is exactly flat, or a point is not
    finite.

    triangle (..., 3, 3), p (..., 3) -> (..., 3)
    triangle (..., 3, 2), p (..., 2) -> (..., 3)
    """
    return _barycentric((triangle, p), out)


_normal = _call.Function(
    "triangle.normal",
    ufuncs.triangle3_normal,
)


def normal(
    triangle: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit normal of `triangle`, by the right-hand rule. It errs by at most 4 eps over the sine of the largest
    angle. A triangle that is flat gives zero, or if rounding its edges has opened it, some direction. That is
    across it, unless the ratio of an edge's components underflows.

    triangle (..., 3, 3) -> (..., 3)
    """
    return _normal((triangle,), out)


_overlaps = _call.Function(
    "triangle.overlaps",
    ufuncs.triangle3_overlaps,
)


def overlaps(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether `a` and `b` have a point in common, if only on their edges, decided exactly. Either may be flat, or
    a point. One that is not finite meets nothing.

    a (..., 3, 3), b (..., 3, 3) -> (...)
    """
    return _overlaps((a, b), out)


_at = _call.Function(
    "triangle.at",
    ufuncs.triangle2_at,
)


def at(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The image of the reference point `xi` in `cell`. A vertex is exact. Any other point inside is within 8 eps
    of the cell's size, and is then rounded.

    cell (..., 3, 2), xi (..., 2) -> (..., 2)
    """
    return _at((cell, xi), out)


_jacobian = _call.Function(
    "triangle.jacobian",
    ufuncs.triangle2_jacobian,
)


def jacobian(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The derivative of `at` by `xi`: column j is along reference axis j. Inside the cell it is within 16 eps of
    the cell's size.

    cell (..., 3, 2), xi (..., 2) -> (..., 2, 2)
    """
    return _jacobian((cell, xi), out)


_shape_gradients = _call.Function(
    "triangle.shape_gradients",
    ufuncs.triangle2_shape_gradients,
)


def shape_gradients(
    cell: ArrayLike,
    xi: ArrayLike,
    *,
    out: Any = None,
) -> results.Trianglegradients:
    """The gradients in space of the shape functions of `cell` at the reference point `xi`, from the `inverse` of
    the `jacobian`, and its `determinant`. The gradients are NaN where that is singular.

    cell (..., 3, 2), xi (..., 2) -> gradient (..., 3, 2), determinant (...)
    """
    return results.Trianglegradients(*_shape_gradients((cell, xi), out))


_to_reference = _call.Function(
    "triangle.to_reference",
    ufuncs.triangle2_to_reference,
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

    cell (..., 3, 2), p (..., 2) -> (..., 2)
    """
    return _to_reference((cell, p), out)
