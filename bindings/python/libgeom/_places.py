"""Where arrays live: how to see their memory, make more of them, and run the library on them."""

from __future__ import annotations

import ctypes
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
        wanted = self.dtype.itemsize
        for size, stride in zip(self.shape[::-1], self.strides[::-1]):
            if size != 1 and stride != wanted:
                return False
            wanted *= size
        return True

    def overlaps(self, other: View) -> bool:
        """Whether the spans from their first bytes to their last do."""
        mine, theirs = self.span, other.span
        return max(mine.start, theirs.start) < min(mine.stop, theirs.stop)

    @property
    def span(self) -> range:
        start, stop = self.address, self.address + self.dtype.itemsize
        for size, stride in zip(self.shape, self.strides):
            if stride < 0:
                start += (size - 1) * stride
            else:
                stop += (size - 1) * stride
        return range(0) if 0 in self.shape else range(start, stop)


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


_DLPACK_ON_CUDA = (2, 13)  # a device's memory, and managed memory
_LEGACY_STREAM = 1


def view_of_tensor(tensor: Any) -> View:
    """Of PyTorch's. Its export by DLPack would take longer than a million elements do on a GPU."""
    if tensor.requires_grad:
        raise ValueError("a tensor requires a gradient, which would be lost: detach it, or use libgeom.torch")
    dtype = dtype_of(tensor.dtype)
    return View(tensor.data_ptr(), tuple(tensor.shape), tuple(step * dtype.itemsize for step in tensor.stride()), dtype)


@cache
def _device_function(name: str, count: int) -> Any:
    return ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_int, *[ctypes.c_void_p] * (1 + count))((name, SYMBOLS))


def _on_device(name: str, device: int, stream: int, *arguments: Any) -> None:
    if cause := _device_function(name, len(arguments))(device, stream, *arguments):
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
        torch, cupy = sys.modules.get("torch"), sys.modules.get("cupy")
        self.is_torch = torch is not None and isinstance(array, torch.Tensor)
        if torch and self.is_torch:
            self.library, self.device = torch, self._device_of(array)
            stream = torch.cuda.current_stream(self.device).cuda_stream
        elif cupy and isinstance(array, cupy.ndarray):
            self.library, self.device = cupy, self._device_of(array)
            with cupy.cuda.Device(self.device):
                stream = cupy.cuda.get_current_stream().ptr
        else:
            kind = f"{type(array).__module__}.{type(array).__name__}"
            raise TypeError(f"libgeom can't tell the stream of a {kind}: wrap it by torch's or cupy's from_dlpack")
        self.name = f"CUDA device {self.device}"
        self.stream = stream or _LEGACY_STREAM

    def _device_of(self, array: Any) -> int:
        return int(array.device.index if self.is_torch else array.device.id)

    def _make(self, maker: Any, first: Any, dtype: DTypeLike) -> Any:
        if self.is_torch:
            return maker(first, dtype=_torch_dtype(self.library, np.dtype(dtype)), device=self.device)
        with self.library.cuda.Device(self.device):
            return maker(first, dtype=np.dtype(dtype).newbyteorder("="))  # CuPy would only label it otherwise

    def array(self, value: Any) -> Any:
        if not is_on_cuda(value):
            value = np.array(value, order="C")
            if value.ndim == 0:  # a copy from the host would wait for the stream
                return self._make(
                    lambda shape, **options: self.library.full(shape, value.item(), **options), (), value.dtype
                )
            return self._make(self.library.asarray, value, value.dtype)
        is_own = isinstance(value, self.library.Tensor if self.is_torch else self.library.ndarray)
        if not is_own or self._device_of(value) != self.device:
            names = [f"{each.library.__name__}'s on {each.name}" for each in (self, Cuda(value))]
            raise ValueError(f"one array is {names[0]}, and another is {names[1]}")
        return value.resolve_conj().resolve_neg() if self.is_torch else value  # such a view's memory has other signs

    def view(self, array: Any) -> View:
        if self.is_torch:
            return view_of_tensor(array)
        view = View(array.data.ptr, array.shape, array.strides, array.dtype)
        if not view.dtype.isnative or any(each % view.dtype.alignment for each in (view.address, *view.strides)):
            raise ValueError("an array on CUDA is not aligned, or not in the machine's byte order")
        return view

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
    if getattr(value, "is_cuda", False) is True:  # PyTorch's quick answer
        return True
    is_foreign = not isinstance(value, np.ndarray) and hasattr(value, "__dlpack_device__")
    return is_foreign and value.__dlpack_device__()[0] in _DLPACK_ON_CUDA


def place_of(*values: Any) -> Place:
    return next((Cuda(value) for value in values if is_on_cuda(value)), HOST)


def real_type(*dtypes: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype("f" if dtypes and all(dtype.char == "f" for dtype in dtypes) else "d")


def dtype_of(kind: Any) -> np.dtype[Any]:
    """NumPy's, or PyTorch's."""
    return _numpy_dtype(kind) if type(kind).__module__ == "torch" else np.dtype(kind)


@cache
def _numpy_dtype(of_torch: Any) -> np.dtype[Any]:
    try:
        return np.dtype(str(of_torch).removeprefix("torch."))
    except TypeError:
        raise TypeError(f"NumPy has no type like {of_torch}: use float32 or float64") from None


@cache
def _torch_dtype(torch: Any, dtype: np.dtype[Any]) -> Any:
    return getattr(torch, dtype.name)


def number(name: str, value: Any) -> float:
    if np.ndim(value) != 0:
        raise TypeError(f"{name} must be one number, but has the shape {tuple(np.shape(value))}")
    return float(value)


def suffix_of(dimension: int, dtype: np.dtype[Any]) -> str:
    return f"{dimension}{dtype.char}"
