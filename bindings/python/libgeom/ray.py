# Written by `make api`.
"""The functions of `geom_ray`, over arrays. `help(libgeom)` has the rules for all."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _call, results, ufuncs

_at = _call.Function(
    "ray.at",
    ufuncs.ray3_at,
    ufuncs.ray2_at,
    ufuncs.ray1_at,
)


def at(
    ray_origin: ArrayLike,
    ray_direction: ArrayLike,
    t: ArrayLike,
    *,
    out: Any = None,
) -> Any:
    """The point of `ray` at `t`.

    ray_origin (..., 3), ray_direction (..., 3), t (...) -> (..., 3)
    ray_origin (..., 2), ray_direction (..., 2), t (...) -> (..., 2)
    ray_origin (..., 1), ray_direction (..., 1), t (...) -> (..., 1)
    """
    return _at((ray_origin, ray_direction, t), out)


_hit_box = _call.Function(
    "ray.hit_box",
    ufuncs.ray3_hit_box,
    ufuncs.ray2_hit_box,
    ufuncs.ray1_hit_box,
)


def hit_box(
    ray_origin: ArrayLike,
    ray_direction: ArrayLike,
    box_lower: ArrayLike,
    box_upper: ArrayLike,
    *,
    out: Any = None,
) -> results.Passage:
    """Where `ray` is in `box`, which may be flat or unbounded. Each t is within 2 eps of itself. A ray that
    touches the box is never missed, even one that runs in a face's plane. One that passes it by a rounding
    error, or where t overflows or underflows, may count as a hit. A direction of zero hits if the origin is
    inside, and never leaves.

    ray_origin (..., 3), ray_direction (..., 3), box_lower (..., 3), box_upper (..., 3) -> hit (...), enter
        (...), exit (...)
    ray_origin (..., 2), ray_direction (..., 2), box_lower (..., 2), box_upper (..., 2) -> hit (...), enter
        (...), exit (...)
    ray_origin (..., 1), ray_direction (..., 1), box_lower (..., 1), box_upper (..., 1) -> hit (...), enter
        (...), exit (...)
    """
    return results.Passage(*_hit_box((ray_origin, ray_direction, box_lower, box_upper), out))


_hit_sphere = _call.Function(
    "ray.hit_sphere",
    ufuncs.ray3_hit_sphere,
    ufuncs.ray2_hit_sphere,
)


def hit_sphere(
    ray_origin: ArrayLike,
    ray_direction: ArrayLike,
    centre: ArrayLike,
    radius: ArrayLike,
    *,
    out: Any = None,
) -> results.Passage:
    """Where `ray` is in the solid sphere, or in 2D the disc, of this `centre` and `radius`. The result is that for
    a radius within 8 eps (radius + eps d) of this one, where d is the distance to the centre, with each point
    then moved along the ray by at most 8 eps (d + radius). So a small, far sphere keeps its outline. A negative
    radius, or any number that is not finite, is a miss. A direction of zero hits if the origin is inside.

    ray_origin (..., 3), ray_direction (..., 3), centre (..., 3), radius (...) -> hit (...), enter (...), exit
        (...)
    ray_origin (..., 2), ray_direction (..., 2), centre (..., 2), radius (...) -> hit (...), enter (...), exit
        (...)
    """
    return results.Passage(*_hit_sphere((ray_origin, ray_direction, centre, radius), out))


_hit_triangle = _call.Function(
    "ray.hit_triangle",
    ufuncs.ray3_hit_triangle,
)


def hit_triangle(
    ray_origin: ArrayLike,
    ray_direction: ArrayLike,
    triangle: ArrayLike,
    *,
    out: Any = None,
) -> results.Hit:
    """Where `ray` meets `triangle`, from either side. Whether it does is decided exactly, edges and vertices
    included, so no ray slips through a closed mesh, at any scale. A ray in the triangle's plane misses, as does
    any ray if the triangle is flat. With L the longest edge, d the distance to the triangle, and A its area as
    the ray sees it, u and v err by at most 16 eps L (d + L) / A. The point at t errs by L times that, plus the
    rounding of t.

    ray_origin (..., 3), ray_direction (..., 3), triangle (..., 3, 3) -> hit (...), t (...), u (...), v (...)
    """
    return results.Hit(*_hit_triangle((ray_origin, ray_direction, triangle), out))
