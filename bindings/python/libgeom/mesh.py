"""Searches on triangle meshes, and among boxes."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._places import number, place_of, real_type
from ._sets import SearchedSet, leading


class Closest(NamedTuple):
    faces: Any
    points: Any


class Hits(NamedTuple):
    faces: Any
    t: Any
    u: Any
    v: Any


def _range(t_min: float, t_max: float) -> tuple[float, float]:
    return number("t_min", t_min), number("t_max", t_max)


class Mesh:
    """Triangles in 3D: `vertices` of shape (n, 3), and `faces` of shape (m, 3), which index them from 0.

    It works in float32 if the vertices are, and otherwise in float64. Each answer is that of a loop over all the
    faces, with ties going to the lowest index. Where there is none, the face is -1. A mesh of CUDA arrays lives on
    their device.
    """

    def __init__(self, vertices: ArrayLike, faces: ArrayLike) -> None:
        place = place_of(vertices, faces)
        self._set = mesh = SearchedSet("mesh", 3, real_type(place.view(place.array(vertices)).dtype), place)
        self.vertices, self.faces = (
            place.packed(vertices, mesh.dtype, "vertices"),
            place.packed(faces, np.int64, "faces"),
        )
        for name, array in (("vertices", self.vertices), ("faces", self.faces)):
            if tuple(array.shape[1:]) != (3,):
                raise ValueError(f"{name} needs the shape (n, 3), but has {tuple(array.shape)}")
        place.run(
            f"geom_{mesh.name}_create", len(self.faces), len(self.vertices), self.vertices, self.faces, mesh.pointer
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Mesh, (self.vertices, self.faces)

    @property
    def open_edges(self) -> int:
        """How many edges have none that runs against them. A closed mesh has 0."""
        return int(self._set.struct.open_edges)

    def closest_point(self, points: ArrayLike, radius: float = math.inf) -> Closest:
        """For `points` of shape (..., 3), the nearest face that is within `radius`, and the nearest point on it."""
        mesh, place = self._set, self._set.place_for(points)
        queries = mesh.points(place, points, 3, "points")
        shape, count = leading(queries)
        result = Closest(place.empty(shape, np.int64), place.empty((*shape, 3), mesh.dtype))
        place.run(
            f"geom_batch_{mesh.name}_closest_point", count, mesh.pointer, queries, number("radius", radius), *result
        )
        return result

    def first_hit(self, origins: ArrayLike, directions: ArrayLike, t_min: float = 0, t_max: float = math.inf) -> Hits:
        """Where each ray first meets the mesh, at `origin + t * direction`. No ray slips between faces.

        `u` and `v` are the weights of the face's second and third vertices. A miss has a t of inf.
        """
        mesh, place = self._set, self._set.place_for(origins, directions)
        rays = mesh.pairs(place, origins, directions, 3, "origins directions")
        shape, count = leading(rays, 2)
        faces, hits = place.empty(shape, np.int64), place.empty((*shape, 4), mesh.dtype)
        place.run(f"geom_batch_{mesh.name}_first_hit", count, mesh.pointer, rays, *_range(t_min, t_max), faces, hits)
        return Hits(faces, hits[..., 1], hits[..., 2], hits[..., 3])

    def any_hit(self, origins: ArrayLike, directions: ArrayLike, t_min: float = 0, t_max: float = math.inf) -> Any:
        """Whether each ray meets the mesh."""
        mesh, place = self._set, self._set.place_for(origins, directions)
        rays = mesh.pairs(place, origins, directions, 3, "origins directions")
        shape, count = leading(rays, 2)
        results = place.empty(shape, bool)
        place.run(f"geom_batch_{mesh.name}_any_hit", count, mesh.pointer, rays, *_range(t_min, t_max), results)
        return results

    def winding_number(self, points: ArrayLike) -> Any:
        """1 inside a surface whose normals point out, and 0 outside. For an open mesh it is within 0.01."""
        return self._measure("winding_number", points)

    def signed_distance(self, points: ArrayLike) -> Any:
        """The distance to the mesh, which is negative where the winding number's size is above 1/2."""
        return self._measure("signed_distance", points)

    def _measure(self, verb: str, points: ArrayLike) -> Any:
        mesh, place = self._set, self._set.place_for(points)
        queries = mesh.points(place, points, 3, "points")
        shape, count = leading(queries)
        values = place.empty(shape, mesh.dtype)
        place.run(f"geom_batch_{mesh.name}_{verb}", count, mesh.pointer, queries, values)
        return values


class Boxes:
    """Boxes along the axes, from corners of shape (n, 2) or (n, 3). Those that touch overlap.

    Each search gives offsets and indices: list i is `indices[offsets[i]:offsets[i + 1]]`.
    """

    def __init__(self, lower: ArrayLike, upper: ArrayLike) -> None:
        place = place_of(lower, upper)
        self.lower, self.upper = place.array(lower), place.array(upper)
        shape = tuple(self.lower.shape)
        if shape[1:] not in ((2,), (3,)) or tuple(self.upper.shape) != shape:
            raise ValueError(f"both corners need (n, 2) or (n, 3), but have {shape} and {tuple(self.upper.shape)}")
        real = real_type(place.view(self.lower).dtype, place.view(self.upper).dtype)
        self._set = boxes = SearchedSet("boxes", shape[1], real, place)
        corners = boxes.pairs(place, self.lower, self.upper, shape[1], "lower upper")
        place.run(f"geom_{boxes.name}_create", shape[0], corners, boxes.pointer)

    def __reduce__(self) -> tuple[Any, ...]:
        return Boxes, (self.lower, self.upper)

    def overlaps(self, lower: ArrayLike, upper: ArrayLike) -> tuple[Any, Any]:
        """For each of these boxes, the set's that overlap it."""
        boxes, place = self._set, self._set.place_for(lower, upper)
        queries = boxes.pairs(place, lower, upper, self.lower.shape[1], "lower upper")
        count = leading(queries, 2)[1]
        return boxes.lists(place, "overlaps", count, count, boxes.pointer, queries)

    def pairs(self) -> tuple[Any, Any]:
        """For each of the set's boxes, those of a higher index that overlap it."""
        return self._set.lists(self._set.place_for(), "pairs", len(self.lower), self._set.pointer)
