# Written by `make api`.
"""The functions of `geom_quat`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, ufuncs

_dot = _call.Function(
    "quat.dot",
    ufuncs.quat_dot,
)


def dot(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The scalar product of `a` and `b` as vectors of four numbers, by the plain formula.

    a (..., 4), b (..., 4) -> (...)
    """
    return _dot((a, b), out)


_conjugate = _call.Function(
    "quat.conjugate",
    ufuncs.quat_conjugate,
)


def conjugate(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`q` with its imaginary part negated: the opposite rotation.

    q (..., 4) -> (..., 4)
    """
    return _conjugate((q,), out)


_multiply = _call.Function(
    "quat.multiply",
    ufuncs.quat_multiply,
)


def multiply(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The product `a` `b`, by the plain formula: the rotation `b`, and then `a`.

    a (..., 4), b (..., 4) -> (..., 4)
    """
    return _multiply((a, b), out)


_norm = _call.Function(
    "quat.norm",
    ufuncs.quat_norm,
)


def norm(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The norm of `q`, within 2 eps. Nothing overflows or underflows on the way.

    q (..., 4) -> (...)
    """
    return _norm((q,), out)


_normalize = _call.Function(
    "quat.normalize",
    ufuncs.quat_normalize,
)


def normalize(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`q` with a norm of 1, however large or small it is, within 2 eps. Zero gives zero.

    q (..., 4) -> (..., 4)
    """
    return _normalize((q,), out)


_inverse = _call.Function(
    "quat.inverse",
    ufuncs.quat_inverse,
)


def inverse(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The quaternion whose product with `q` is 1, within 3 eps at any scale. Zero gives NaN.

    q (..., 4) -> (..., 4)
    """
    return _inverse((q,), out)


_to_tensor = _call.Function(
    "quat.to_tensor",
    ufuncs.quat_to_tensor,
)


def to_tensor(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The rotation tensor of `q`, within 8 eps.

    q (..., 4) -> (..., 3, 3)
    """
    return _to_tensor((q,), out)


_rotate = _call.Function(
    "quat.rotate",
    ufuncs.quat_rotate,
)


def rotate(
    q: ArrayLike,
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """`v` turned by `q`, within 8 eps of its length, which must be representable. If that length overflows, so may
    the result.

    q (..., 4), v (..., 3) -> (..., 3)
    """
    return _rotate((q, v), out)


_from_tensor = _call.Function(
    "quat.from_tensor",
    ufuncs.quat_from_tensor,
)


def from_tensor(
    r: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit quaternion, with w ≥ 0, of the rotation nearest to `r`. All NaN if `r` is not finite or its exact
    determinant is not positive, as for a mirror or zero. It is within 8 eps for a rotation of any scale, and
    otherwise that times the largest singular value over the mean of the other two.

    r (..., 3, 3) -> (..., 4)
    """
    return _from_tensor((r,), out)


_from_axis_angle = _call.Function(
    "quat.from_axis_angle",
    ufuncs.quat_from_axis_angle,
)


def from_axis_angle(
    axis: ArrayLike,
    angle: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit quaternion that turns by `angle` about `axis`, which may have any length, within 4 eps. A zero axis
    gives NaN, unless the angle is 0.

    axis (..., 3), angle (...) -> (..., 4)
    """
    return _from_axis_angle((axis, angle), out)


_from_rotation_vector = _call.Function(
    "quat.from_rotation_vector",
    ufuncs.quat_from_rotation_vector,
)


def from_rotation_vector(
    v: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit quaternion that turns about `v` by its length. The error is at most 4 eps (1 + |v|).

    v (..., 3) -> (..., 4)
    """
    return _from_rotation_vector((v,), out)


_angle = _call.Function(
    "quat.angle",
    ufuncs.quat_angle,
)


def angle(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The angle by which `q` turns, from 0 to π, within 4 eps of itself.

    q (..., 4) -> (...)
    """
    return _angle((q,), out)


_axis = _call.Function(
    "quat.axis",
    ufuncs.quat_axis,
)


def axis(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit vector about which `q` turns by its `angle`, within 2 eps. For the identity it is the x axis.

    q (..., 4) -> (..., 3)
    """
    return _axis((q,), out)


_to_rotation_vector = _call.Function(
    "quat.to_rotation_vector",
    ufuncs.quat_to_rotation_vector,
)


def to_rotation_vector(
    q: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The `axis` of `q` times its `angle`, within 8 eps of its length.

    q (..., 4) -> (..., 3)
    """
    return _to_rotation_vector((q,), out)


_between = _call.Function(
    "quat.between",
    ufuncs.quat_between,
)


def between(
    a: ArrayLike,
    b: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit quaternion of the least rotation from the direction of `a` to that of `b`, within 8 eps. Opposite
    vectors get a half turn about the `perpendicular` of `a`, as do those that miss it by an angle below about
    the smallest normal number over eps. If either is zero it is the identity.

    a (..., 3), b (..., 3) -> (..., 4)
    """
    return _between((a, b), out)


_slerp = _call.Function(
    "quat.slerp",
    ufuncs.quat_slerp,
)


def slerp(
    a: ArrayLike,
    b: ArrayLike,
    t: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The unit quaternion that is the fraction `t` of the shorter way from the rotation `a` to `b`, at a steady
    rate. It is within 8 eps for `t` from 0 to 1, and goes on past both, within 8 eps |t|.

    a (..., 4), b (..., 4), t (...) -> (..., 4)
    """
    return _slerp((a, b, t), out)


_from_euler = _call.Function(
    "quat.from_euler",
    ufuncs.quat_from_euler,
)


def from_euler(
    angles: ArrayLike,
    convention: str,
    *,
    out: Any = None,
) -> Any:
    """The unit quaternion of three turns, by `angles` in the order of `convention`, within 4 eps. It is active, as
    all the library's rotations are: Bunge's matrix g is the transpose of the `to_tensor` of #GEOM_EULER_ZXZ.

    `convention` is as scipy's: "ZXZ" is about moving axes, and "zxz" about fixed ones.

    angles (..., 3) -> (..., 4)
    """
    return _from_euler((angles, _call.euler(convention)), out)


_to_euler = _call.Function(
    "quat.to_euler",
    ufuncs.quat_to_euler,
)


def to_euler(
    q: ArrayLike,
    convention: str,
    *,
    out: Any = None,
) -> Any:
    """The angles for which `from_euler` gives the rotation of `q`, within 8 eps, also at and near gimbal lock. The
    first and the third are from −π to π. The second is from 0 to π if an axis repeats, and else from −π/2 to
    π/2. At either end of that range, within rounding, the third is 0.

    `convention` is as scipy's: "ZXZ" is about moving axes, and "zxz" about fixed ones.

    q (..., 4) -> (..., 3)
    """
    return _to_euler((q, _call.euler(convention)), out)
