# Written by `make api`.
"""The functions of `geom_point`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_lerp = _call.Function(
    "point.lerp",
    ufuncs.point3_lerp,
    ufuncs.point2_lerp,
    ufuncs.point1_lerp,
)


def lerp(
    a: ArrayLike,
    b: ArrayLike,
    t: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`a` + `t` (`b` − `a`): exactly `a` at 0, `b` at 1, and `a` for any finite `t` if the two are equal.

    a (..., 3), b (..., 3), t (...) -> (..., 3)
    a (..., 2), b (..., 2), t (...) -> (..., 2)
    a (..., 1), b (..., 1), t (...) -> (..., 1)
    """
    return _lerp((a, b, t), out)


_difference = _call.Function(
    "point.difference",
    ufuncs.point3_difference,
    ufuncs.point2_difference,
    ufuncs.point1_difference,
)


def difference(
    p: ArrayLike,
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`p` − `q`: the vector from `q` to `p`.

    p (..., 3), q (..., 3) -> (..., 3)
    p (..., 2), q (..., 2) -> (..., 2)
    p (..., 1), q (..., 1) -> (..., 1)
    """
    return _difference((p, q), out)


_dot = _call.Function(
    "point.dot",
    ufuncs.point3_dot,
    ufuncs.point2_dot,
    ufuncs.point1_dot,
)


def dot(
    p: ArrayLike,
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The scalar product of the position of `p` with `v`.

    p (..., 3), v (..., 3) -> (...)
    p (..., 2), v (..., 2) -> (...)
    p (..., 1), v (..., 1) -> (...)
    """
    return _dot((p, v), out)


_distance = _call.Function(
    "point.distance",
    ufuncs.point3_distance,
    ufuncs.point2_distance,
    ufuncs.point1_distance,
)


def distance(
    p: ArrayLike,
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Euclidean distance between `p` and `q`, within 3 eps. Nothing overflows or underflows on the way.

    p (..., 3), q (..., 3) -> (...)
    p (..., 2), q (..., 2) -> (...)
    p (..., 1), q (..., 1) -> (...)
    """
    return _distance((p, q), out)


_distance_square = _call.Function(
    "point.distance_square",
    ufuncs.point3_distance_square,
    ufuncs.point2_distance_square,
    ufuncs.point1_distance_square,
)


def distance_square(
    p: ArrayLike,
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Squared Euclidean distance between `p` and `q`, by the plain formula.

    p (..., 3), q (..., 3) -> (...)
    p (..., 2), q (..., 2) -> (...)
    p (..., 1), q (..., 1) -> (...)
    """
    return _distance_square((p, q), out)


_orientation = _call.Function(
    "point.orientation",
    ufuncs.point3_orientation,
    ufuncs.point2_orientation,
)


def orientation(
    a: ArrayLike,
    b: ArrayLike,
    c: ArrayLike,
    d: ArrayLike | None = None,
    *,
    out: Any = None,
) -> Any:
    """The exact sign of the determinant of the edges from `a` to the others. In 2D it is +1 if the points run
    counter-clockwise; in 3D, if the first three do so as seen from the last. It is 0 if they lie on one line in
    2D, or in one plane in 3D.

    a (..., 3), b (..., 3), c (..., 3), d (..., 3) -> (...)
    a (..., 2), b (..., 2), c (..., 2) -> (...)
    """
    return _orientation(_call.given(a, b, c, d), out)


_in_circle = _call.Function(
    "point.in_circle",
    ufuncs.point2_in_circle,
)


def in_circle(
    a: ArrayLike,
    b: ArrayLike,
    c: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """+1 if `p` is inside the circle through the others, −1 if it is outside, and 0 if it is on it, exactly. The
    signs are reversed if the `orientation` of the others is negative.

    a (..., 2), b (..., 2), c (..., 2), p (..., 2) -> (...)
    """
    return _in_circle((a, b, c, p), out)


_in_sphere = _call.Function(
    "point.in_sphere",
    ufuncs.point3_in_sphere,
)


def in_sphere(
    a: ArrayLike,
    b: ArrayLike,
    c: ArrayLike,
    d: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """+1 if `p` is inside the sphere through the others, −1 if it is outside, and 0 if it is on it, exactly. The
    signs are reversed if the `orientation` of the others is negative.

    a (..., 3), b (..., 3), c (..., 3), d (..., 3), p (..., 3) -> (...)
    """
    return _in_sphere((a, b, c, d, p), out)


_to_polar = _call.Function(
    "point.to_polar",
    ufuncs.point2_to_polar,
)


def to_polar(
    p: ArrayLike,
    *,
    out: Any = None,
) -> results.Polarpoint:
    """The polar coordinates of `p`, each within 3 eps of itself. The azimuth is from −π to π as they are rounded,
    and is π on the negative x axis, whatever the sign of zero.

    p (..., 2) -> radius (...), azimuth (...)
    """
    return results.Polarpoint(*_to_polar((p,), out))


_from_polar = _call.Function(
    "point.from_polar",
    ufuncs.point2_from_polar,
)


def from_polar(
    polar_radius: ArrayLike,
    polar_azimuth: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The point with the coordinates `polar`, each within 3 eps of itself.

    polar_radius (...), polar_azimuth (...) -> (..., 2)
    """
    return _from_polar((polar_radius, polar_azimuth), out)


_to_cylindrical = _call.Function(
    "point.to_cylindrical",
    ufuncs.point3_to_cylindrical,
)


def to_cylindrical(
    p: ArrayLike,
    *,
    out: Any = None,
) -> results.Cylindricalpoint:
    """The cylindrical coordinates of `p`, as by `to_polar`.

    p (..., 3) -> radius (...), azimuth (...), z (...)
    """
    return results.Cylindricalpoint(*_to_cylindrical((p,), out))


_from_cylindrical = _call.Function(
    "point.from_cylindrical",
    ufuncs.point3_from_cylindrical,
)


def from_cylindrical(
    cylindrical_radius: ArrayLike,
    cylindrical_azimuth: ArrayLike,
    cylindrical_z: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The point with the coordinates `cylindrical`, as by `from_polar`.

    cylindrical_radius (...), cylindrical_azimuth (...), cylindrical_z (...) -> (..., 3)
    """
    return _from_cylindrical((cylindrical_radius, cylindrical_azimuth, cylindrical_z), out)


_to_spherical = _call.Function(
    "point.to_spherical",
    ufuncs.point3_to_spherical,
)


def to_spherical(
    p: ArrayLike,
    *,
    out: Any = None,
) -> results.Sphericalpoint:
    """The spherical coordinates of `p`, each within 4 eps of itself, near the poles too.

    p (..., 3) -> radius (...), inclination (...), azimuth (...)
    """
    return results.Sphericalpoint(*_to_spherical((p,), out))


_from_spherical = _call.Function(
    "point.from_spherical",
    ufuncs.point3_from_spherical,
)


def from_spherical(
    spherical_radius: ArrayLike,
    spherical_inclination: ArrayLike,
    spherical_azimuth: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The point with the coordinates `spherical`, each within 6 eps of itself.

    spherical_radius (...), spherical_inclination (...), spherical_azimuth (...) -> (..., 3)
    """
    return _from_spherical((spherical_radius, spherical_inclination, spherical_azimuth), out)
