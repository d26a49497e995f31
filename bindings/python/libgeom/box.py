# Written by `make api`.
"""The functions of `geom_box`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_merge = _call.Function(
    "box.merge",
    ufuncs.box3_merge,
    ufuncs.box2_merge,
    ufuncs.box1_merge,
)


def merge(
    a_lower: ArrayLike,
    a_upper: ArrayLike,
    b_lower: ArrayLike,
    b_upper: ArrayLike,
    *,
    out: Any = None,
) -> results.Box:
    """The smallest box that holds `a` and `b`. A NaN in either stays, on its axis, unless that box is empty.

    a_lower (..., 3), a_upper (..., 3), b_lower (..., 3), b_upper (..., 3) -> lower (..., 3), upper (..., 3)
    a_lower (..., 2), a_upper (..., 2), b_lower (..., 2), b_upper (..., 2) -> lower (..., 2), upper (..., 2)
    a_lower (..., 1), a_upper (..., 1), b_lower (..., 1), b_upper (..., 1) -> lower (..., 1), upper (..., 1)
    """
    return results.Box(*_merge((a_lower, a_upper, b_lower, b_upper), out))


_extend = _call.Function(
    "box.extend",
    ufuncs.box3_extend,
    ufuncs.box2_extend,
    ufuncs.box1_extend,
)


def extend(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> results.Box:
    """`box` grown to hold `p`, as by `merge`.

    box_lower (..., 3), box_upper (..., 3), p (..., 3) -> lower (..., 3), upper (..., 3)
    box_lower (..., 2), box_upper (..., 2), p (..., 2) -> lower (..., 2), upper (..., 2)
    box_lower (..., 1), box_upper (..., 1), p (..., 1) -> lower (..., 1), upper (..., 1)
    """
    return results.Box(*_extend((box_lower, box_upper, p), out))


_intersect = _call.Function(
    "box.intersect",
    ufuncs.box3_intersect,
    ufuncs.box2_intersect,
    ufuncs.box1_intersect,
)


def intersect(
    a_lower: ArrayLike,
    a_upper: ArrayLike,
    b_lower: ArrayLike,
    b_upper: ArrayLike,
    *,
    out: Any = None,
) -> results.Box:
    """The points that are in both `a` and `b`: the `empty` box if there are none. A NaN stays, on its axis, unless
    they are apart on another.

    a_lower (..., 3), a_upper (..., 3), b_lower (..., 3), b_upper (..., 3) -> lower (..., 3), upper (..., 3)
    a_lower (..., 2), a_upper (..., 2), b_lower (..., 2), b_upper (..., 2) -> lower (..., 2), upper (..., 2)
    a_lower (..., 1), a_upper (..., 1), b_lower (..., 1), b_upper (..., 1) -> lower (..., 1), upper (..., 1)
    """
    return results.Box(*_intersect((a_lower, a_upper, b_lower, b_upper), out))


_is_empty = _call.Function(
    "box.is_empty",
    ufuncs.box3_is_empty,
    ufuncs.box2_is_empty,
    ufuncs.box1_is_empty,
)


def is_empty(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether `box` holds no point. One with a NaN holds none.

    box_lower (..., 3), box_upper (..., 3) -> (...)
    box_lower (..., 2), box_upper (..., 2) -> (...)
    box_lower (..., 1), box_upper (..., 1) -> (...)
    """
    return _is_empty((box_lower, box_upper), out)


_contains = _call.Function(
    "box.contains",
    ufuncs.box3_contains,
    ufuncs.box2_contains,
    ufuncs.box1_contains,
)


