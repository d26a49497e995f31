# Written by `make api`.
"""The functions of `geom_vector`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, ufuncs

_lerp = _call.Function(
    "vector.lerp",
    ufuncs.vector3_lerp,
    ufuncs.vector2_lerp,
    ufuncs.vector1_lerp,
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


_norm = _call.Function(
    "vector.norm",
    ufuncs.vector3_norm,
    ufuncs.vector2_norm,
    ufuncs.vector1_norm,
)


def norm(
    a: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The Euclidean norm, for a tensor the Frobenius norm, within 3 eps. Nothing overflows or underflows on the
    way.

    a (..., 3) -> (...)
    a (..., 2) -> (...)
    a (..., 1) -> (...)
    """
    return _norm((a,), out)


_dot = _call.Function(
    "vector.dot",
    ufuncs.vector3_dot,
    ufuncs.vector2_dot,
    ufuncs.vector1_dot,
)


def dot(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The scalar product of `a` and `b`, by the plain formula.

    a (..., 3), b (..., 3) -> (...)
    a (..., 2), b (..., 2) -> (...)
    a (..., 1), b (..., 1) -> (...)
    """
    return _dot((a, b), out)


_normalize = _call.Function(
    "vector.normalize",
    ufuncs.vector3_normalize,
    ufuncs.vector2_normalize,
    ufuncs.vector1_normalize,
)


def normalize(
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit vector along `v`, however long or short `v` is, within 2 eps. Zero gives zero.

    v (..., 3) -> (..., 3)
    v (..., 2) -> (..., 2)
    v (..., 1) -> (..., 1)
    """
    return _normalize((v,), out)


_angle = _call.Function(
    "vector.angle",
    ufuncs.vector3_angle,
    ufuncs.vector2_angle,
    ufuncs.vector1_angle,
)


def angle(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The angle between `a` and `b`, from 0 to π, within 4 eps radians at any length. It is 0 if either is zero.

    a (..., 3), b (..., 3) -> (...)
    a (..., 2), b (..., 2) -> (...)
    a (..., 1), b (..., 1) -> (...)
    """
    return _angle((a, b), out)


_cross = _call.Function(
    "vector.cross",
    ufuncs.vector3_cross,
    ufuncs.vector2_cross,
)


def cross(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """In 3D: The right-handed vector product of `a` and `b`, by the plain formula. v × v is 0 unless it overflows.

    In 2D: The signed area that `a` and `b` span, positive if `b` is counter-clockwise of `a`. v × v is 0 unless
    it overflows.

    a (..., 3), b (..., 3) -> (..., 3)
    a (..., 2), b (..., 2) -> (...)
    """
    return _cross((a, b), out)


_perpendicular = _call.Function(
    "vector.perpendicular",
    ufuncs.vector3_perpendicular,
    ufuncs.vector2_perpendicular,
)


def perpendicular(
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """In 3D: A vector as long as `v` and at right angles to it: along the second column of its basis.

    In 2D: `v` turned a quarter turn counter-clockwise.

    v (..., 3) -> (..., 3)
    v (..., 2) -> (..., 2)
    """
    return _perpendicular((v,), out)


_basis = _call.Function(
    "vector.basis",
    ufuncs.vector3_basis,
    ufuncs.vector2_basis,
)


def basis(
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """A rotation whose first column is the direction of `v`. Zero gives the identity.

    v (..., 3) -> (..., 3, 3)
    v (..., 2) -> (..., 2, 2)
    """
    return _basis((v,), out)


_facing = _call.Function(
    "vector.facing",
    ufuncs.vector3_facing,
    ufuncs.vector2_facing,
    ufuncs.vector1_facing,
)


def facing(
    normal: ArrayLike,
    p: ArrayLike,
    viewpoint: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`normal`, or its opposite if it points from `p` away from `viewpoint`. It is unchanged if anything is not
    finite.

    normal (..., 3), p (..., 3), viewpoint (..., 3) -> (..., 3)
    normal (..., 2), p (..., 2), viewpoint (..., 2) -> (..., 2)
    normal (..., 1), p (..., 1), viewpoint (..., 1) -> (..., 1)
    """
    return _facing((normal, p, viewpoint), out)


_rotate = _call.Function(
    "vector.rotate",
    ufuncs.vector2_rotate,
)


def rotate(
    v: ArrayLike,
    angle: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`v` turned counter-clockwise by `angle`, within 3 eps of its length.

    v (..., 2), angle (...) -> (..., 2)
    """
    return _rotate((v, angle), out)
