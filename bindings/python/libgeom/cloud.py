"""Sums and fits over a whole cloud of points, of shape (n, dimension). They lose nothing far from the origin."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._places import place_of, real_type, suffix_of


class Motion(NamedTuple):
    rotation: Any
    translation: Any


class Planes(NamedTuple):
    centre: Any
    normal: Any
    values: Any


class _Clouds:
    """Arrays of points of one shape, in one precision."""

    def __init__(self, dimensions: tuple[int, ...], **named: Any) -> None:
        self.place = place = place_of(*named.values())
        self.real = real_type(*(place.view(place.array(each)).dtype for each in named.values()))
        self.arrays = [place.packed(each, self.real, name) for name, each in named.items()]
        shapes = [tuple(each.shape) for each in self.arrays]
        if len(set(shapes)) > 1 or len(shapes[0]) != 2 or shapes[0][1] not in dimensions:
            wanted = " or ".join(f"(n, {each})" for each in dimensions)
            raise ValueError(f"the shape of {', '.join(named)} must be {wanted}, not {', '.join(map(str, shapes))}")
        self.count, self.dimension = shapes[0]

    def run(self, verb: str, shape: tuple[int, ...], *arguments: Any) -> Any:
        result = self.place.empty(shape, self.real)
        self.place.run(f"geom_batch_point{suffix_of(self.dimension, self.real)}_{verb}", *arguments, result)
        return result

    def fit(self, verb: str, weights: ArrayLike | None) -> Motion:
        array = None if weights is None else self.place.packed(weights, self.real, "weights")
        if array is not None and tuple(array.shape) != (self.count,):
            raise ValueError(f"weights needs the shape ({self.count},), but has {tuple(array.shape)}")
        rows = self.run(verb, (self.dimension + 1, self.dimension), self.count, *self.arrays, array)
        return Motion(rows[:-1], rows[-1])


def bounds(points: ArrayLike) -> Any:
    """The lowest and the highest corner, as two rows."""
    given = _Clouds((1, 2, 3), points=points)
    return given.run("bounds", (2, given.dimension), given.count, *given.arrays)


def centroid(points: ArrayLike) -> Any:
    """The mean, which is NaN if there are no points."""
    given = _Clouds((1, 2, 3), points=points)
    return given.run("centroid", (given.dimension,), given.count, *given.arrays)


def covariance(points: ArrayLike) -> Any:
    """The covariance about the centroid, divided by n."""
    given = _Clouds((1, 2, 3), points=points)
    n = given.dimension
    stored = given.run("covariance", (n * (n + 1) // 2,), given.count, *given.arrays)
    return stored[[i if i == j else n - 1 + i + j for i in range(n) for j in range(n)]].reshape(n, n)


def rigid_fit(source: ArrayLike, target: ArrayLike, weights: ArrayLike | None = None) -> Motion:
    """The motion for which `source @ rotation.T + translation` is nearest to `target`. It is never a reflection."""
    return _Clouds((1, 2, 3), source=source, target=target).fit("rigid_fit", weights)


def rigid_fit_planes(
    source: ArrayLike, target: ArrayLike, normals: ArrayLike, weights: ArrayLike | None = None
) -> Motion:
    """One step of moving each of `source` towards the plane through its `target`, across its unit normal."""
    return _Clouds((3,), source=source, target=target, normals=normals).fit("rigid_fit_planes", weights)


def fit_planes(points: ArrayLike, neighbours: ArrayLike) -> Planes:
    """The plane through each list of `neighbours`, of shape (..., k), and the variances along its axes, ascending.

    The lists of `KDTree.query` suit it, as the indices n and -1 are passed over.
    """
    given = _Clouds((2, 3), points=points)
    lists = given.place.packed(neighbours, np.int64, "neighbours") * 1
    if lists.ndim == 0:
        raise ValueError("neighbours needs the shape (..., k), but has ()")
    lists[lists == given.count] = -1
    shape = tuple(lists.shape[:-1])
    arguments = (int(np.prod(shape)), given.count, *given.arrays, lists.shape[-1], lists)
    planes = given.run("fit_plane", (*shape, 3, given.dimension), *arguments)
    return Planes(planes[..., 0, :], planes[..., 1, :], planes[..., 2, :])
