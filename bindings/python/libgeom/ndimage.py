"""Stand-ins for scipy.ndimage's interpolation, on 1 to 3 axes, with orders 0, 1 and 3."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._declarations import CONSTANTS
from ._library import SYMBOLS, c_type
from ._places import HOST, Place, View, dtype_of, place_of, real_type, suffix_of

_NONE, _CUT, _WRAP, _MIRROR, _REFLECT, _GRID_WRAP = range(6)

# The field's boundary, and what first becomes of a coordinate past the end nodes: for order 0, and for the others.
_MODES = {
    "constant": ("MIRROR_NODE", _CUT, _CUT),
    "grid-constant": ("BORDER", _NONE, _NONE),
    "nearest": ("CLAMP", _NONE, _NONE),
    "mirror": ("MIRROR_NODE", _MIRROR, _NONE),
    "reflect": ("MIRROR", _REFLECT, _NONE),
    "grid-mirror": ("MIRROR", _REFLECT, _NONE),
    "wrap": ("MIRROR_NODE", _WRAP, _WRAP),
    "grid-wrap": ("WRAP", _GRID_WRAP, _NONE),
}


class _Locate(ctypes.Structure):
    _fields_ = (
        ("coordinates", ctypes.c_void_p * 3),
        ("matrix", ctypes.c_double * 3 * 3),
        ("offset", ctypes.c_double * 3),
        ("zoom", ctypes.c_double * 3),
        ("output_shape", ctypes.c_int64 * 3),
        ("size", ctypes.c_int64 * 3),
        *((name, ctypes.c_int64) for name in ("first", "count", "run")),
        ("points", ctypes.c_void_p),
        ("is_cut", ctypes.c_void_p),
        *((name, ctypes.c_int) for name in ("dimension", "fold")),
        *((name, ctypes.c_bool) for name in ("is_float", "is_nearest")),
    )


class _Finish(ctypes.Structure):
    _fields_ = (
        ("values", ctypes.c_void_p),
        ("is_cut", ctypes.c_void_p),
        *((name, ctypes.c_double) for name in ("constant", "lowest", "highest")),
        *((name, ctypes.c_bool) for name in ("is_float", "is_integer", "is_truncated")),
    )


_STEP = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)
_locate, _finish = _STEP(("libgeom_locate", SYMBOLS)), _STEP(("libgeom_finish", SYMBOLS))


class _Method(NamedTuple):
    order: int
    mode: str
    cval: float
    prefilter: bool


class _Map(NamedTuple):
    """Coordinates are `zoom * (offset + matrix @ index)`, which rounds as scipy does."""

    matrix: Any
    offset: Any
    zoom: Any


def _checked_input(place: Place, given: Any, order: int, mode: str) -> Any:
    image = place.array(given)
    if order not in (0, 1, 3):
        raise ValueError(f"order={order!r} is not supported: libgeom has 0, 1 and 3")
    if mode not in _MODES:
        raise ValueError(f"mode={mode!r} is not one of {', '.join(_MODES)}")
    if not 1 <= image.ndim <= 3:
        raise ValueError(f"input needs 1 to 3 axes, but has the shape {tuple(image.shape)}")
    return image


def _output(place: Place, output: Any, image: Any, shape: tuple[int, ...]) -> Any:
    if output is None:
        output = place.empty(shape, place.view(image).dtype.newbyteorder("="))
    elif isinstance(output, (type, str)) or type(output).__name__ == "dtype" or isinstance(output, np.dtype):
        output = place.empty(shape, dtype_of(output))
    elif not isinstance(output, np.ndarray) and place.array(output) is not output:
        raise TypeError(f"output is neither a dtype nor an array on {place.name}")
    elif isinstance(output, np.ndarray) and not (place is HOST and output.flags.writeable):
        raise ValueError(f"output is not a writable array on {place.name}")
    if tuple(output.shape) != shape:
        raise ValueError(f"output has the shape {tuple(output.shape)}, not {shape}")
    return output


@contextmanager
def _sampler(place: Place, data: View, axes: list[int], method: _Method) -> Iterator[tuple[Any, ...]]:
    """The name of the batch, and its arguments before the points."""
    suffix = suffix_of(len(axes), data.dtype)
    field = c_type(f"geom_field{suffix}")(data=data.address, components=1, border=method.cval)
    for k, axis in enumerate(axes):
        field.size[k], field.stride[k] = data.shape[axis], data.strides[axis] // data.dtype.itemsize
        field.boundary[k] = CONSTANTS["GEOM_BOUNDARY_" + _MODES[method.mode][0]]
        field.world_to_index.c[k][k] = 1
    if method.order < 3 or not method.prefilter:
        name = {0: "NEAREST", 1: "LINEAR", 3: "CUBIC"}[method.order]
        yield f"geom_batch_field{suffix}_sample", ctypes.byref(field), CONSTANTS["GEOM_FILTER_" + name]
        return
    if method.mode == "grid-constant" and not math.isfinite(method.cval):
        raise ValueError(f"cval={method.cval} would spread over the whole of a spline: use mode='constant'")
    spline = c_type(f"geom_spline{suffix}")()
    place.run(f"geom_spline{suffix}_create", ctypes.byref(field), ctypes.byref(spline))
    try:
        yield f"geom_batch_spline{suffix}_sample", ctypes.byref(spline)
    finally:
        place.run(f"geom_spline{suffix}_destroy", ctypes.byref(spline))


def _finishing(output: np.dtype[Any], real: np.dtype[Any], cval: float) -> _Finish:
    job = _Finish(constant=cval, is_float=real == "f", is_integer=output.kind in "biu", is_truncated=output.kind == "b")
    if output.kind in "iu":
        limits = np.iinfo(output)
        highest = float(limits.max)
        job.lowest, job.highest = limits.min, highest if highest <= limits.max else math.nextafter(highest, 0)
    else:
        job.lowest, job.highest = -1, 1
    return job


def _locating(data: View, axes: list[int], where: View | _Map, shape: tuple[int, ...], method: _Method) -> _Locate:
    job = _Locate(dimension=len(axes), is_float=data.dtype == "f", is_nearest=method.order == 0)
    job.fold = _MODES[method.mode][1 if method.order == 0 else 2]
    for k, axis in enumerate(axes):
        job.size[k] = data.shape[axis]
        if isinstance(where, View):
            job.coordinates[k] = where.address + axis * where.strides[0]
        else:
            job.matrix[k][3 - len(shape) :], job.offset[k] = list(where.matrix[axis]), where.offset[axis]
            job.output_shape[:], job.zoom[k] = (1, 1, *shape)[-3:], where.zoom[axis]
    return job


def _interpolate(place: Place, image: Any, where: Any, output: Any, method: _Method) -> None:
    given, result = place.view(image), place.view(output)
    count = math.prod(result.shape)
    if given.dtype.kind == "c":
        if result.dtype.kind != "c":
            raise TypeError(f"input is complex, but output has the type {result.dtype}")
        _interpolate(place, image.real, where, output.real, method._replace(cval=method.cval.real))
        _interpolate(place, image.imag, where, output.imag, method._replace(cval=method.cval.imag))
        return
    if count == 0:
        return
    if 0 in given.shape:
        raise ValueError(f"input has no samples: its shape is {given.shape}")

    # A float can't hold a double's coordinates, nor every index of a very long axis.
    is_exact = not isinstance(where, _Map) and max(given.shape) <= 2**24
    real = real_type(given.dtype, result.dtype, place.view(where).dtype) if is_exact else np.dtype("d")
    if given.dtype != real or any(stride % real.itemsize for stride in given.strides):
        image = place.packed(image, real, "input")
    where = where if isinstance(where, _Map) else place.packed(where, real, "coordinates")
    data, seen = place.view(image), where if isinstance(where, _Map) else place.view(where)
    is_apart = not (result.overlaps(data) or isinstance(seen, View) and result.overlaps(seen))
    is_direct = result.dtype == real and result.is_packed and result.address % real.itemsize == 0 and is_apart
    values = output if is_direct else place.empty(result.shape, real)

    # A field is quickest if its first axis varies fastest.
    axes = sorted(range(len(data.shape)), key=lambda axis: abs(data.strides[axis]))
    at_once = min(count, 2**16 if place is HOST else 2**22)
    points, is_cut = place.empty((at_once, len(axes)), real), place.empty((at_once,), bool)
    locating, finishing = _locating(data, axes, seen, result.shape, method), _finishing(result.dtype, real, method.cval)
    locating.points, locating.run = place.view(points).address, 256 if place is HOST else 1
    locating.is_cut = finishing.is_cut = place.view(is_cut).address
    start = place.view(values).address
    with _sampler(place, data, axes, method) as (batch, *sampled):
        for first in range(0, count, at_once):
            n, locating.first, finishing.values = min(at_once, count - first), first, start + first * real.itemsize
            place.submit(_locate, n, ctypes.byref(locating))
            place.run(batch, n, *sampled, locating.points, finishing.values)
            # Only the host can look at the flags without a wait.
            may_be_cut = locating.fold == _CUT and (place is not HOST or is_cut[:n].any())
            if may_be_cut or finishing.is_integer:
                place.submit(_finish, n, ctypes.byref(finishing))
    if not is_direct:
        output[...] = values


def map_coordinates(
    input: ArrayLike,
    coordinates: ArrayLike,
    output: Any = None,
    order: int = 3,
    mode: str = "constant",
    cval: float = 0.0,
    prefilter: bool = True,
) -> Any:
    """`input` at `coordinates`, whose first axis has one entry for each of its axes. The arguments are scipy's.

    It works in float32 if the input, the coordinates and the output all are, and otherwise in float64.
    """
    place = place_of(input, coordinates)
    image, where = _checked_input(place, input, order, mode), place.array(coordinates)
    if where.ndim < 2 or where.shape[0] != image.ndim:
        raise ValueError(f"coordinates needs the shape ({image.ndim}, n, ...), but has {tuple(where.shape)}")
    output = _output(place, output, image, tuple(where.shape[1:]))
    _interpolate(place, image, where, output, _Method(order, mode, cval, prefilter))
    return output


def _map_of(matrix: Any, offset: Any, axes: int, output_axes: int) -> _Map:
    matrix, offset = (np.array(each.tolist() if hasattr(each, "tolist") else each, float) for each in (matrix, offset))
    if matrix.shape in ((axes, axes + 1), (axes + 1, axes + 1)) and output_axes == axes:
        if matrix.shape[0] > axes and list(matrix[axes]) != [0] * axes + [1]:
            raise ValueError(f"a homogeneous matrix ends with the row {[0] * axes + [1]}, not {matrix[axes].tolist()}")
        matrix, offset = matrix[:axes, :axes], matrix[:axes, axes]
    if offset.shape not in ((), (axes,)):
        raise ValueError(f"offset needs one number or {axes}, but has the shape {offset.shape}")
    if not (matrix.shape == (axes, output_axes) or matrix.shape == (axes,) == (output_axes,)):
        raise ValueError(f"matrix has the shape {matrix.shape}, but must take {output_axes} axes to {axes}")
    offset = np.broadcast_to(offset, axes)
    if matrix.ndim == 1 and matrix.all():
        return _Map(np.eye(axes), offset / matrix, matrix)
    return _Map(np.diag(matrix) if matrix.ndim == 1 else matrix, offset, np.ones(axes))


def affine_transform(
    input: ArrayLike,
    matrix: ArrayLike,
    offset: ArrayLike = 0.0,
    output_shape: tuple[int, ...] | None = None,
    output: Any = None,
    order: int = 3,
    mode: str = "constant",
    cval: float = 0.0,
    prefilter: bool = True,
) -> Any:
    """`input` at `matrix @ index + offset`, for each index of the output. The arguments are scipy's."""
    place = place_of(input)
    image = _checked_input(place, input, order, mode)
    if output_shape is None:
        output_shape = output.shape if hasattr(output, "__dlpack__") and not isinstance(output, type) else image.shape
    if not 1 <= len(output_shape) <= 3:
        raise ValueError(f"output_shape needs 1 to 3 axes, but is {tuple(output_shape)}")
    where = _map_of(matrix, offset, image.ndim, len(output_shape))
    output = _output(place, output, image, tuple(output_shape))
    _interpolate(place, image, where, output, _Method(order, mode, cval, prefilter))
    return output
