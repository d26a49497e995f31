"""As much of CuPy and PyTorch as libgeom uses, over managed memory, for where neither can run."""

import contextlib
import ctypes
import types

import numpy as np
from libgeom import _places
from libgeom._library import check, function

queue = ctypes.c_void_p()
check(function("geom_queue_create_cuda")(0, ctypes.byref(queue)))
STREAM = function("geom_queue_cuda_stream")(queue)


def wait():
    check(function("geom_queue_synchronize")(queue))


def watch_streams(monkeypatch):
    """Each kernel and each batch must go to the libraries' stream."""
    on_device, stream_of = _places._on_device, function("geom_queue_cuda_stream")
    submit = _places.Cuda.submit

    def watched_call(name, device, stream, *arguments):
        assert name != "libgeom_launch" or stream == STREAM
        on_device(name, device, stream, *arguments)

    def watched_submit(place, called, *arguments):
        def watched(queue, *addresses):
            assert stream_of(queue) == STREAM
            return called(queue, *addresses)

        submit(place, watched, *arguments)

    monkeypatch.setattr(_places, "_on_device", watched_call)
    monkeypatch.setattr(_places.Cuda, "submit", watched_submit)


def plain(value):
    return value.get() if isinstance(value, Array) else value


class Array:
    """Each use of the values waits for the one stream, so work on another is not yet done."""

    allocated, requires_grad, device = 0, False, types.SimpleNamespace(index=0, id=0)

    def __init__(self, memory):
        self.memory, self.shape, self.ndim = memory, memory.shape, memory.ndim
        self.dtype, self.strides, self.data = memory.dtype, memory.strides, types.SimpleNamespace(ptr=self.data_ptr())

    @classmethod
    def empty(cls, shape, dtype, device=0):
        assert device == 0
        size, address = int(np.prod(shape)) * np.dtype(dtype).itemsize, ctypes.c_void_p()
        check(function("geom_malloc_shared")(queue, max(size, 1), ctypes.byref(address)))
        Array.allocated += size
        return cls(np.ndarray(shape, dtype, (ctypes.c_char * max(size, 1)).from_address(address.value)))

    @classmethod
    def asarray(cls, value, dtype=None, device=0):
        array = cls.empty(np.shape(value), dtype or np.asarray(value).dtype, device)
        array.memory[...] = value
        return array

    def get(self):
        wait()
        return self.memory

    def __dlpack_device__(self):
        return 2, 0

    def __dlpack__(self):
        raise AssertionError("an export is slow")

    def data_ptr(self):
        return self.memory.ctypes.data

    def stride(self):
        return tuple(stride // self.dtype.itemsize for stride in self.strides)

    def resolve_conj(self):
        return self

    resolve_neg = resolve_conj

    def _made(self, values):
        is_view = isinstance(values, np.ndarray) and np.shares_memory(values, self.memory)
        return type(self)(values) if is_view else self.asarray(values)

    def __getitem__(self, index):
        return self._made(self.get()[index])

    def __setitem__(self, index, value):
        self.get()[plain(index)] = plain(value)

    def swapaxes(self, *axes):
        return type(self)(self.memory.swapaxes(*axes))

    def reshape(self, *shape):
        return self._made(self.get().reshape(*shape))

    def __imod__(self, other):
        self.get()[...] %= other
        return self

    def __int__(self):
        return int(self.get())

    def __len__(self):
        return len(self.memory)


def library(name):
    module, kind = types.ModuleType(name), type("Array", (Array,), {})
    module.empty, module.asarray = kind.empty, kind.asarray
    module.full = lambda shape, value, **options: kind.asarray(np.full(shape, value), **options)
    if name == "cupy":
        stream = types.SimpleNamespace(ptr=STREAM)
        module.ndarray = kind
        module.cuda = types.SimpleNamespace(Device=contextlib.nullcontext, get_current_stream=lambda: stream)
    else:
        stream = types.SimpleNamespace(cuda_stream=STREAM)
        module.Tensor = kind
        module.cuda = types.SimpleNamespace(current_stream=lambda device: stream)
        vars(module).update({each: each for each in ("bool", "int32", "int64", "uint8", "float32", "float64")})
    return module
