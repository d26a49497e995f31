"""The C library, which the extension module holds whole. ctypes releases the GIL during each call."""

from __future__ import annotations

import ctypes
from functools import cache
from typing import Any

from . import ufuncs
from ._declarations import CONSTANTS, FUNCTIONS, STRUCTS

SYMBOLS = ctypes.CDLL(ufuncs.__file__)

_PLAIN = {
    "void": None,
    "void *": ctypes.c_void_p,
    "const char *": ctypes.c_char_p,
    "unsigned char": ctypes.c_ubyte,
    "unsigned long long": ctypes.c_ulonglong,
    "size_t": ctypes.c_size_t,
    **{name: getattr(ctypes, "c_" + name) for name in ("bool", "float", "double")},
    **{name + "_t": getattr(ctypes, "c_" + name) for name in ("int32", "int64", "uint64")},
}


@cache
def c_type(name: str) -> Any:
    if name not in STRUCTS:
        return _PLAIN.get(name, ctypes.c_int)
    fields = []
    for member, kind, lengths in STRUCTS[name]:
        whole = c_type(kind)
        for length in reversed(lengths):
            whole = whole * length
        fields.append((member, whole))
    return type(name, (ctypes.Structure,), {"_fields_": fields})


@cache
def function(name: str) -> Any:
    return ctypes.CFUNCTYPE(*map(c_type, FUNCTIONS[name]))((name, SYMBOLS))


def check(status: int) -> None:
    if status != CONSTANTS["GEOM_OK"]:
        kinds = {"GEOM_ERROR_ARGUMENT": ValueError, "GEOM_ERROR_LIMIT": ValueError, "GEOM_ERROR_MEMORY": MemoryError}
        kind = next((kind for name, kind in kinds.items() if CONSTANTS[name] == status), RuntimeError)
        raise kind(function("geom_last_error")().decode())


def has_cuda() -> bool:
    """Whether this package was built where nvcc is, and so takes CUDA arrays."""
    return hasattr(SYMBOLS, "libgeom_launch")


_NUMBER = function("geom_version")()
VERSION = f"{_NUMBER // 1000000}.{_NUMBER // 1000 % 1000}.{_NUMBER % 1000}"
