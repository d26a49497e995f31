"""A stand-in for scipy.spatial.KDTree."""

from __future__ import annotations

import ctypes
import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from ._library import c_type, function
from ._places import Cuda, Place, number, place_of
from ._sets import SearchedSet, leading
from .cloud import bounds


def _check_metric(p: float, eps: float) -> None:
    if p != 2:
        raise ValueError(f"p={p!r} is not supported: distances are Euclidean")
    if not eps >= 0:
        raise ValueError(f"eps={eps!r} is negative")


class KDTree:
    """Exact neighbours among points of 1 to 3 dimensions. Ties go to the lowest index.

    It has scipy's `query` and `query_ball_point`, whose answers are exact whatever `eps` allows, and which use all
    threads unless `workers` is given. It works in `dtype`. As in scipy, pickling reads
    `data`, so give `copy_data` if that will change. With a `boxsize`, space
    repeats on each axis where that is positive. A tree of a CUDA array lives on its device.
    """

    def __init__(
        self,
        data: ArrayLike,
        leafsize: None = None,
        compact_nodes: None = None,
        copy_data: bool = False,
        balanced_tree: None = None,
        boxsize: ArrayLike | None = None,
        *,
        dtype: DTypeLike = np.float64,
    ) -> None:
        for name, value in (("leafsize", leafsize), ("compact_nodes", compact_nodes), ("balanced_tree", balanced_tree)):
            if value is not None:
                raise TypeError(f"{name} is not supported: the tree has one shape, so leave it out")
        place = place_of(data)
        array = place.array(data)
        if array.ndim != 2 or not 1 <= array.shape[1] <= 3:
            raise ValueError(f"data needs the shape (n, m) for m up to 3, but has {tuple(array.shape)}")
        self.n, self.m = map(int, array.shape)
        self._dimension = max(self.m, 2)
        self._set = cloud = SearchedSet("cloud", self._dimension, dtype, place)
        self.data = place.packed(array, cloud.dtype, "data")
        if copy_data and self.data is array:
            self.data = array * 1
        self.boxsize = None if boxsize is None else np.array(np.broadcast_to(boxsize, self.m), float)
        points = self._points(place, self.data, "data")
        if self.boxsize is None:
            place.run(f"geom_{cloud.name}_create", self.n, points, cloud.pointer)
        else:
            place.run(f"geom_{cloud.name}_create_periodic", self.n, points, self._cell(self.boxsize), cloud.pointer)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.data, self.boxsize, self._set.dtype)

    @property
    def mins(self) -> Any:
        """The least of `data` on each axis."""
        return bounds(self.data)[0]

    @property
    def maxes(self) -> Any:
        """The greatest of `data` on each axis."""
        return bounds(self.data)[1]

    def _cell(self, sides: Any) -> Any:
        if not (sides >= 0).all():
            raise ValueError(f"boxsize is {sides.tolist()}, but no side may be negative")
        cell = c_type(f"geom_box{self._set.name[-2:]}")()
        for axis, side in enumerate([*sides, 0][: self._dimension]):
            cell.lower.c[axis], cell.upper.c[axis] = (0, side) if 0 < side < math.inf else (-math.inf, math.inf)
        return cell

    def _points(self, place: Place, value: Any, name: str) -> Any:
        points = self._set.points(place, [value] if np.isscalar(value) else value, self.m, name)
        if not isinstance(place, Cuda) and not np.isfinite(points).all():  # on a GPU, this would wait for the stream
            raise ValueError(f"{name} is not all finite as {self._set.dtype}")
        return self._set.pairs(place, points, [0], 1, "x x")[..., 0] if self.m == 1 else points

    def query(
        self,
        x: ArrayLike,
        k: Any = 1,
        eps: float = 0,
        p: float = 2,
        distance_upper_bound: float = math.inf,
        workers: int = -1,
    ) -> tuple[Any, Any]:
        """The distances to the `k` nearest points that are closer than the bound, and their indices.

        `k` may list ranks, from 1. A missing neighbour has the distance inf and the index `n`.
        """
        _check_metric(p, eps)
        ranks = np.asarray(k)
        if ranks.dtype.kind == "f" and (ranks % 1 == 0).all():
            ranks = ranks.astype(np.int64)
        if ranks.dtype.kind not in "iu" or ranks.ndim > 1 or ranks.size == 0 or ranks.min() < 1:
            raise ValueError(f"k={k!r} is neither a count from 1 nor a list of such ranks")
        distance_upper_bound = number("distance_upper_bound", distance_upper_bound)
        if math.isnan(distance_upper_bound):
            raise ValueError("distance_upper_bound is NaN")
        cloud, most = self._set, int(ranks.max())
        place = cloud.place_for(x, workers=workers)
        points = self._points(place, x, "x")
        shape, count = leading(points)
        distances, indices = place.empty((*shape, most), cloud.dtype), place.empty((*shape, most), np.int64)

        radius = max(distance_upper_bound, 0)
        if radius < math.inf:  # the library's radius is inclusive
            near = cloud.dtype.type(min(radius, float(np.finfo(cloud.dtype).max)))
            radius = float(near if float(near) < radius else np.nextafter(near, cloud.dtype.type(0)))
        place.run(f"geom_batch_{cloud.name}_nearest", count, cloud.pointer, points, most, radius, indices, distances)
        if distance_upper_bound <= 0:
            distances[...], indices[...] = math.inf, -1
        if radius < math.inf or most > self.n or isinstance(place, Cuda):
            indices %= self.n + 1  # -1 becomes n

        if ranks.ndim == 1:
            return distances[..., (ranks - 1).tolist()], indices[..., (ranks - 1).tolist()]
        if most == 1 and shape == () and not isinstance(place, Cuda):
            return float(distances[0]), int(indices[0])
        return (distances[..., 0], indices[..., 0]) if most == 1 else (distances, indices)

    def query_ball_arrays(self, x: ArrayLike, r: float, *, workers: int = -1) -> tuple[Any, Any]:
        """The lists of `query_ball_point` in two arrays: that of point i is `indices[offsets[i]:offsets[i + 1]]`.

        It gives the offsets and the indices, and makes no Python lists, so it is quicker, and suits CUDA arrays.
        """
        place = self._set.place_for(x, workers=workers)
        points = self._points(place, x, "x")
        count = leading(points)[1]
        return self._set.lists(place, "within", count, count, self._set.pointer, points, number("r", r))

    def _one_by_one(self, points: Any, radii: Any, only_count: bool) -> tuple[Any, Any]:
        cloud = self._set
        within, point = function(f"geom_{cloud.name}_within"), c_type(f"geom_point{cloud.name[-2:]}")
        room = (ctypes.c_int64 * (0 if only_count else self.n))()
        offsets, indices = [0], list[int]()
        for each, radius in zip((point * len(radii)).from_buffer_copy(points.tobytes()), radii.tolist()):
            found = within(cloud.pointer, each, radius, len(room), room)
            offsets.append(offsets[-1] + found)
            indices += room[:found]
        return np.array(offsets), np.array(indices, np.int64)

    def query_ball_point(
        self,
        x: ArrayLike,
        r: ArrayLike,
        p: float = 2.0,
        eps: float = 0,
        workers: int = -1,
        return_sorted: bool | None = None,
        return_length: bool = False,
    ) -> Any:
        """The indices of the points at most `r` from each of `x`: a list, or an array of lists, or their lengths."""
        _check_metric(p, eps)
        cloud = self._set
        place = cloud.place_for(x, workers=workers)
        if isinstance(place, Cuda):
            raise TypeError("query_ball_point makes Python lists: on CUDA, use query_ball_arrays")
        points, radii = self._points(place, x, "x"), np.asarray(r, float)
        shape, count = leading(points)
        if not (radii >= 0).all():
            raise ValueError("r is negative or NaN")
        if radii.ndim == 0:
            question = (count, cloud.pointer, points, float(radii))
            offsets, indices = cloud.lists(place, "within", count, *question, only_count=return_length)
        else:
            offsets, indices = self._one_by_one(points, np.broadcast_to(radii, shape).ravel(), return_length)
        if return_length:
            return np.diff(offsets).reshape(shape)[()]

        flat, ends = indices.tolist(), offsets.tolist()
        lists = np.fromiter((flat[start:end] for start, end in zip(ends, ends[1:])), object, count)
        if return_sorted or return_sorted is None:
            for each in lists:
                each.sort()
        return lists.reshape(shape)[()]


def _restored(data: Any, boxsize: Any, dtype: DTypeLike) -> KDTree:
    return KDTree(data, boxsize=boxsize, dtype=dtype)