def contains(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether `p` is in `box`, or on its surface.

    box_lower (..., 3), box_upper (..., 3), p (..., 3) -> (...)
    box_lower (..., 2), box_upper (..., 2), p (..., 2) -> (...)
    box_lower (..., 1), box_upper (..., 1), p (..., 1) -> (...)
    """
    return _contains((box_lower, box_upper, p), out)


_overlaps = _call.Function(
    "box.overlaps",
    ufuncs.box3_overlaps,
    ufuncs.box2_overlaps,
    ufuncs.box1_overlaps,
)


def overlaps(
    a_lower: ArrayLike,
    a_upper: ArrayLike,
    b_lower: ArrayLike,
    b_upper: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """Whether `a` and `b` have a point in common, if only on their surfaces.

    a_lower (..., 3), a_upper (..., 3), b_lower (..., 3), b_upper (..., 3) -> (...)
    a_lower (..., 2), a_upper (..., 2), b_lower (..., 2), b_upper (..., 2) -> (...)
    a_lower (..., 1), a_upper (..., 1), b_lower (..., 1), b_upper (..., 1) -> (...)
    """
    return _overlaps((a_lower, a_upper, b_lower, b_upper), out)


_centre = _call.Function(
    "box.centre",
    ufuncs.box3_centre,
    ufuncs.box2_centre,
    ufuncs.box1_centre,
)


def centre(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The middle of `box`, correctly rounded. It is NaN if the box is empty, and not finite on an unbounded axis.

    box_lower (..., 3), box_upper (..., 3) -> (..., 3)
    box_lower (..., 2), box_upper (..., 2) -> (..., 2)
    box_lower (..., 1), box_upper (..., 1) -> (..., 1)
    """
    return _centre((box_lower, box_upper), out)


_measure = _call.Function(
    "box.measure",
    ufuncs.box3_measure,
    ufuncs.box2_measure,
    ufuncs.box1_measure,
)


def measure(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The length, area or volume of `box`, within 3 eps: 0 if it is empty or flat, and NaN if it has a NaN.
    Nothing overflows or underflows on the way.

    box_lower (..., 3), box_upper (..., 3) -> (...)
    box_lower (..., 2), box_upper (..., 2) -> (...)
    box_lower (..., 1), box_upper (..., 1) -> (...)
    """
    return _measure((box_lower, box_upper), out)


_closest_point = _call.Function(
    "box.closest_point",
    ufuncs.box3_closest_point,
    ufuncs.box2_closest_point,
    ufuncs.box1_closest_point,
)


def closest_point(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The point of `box` that is nearest to `p`, exactly, or NaN if the box is empty.

    box_lower (..., 3), box_upper (..., 3), p (..., 3) -> (..., 3)
    box_lower (..., 2), box_upper (..., 2), p (..., 2) -> (..., 2)
    box_lower (..., 1), box_upper (..., 1), p (..., 1) -> (..., 1)
    """
    return _closest_point((box_lower, box_upper, p), out)


_distance = _call.Function(
    "box.distance",
    ufuncs.box3_distance,
    ufuncs.box2_distance,
    ufuncs.box1_distance,
)


def distance(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The distance from `p` to `box`, within 3 eps: 0 inside it, and ∞ if it is empty. A NaN gives NaN, unless it
    is in a box that is empty on another axis. An infinite `p` gives ∞ or NaN.

    box_lower (..., 3), box_upper (..., 3), p (..., 3) -> (...)
    box_lower (..., 2), box_upper (..., 2), p (..., 2) -> (...)
    box_lower (..., 1), box_upper (..., 1), p (..., 1) -> (...)
    """
    return _distance((box_lower, box_upper, p), out)


_transform = _call.Function(
    "box.transform",
    ufuncs.box3_transform,
    ufuncs.box2_transform,
    ufuncs.box1_transform,
)


def transform(
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    map_linear: ArrayLike,
    map_translation: ArrayLike,
    *,
    out: Any = None,
) -> results.Box:
    """The smallest box around the image of `box` under `map`. It holds the image of each of its points as
    `apply_point` rounds it with contraction off. An empty box stays empty, an unbounded one is allowed, and one
    with a NaN gives all NaN.

    box_lower (..., 3), box_upper (..., 3), map_linear (..., 3, 3), map_translation (..., 3) -> lower (..., 3),
        upper (..., 3)
    box_lower (..., 2), box_upper (..., 2), map_linear (..., 2, 2), map_translation (..., 2) -> lower (..., 2),
        upper (..., 2)
    box_lower (..., 1), box_upper (..., 1), map_linear (..., 1, 1), map_translation (..., 1) -> lower (..., 1),
        upper (..., 1)
    """
    return results.Box(*_transform((box_lower, box_upper, map_linear, map_translation), out))
