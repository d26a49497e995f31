"""Which functions Python gets as ufuncs, and the arrays that stand for each C type."""

from __future__ import annotations

import re
from dataclasses import dataclass

from declarations import Declaration
from layouts import Structs
from names import grouped, parts_of

LETTERS = {"float": "f", "double": "d", "int": "i", "geom_euler": "i", "bool": "?", "int32_t": "?", "int64_t": "?"}

# NumPy spells these itself.
NATIVE = re.compile(
    r"_(equal|make|negate|scale|divide|square|(add|sub)(_sym|_tensor)?|(multiply|contract)_(sym|tensor)"
    r"|to_(float|double)|(from|to)_vector|from_(rows|columns))"
)


@dataclass
class Part:
    """A member of a struct that has an array to itself, or else the whole value."""

    name: str
    type: str  # in C, of each number
    shape: tuple[int, ...]
    pairs: int = 0  # of indices, in which it is symmetric

    @property
    def letter(self) -> str:
        return LETTERS[self.type]


def parts_of_type(kind: str, structs: Structs) -> list[Part]:
    if kind not in structs:
        return [Part("", kind, ())]
    stem, dimension, _, _ = parts_of(kind)
    members = structs[kind]
    if stem == "geom_quat":
        return [Part("", members[0].type, (4,))]
    if pairs := {"geom_sym": 1, "geom_symmap": 2}.get(stem):
        return [Part("", members[0].type, (int(dimension),) * 2 * pairs, pairs)]
    parts = []
    for member in members:
        (inner,) = parts_of_type(member.type, structs)
        parts.append(Part(member.name * (len(members) > 1), inner.type, member.lengths + inner.shape, inner.pairs))
    return parts


@dataclass
class Ufunc:
    owner: str
    verb: str
    dimension: str
    forms: list[Declaration]  # double, then float

    @property
    def name(self) -> str:
        return f"{self.owner}{self.dimension}_{self.verb}"


def is_wanted(function: Declaration) -> bool:
    stem, _, precision, rest = parts_of(function.name)
    kinds = [each.type for each in function.parameters]
    takes_values = kinds and all(kind in ("float", "double", "geom_euler") or parts_of(kind)[2] for kind in kinds)
    is_math = function.is_exported_inline and precision and stem not in ("geom_scalar", "geom_moments")
    return bool(is_math and takes_values and "*" not in function.signature and not NATIVE.fullmatch(rest))


def without_precision(function: Declaration) -> str:
    stem, dimension, _, rest = parts_of(function.name)
    return stem + dimension + rest


def ufuncs(declarations: list[Declaration]) -> list[Ufunc]:
    wanted = (each for each in declarations if each.kind == "function" and is_wanted(each))
    found = []
    for forms in grouped(wanted, without_precision).values():
        stem, dimension, _, rest = parts_of(forms[0].name)
        found.append(Ufunc(stem.removeprefix("geom_"), rest[1:], dimension, sorted(forms, key=lambda each: each.name)))
    return found
