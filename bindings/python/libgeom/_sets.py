"""What the searched sets share."""

from __future__ import annotations

import ctypes
import math
import weakref
from typing import Any

import numpy as np

from ._library import c_type
from ._places import HOST, Cuda, Place, dtype_of, place_of, suffix_of


class SearchedSet:
    """The C struct, which is destroyed with this. Queries go to its device, on the stream that is current then."""

    def __init__(self, stem: str, dimension: int, dtype: Any, place: Place) -> None:
        self.dtype = dtype_of(dtype)
        if self.dtype not in ("f", "d"):
            raise TypeError(f"dtype is {self.dtype}, not float32 or float64")
        self.name = stem + suffix_of(dimension, self.dtype)
        self.struct = c_type(f"geom_{self.name}")()
        self.pointer = ctypes.byref(self.struct)
        self._home = place
        self._token = place.empty((1,), bool)
        # CUDA may have shut down by the time that Python does.
        weakref.finalize(self, place.destroy, f"geom_{self.name}_destroy", self.struct).atexit = False

    def place_for(self, *queries: Any, workers: int | None = -1) -> Place:
        workers = -1 if workers is None else workers
        if workers != -1 and not (isinstance(workers, (int, np.integer)) and workers > 0):
            raise ValueError(f"workers is {workers!r}, not -1 or a count of threads")
        if isinstance(self._home, Cuda):
            return Cuda(self._token)
        if place_of(*queries) is not HOST:
            raise ValueError(f"the set is on the host, but the queries are on {place_of(*queries).name}")
        return HOST if workers == -1 else Place(int(workers))

    def points(self, place: Place, value: Any, dimension: int, name: str) -> Any:
        array = place.packed(value, self.dtype, name)
        if tuple(array.shape[-1:]) != (dimension,):
            raise ValueError(f"{name} needs the shape (..., {dimension}), but has {tuple(array.shape)}")
        return array

    def pairs(self, place: Place, first: Any, second: Any, dimension: int, names: str) -> Any:
        """Two arrays of vectors, broadcast into one of shape (..., 2, dimension)."""
        halves = [self.points(place, each, dimension, name) for each, name in zip((first, second), names.split())]
        whole = place.empty(
            (*np.broadcast_shapes(*(tuple(each.shape[:-1]) for each in halves)), 2, dimension), self.dtype
        )
        whole[..., 0, :], whole[..., 1, :] = halves
        return whole

    def lists(self, place: Place, verb: str, count: int, *question: Any, only_count: bool = False) -> tuple[Any, Any]:
        offsets = place.empty((count + 1,), np.int64)
        place.run(f"geom_batch_{self.name}_count_{verb}", *question, offsets)
        if only_count:
            return offsets, None
        indices = place.empty((int(offsets[-1]),), np.int64)
        place.run(f"geom_batch_{self.name}_{verb}", *question, offsets, indices)
        return offsets, indices


def leading(array: Any, rank: int = 1) -> tuple[tuple[int, ...], int]:
    """The shape without an element's own axes, and the count of elements."""
    shape = tuple(array.shape[: array.ndim - rank])
    return shape, math.prod(shape)
