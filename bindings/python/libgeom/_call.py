"""Picks the ufunc for the arrays' dimension, and calls it or its kernel."""

from __future__ import annotations

import re
from functools import cache, cached_property
from typing import Any

import numpy as np

from . import _on_cuda
from ._declarations import CONSTANTS
from ._places import HOST, Cuda, place_of, real_type

Shape = tuple[int, ...]


@cache
def cores_of(ufunc: np.ufunc) -> list[Shape]:
    """The shape of one element, for each input and then each output."""
    return [tuple(map(int, re.findall(r"\d+", core))) for core in re.findall(r"\(.*?\)", ufunc.signature or "")]


def given(*arguments: Any) -> tuple[Any, ...]:
    return tuple(each for each in arguments if each is not None)


def euler(convention: str) -> np.intc:
    name = "GEOM_EULER_" + "FIXED_" * convention.islower() + convention.upper()
    if name not in CONSTANTS or not re.fullmatch("[xyz]{3}|[XYZ]{3}", convention):
        raise ValueError(f"the convention {convention!r} is not three axes such as 'ZXZ' (moving) or 'xyz' (fixed)")
    return np.intc(CONSTANTS[name])


def _is_number(value: Any) -> bool:
    return type(value) in (bool, int, float)


class Function:
    def __init__(self, name: str, *forms: np.ufunc) -> None:
        self.name, self.forms = name, forms

    @cached_property
    def _deciding(self) -> int:
        """The first input whose last axis is the dimension."""
        return next((k for k, core in enumerate(cores_of(self.forms[0])[: self.forms[0].nin]) if core), 0)

    @cached_property
    def _by_last_axis(self) -> dict[Shape, np.ufunc]:
        return {cores_of(form)[self._deciding][-1:]: form for form in self.forms}

    def _form_for(self, shapes: list[Shape]) -> np.ufunc:
        for form in self.forms:
            cores = cores_of(form)[: form.nin]
            if form.nin == len(shapes) and all(
                not core or core == got[-len(core) :] for core, got in zip(cores, shapes)
            ):
                return form
        wanted = (
            ", ".join(f"({', '.join(['...', *map(str, core)])})" for core in cores_of(form)[: form.nin])
            for form in self.forms
        )
        raise ValueError(f"{self.name} takes {' or '.join(wanted)}, but got {', '.join(map(str, shapes))}")

    def __call__(self, arguments: tuple[Any, ...], out: Any = None) -> Any:
        if len(arguments) == 1 and type(arguments[0]) is np.ndarray and out is None:  # the commonest call, made short
            form = self._by_last_axis.get(arguments[0].shape[-1:])
            if form is not None and arguments[0].shape[-len(cores_of(form)[0]) :] == cores_of(form)[0]:
                return form(arguments[0])

        outputs = () if out is None else tuple(out) if isinstance(out, tuple) else (out,)
        place = place_of(*arguments, *outputs)
        arrays = [each if _is_number(each) else place.array(each) for each in arguments]
        are_reals = (letter != "i" for letter in self.forms[0].types[0])
        reals = (each for each, is_real in zip(arrays, are_reals) if is_real and not _is_number(each))
        real = real_type(*(each.dtype if place is HOST else place.view(each).dtype for each in reals))
        arrays = [place.array(np.asarray(each, real)) if _is_number(each) else each for each in arrays]
        form = self._form_for([tuple(each.shape) for each in arrays])
        if isinstance(place, Cuda):
            return _on_cuda.call(place, form, cores_of(form), real, arrays, outputs)
        return form(*arrays, out=outputs) if outputs else form(*arrays)
