"""Where arrays live: how to see their memory, make more of them, and run the library on them."""

from __future__ import annotations

import ctypes
import math
import os
import sys
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ._library import SYMBOLS, check, function, has_cuda


class View(NamedTuple):
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # in bytes
    dtype: np.dtype[Any]

    @property
    def is_packed(self) -> bool:
        wanted = packed_strides(self.shape, self.dtype)
        return all(size == 1 or mine == other for size, mine, other in zip(self.shape, self.strides, wanted))

    def overlaps(self, other: View) -> bool:
        """Whether the spans from their first bytes to their last do."""

        def span(view: View) -> range:
            reaches = [(size - 1) * stride for size, stride in zip(view.shape, view.strides)]
            start = view.address + sum(min(reach, 0) for reach in reaches)
            return range(start, start + (sum(map(abs, reaches)) + view.dtype.itemsize) * (0 not in view.shape))

        return max(span(self).start, span(other).start) < min(span(self).stop, span(other).stop)


def packed_strides(shape: tuple[int, ...], dtype: np.dtype[Any]) -> tuple[int, ...]:
    return tuple(dtype.itemsize * math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


@cache
def _cpu_queue(threads: int) -> ctypes.c_void_p:
    queue = ctypes.c_void_p()
    check(function("geom_queue_create_cpu")(threads, ctypes.byref(queue)))
    return queue


# Another thread may have been using one.
os.register_at_fork(after_in_child=_cpu_queue.cache_clear)


class Place:
    """The host, on a number of threads; 0 means all."""

    name = "the host"

    def __init__(self, threads: int = 0) -> None:
        self.threads = threads

    def array(self, value: Any) -> Any:
        return np.require(value, requirements=["ALIGNED", "E"])

    def view(self, array: Any) -> View:
        return View(array.ctypes.data, array.shape, array.strides, array.dtype)

    def empty(self, shape: tuple[int, ...], dtype: DTypeLike) -> Any:
        return np.empty(shape, dtype)

    def packed(self, value: Any, dtype: DTypeLike, name: str) -> Any:
        """By rows and of that type, which is a copy only if it has to be."""
        array = self.array(value)
        view = self.view(array)
        if view.dtype == dtype and view.is_packed:
            return array
        if not np.can_cast(view.dtype, dtype, "same_kind") and 0 not in view.shape:
            raise TypeError(f"{name} has the type {view.dtype}, which can't stand for {np.dtype(dtype)}")
        copy = self.empty(view.shape, dtype)
        copy[...] = array
        return copy

    def addresses(self, arguments: tuple[Any, ...]) -> list[Any]:
        return [self.view(each).address if hasattr(each, "__dlpack__") else each for each in arguments]

    def submit(self, called: Any, *arguments: Any) -> None:
        """Calls a function that needs a queue. Arrays go by their addresses."""
        queue = _cpu_queue(self.threads)
        try:
            check(called(queue, *self.addresses(arguments)))
        finally:  # the arrays must outlive the work, whatever interrupts this
            status = function("geom_queue_synchronize")(queue)
        check(status)

    def run(self, name: str, *arguments: Any) -> None:
        if self.threads == 0:
            check(function(name)(None, *self.addresses(arguments)))
        else:
            self.submit(function(name), *arguments)

    def destroy(self, name: str, struct: Any) -> None:
        check(function(name)(None, ctypes.byref(struct)))


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


_DLPACK_KINDS = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}
_DLPACK_ON_CUDA = (2, 13)  # a device's memory, and managed memory
_LEGACY_STREAM = 1  # to CUDA and to DLPack alike

_open_capsule = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def view_of_capsule(capsule: object) -> View:
    """The capsule is left unconsumed, so it frees itself. The memory is valid while its array is."""
    tensor = _DLTensor.from_address(_open_capsule(capsule, b"dltensor"))
    if tensor.code not in _DLPACK_KINDS or tensor.lanes != 1:
        raise TypeError(f"an array has DLPack's type {tensor.code}, of {tensor.bits} bits: convert it to float32")
    dtype = np.dtype(f"{_DLPACK_KINDS[tensor.code]}{tensor.bits // 8}")
    shape = tuple(tensor.shape[axis] for axis in range(tensor.ndim))
    strides = packed_strides(shape, dtype)
    if tensor.strides:
        strides = tuple(tensor.strides[axis] * dtype.itemsize for axis in range(tensor.ndim))
    return View((tensor.data or 0) + tensor.byte_offset, shape, strides, dtype)


def _on_device(name: str, device: int, stream: int, *arguments: Any) -> None:
    prototype = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_int, *[ctypes.c_void_p] * (1 + len(arguments)))
    if cause := prototype((name, SYMBOLS))(device, stream, *arguments):
        raise RuntimeError(f"CUDA device {device}: {cause.decode()}")


