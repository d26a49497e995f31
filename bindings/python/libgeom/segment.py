# Written by `make api`.
"""The functions of `geom_segment`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, ufuncs

_closest_point = _call.Function(
    "segment.closest_point",
    ufuncs.segment3_closest_point,
    ufuncs.segment2_closest_point,
    ufuncs.segment1_closest_point,
)


def closest_point(
    segment: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The point of `segment` that is nearest to `p`; an end is exact. Besides its own rounding, it errs by at most
    8 eps of the greatest distance among the three points. NaN if one of them is not finite.

    segment (..., 2, 3), p (..., 3) -> (..., 3)
    segment (..., 2, 2), p (..., 2) -> (..., 2)
    segment (..., 2, 1), p (..., 1) -> (..., 1)
    """
    return _closest_point((segment, p), out)


_distance = _call.Function(
    "segment.distance",
    ufuncs.segment3_distance,
    ufuncs.segment2_distance,
    ufuncs.segment1_distance,
)


def distance(
    segment: ArrayLike,
    p: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The distance from `p` to `segment`, within 8 eps of the greatest distance among the three points, however
    far they are from the origin. It is 0 at an end, and NaN if one of them is not finite.

    segment (..., 2, 3), p (..., 3) -> (...)
    segment (..., 2, 2), p (..., 2) -> (...)
    segment (..., 2, 1), p (..., 1) -> (...)
    """
    return _distance((segment, p), out)


_closest_points = _call.Function(
    "segment.closest_points",
    ufuncs.segment3_closest_points,
    ufuncs.segment2_closest_points,
    ufuncs.segment1_closest_points,
)


def closest_points(
    first: ArrayLike,
    second: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """A shortest segment from `first` to `second`, whose `vertex[0]` is on `first`. Parallel segments may have
    many. Besides the rounding of its ends, its length errs by at most 16 eps of the greatest distance among the
    four points. Segments that share an end give that point twice.

    first (..., 2, 3), second (..., 2, 3) -> (..., 2, 3)
    first (..., 2, 2), second (..., 2, 2) -> (..., 2, 2)
    first (..., 2, 1), second (..., 2, 1) -> (..., 2, 1)
    """
    return _closest_points((first, second), out)