@cache
def _cuda_queue(device: int, stream: int) -> ctypes.c_void_p:
    """Kept, as to destroy a queue waits for it."""
    queue = ctypes.c_void_p()
    _on_device("libgeom_wrap_stream", device, stream, ctypes.byref(queue))
    return queue


class Cuda(Place):
    """A device, and the stream that the arrays' own library is working on. That library allocates, so that it knows
    when memory is free again."""

    def __init__(self, array: Any) -> None:
        if not has_cuda():
            raise TypeError("this libgeom was built without nvcc, so it takes no CUDA arrays")
        self.device = int(array.__dlpack_device__()[1])
        self.name = f"CUDA device {self.device}"
        torch, cupy = sys.modules.get("torch"), sys.modules.get("cupy")
        if torch and isinstance(array, torch.Tensor):
            self.library, self.make_current = torch, torch.cuda.device
            stream = torch.cuda.current_stream(self.device).cuda_stream
        elif cupy and isinstance(array, cupy.ndarray):
            self.library, self.make_current = cupy, cupy.cuda.Device
            with self.make_current(self.device):
                stream = cupy.cuda.get_current_stream().ptr
        else:
            kind = f"{type(array).__module__}.{type(array).__name__}"
            raise TypeError(f"libgeom can't tell the stream of a {kind}: wrap it by torch's or cupy's from_dlpack")
        self.stream = stream or _LEGACY_STREAM

    def _make(self, maker: Any, first: Any, dtype: DTypeLike) -> Any:
        is_torch = self.library.__name__ == "torch"
        name = np.dtype(dtype).name
        options = (
            {"dtype": getattr(self.library, name), "device": f"cuda:{self.device}"} if is_torch else {"dtype": name}
        )
        with self.make_current(self.device):
            return maker(first, **options)

    def array(self, value: Any) -> Any:
        if not is_on_cuda(value):
            value = np.array(value, order="C")
            if value.ndim == 0:  # a copy from the host would wait for the stream
                return self._make(
                    lambda shape, **options: self.library.full(shape, value.item(), **options), (), value.dtype
                )
            return self._make(self.library.asarray, value, value.dtype)
        other = Cuda(value)
        if (other.device, other.library) != (self.device, self.library):
            names = [f"{each.library.__name__}'s on {each.name}" for each in (self, other)]
            raise ValueError(f"one array is {names[0]}, and another is {names[1]}")
        return value.resolve_neg() if hasattr(value, "resolve_neg") else value  # PyTorch exports such a view unsigned

    def view(self, array: Any) -> View:
        with self.make_current(self.device):
            return view_of_capsule(array.__dlpack__(stream=self.stream))

    def empty(self, shape: tuple[int, ...], dtype: DTypeLike) -> Any:
        return self._make(self.library.empty, shape, dtype)

    def submit(self, called: Any, *arguments: Any) -> None:
        check(called(_cuda_queue(self.device, self.stream), *self.addresses(arguments)))

    def run(self, name: str, *arguments: Any) -> None:
        self.submit(function(name), *arguments)

    def launch(self, kernel: str, plan: ctypes.Structure) -> None:
        address = ctypes.c_void_p.in_dll(SYMBOLS, f"libgeom_kernel_{kernel}")
        _on_device("libgeom_launch", self.device, self.stream, address, ctypes.byref(plan))

    def destroy(self, name: str, struct: Any) -> None:
        """This stream may be gone by now. CUDA's free waits for them all."""
        check(function(name)(_cuda_queue(self.device, _LEGACY_STREAM), ctypes.byref(struct)))


HOST = Place()


def is_on_cuda(value: Any) -> bool:
    is_foreign = not isinstance(value, np.ndarray) and hasattr(value, "__dlpack_device__")
    return is_foreign and value.__dlpack_device__()[0] in _DLPACK_ON_CUDA


def place_of(*values: Any) -> Place:
    return next((Cuda(value) for value in values if is_on_cuda(value)), HOST)


def real_type(*dtypes: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype("f" if dtypes and all(dtype.char == "f" for dtype in dtypes) else "d")


def dtype_of(kind: Any) -> np.dtype[Any]:
    """NumPy's, or PyTorch's."""
    return np.dtype(str(kind).removeprefix("torch.") if type(kind).__module__ == "torch" else kind)


def number(name: str, value: Any) -> float:
    if np.ndim(value) != 0:
        raise TypeError(f"{name} must be one number, but has the shape {tuple(np.shape(value))}")
    return float(value)


def suffix_of(dimension: int, dtype: np.dtype[Any]) -> str:
    return f"{dimension}{dtype.char}"
