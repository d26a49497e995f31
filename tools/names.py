"""What the names of types and functions say, for all the lists."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Callable, TypeVar

from declarations import Declaration

Item = TypeVar("Item")
Files = Iterator[tuple[str, str]]

TYPED_NAME = re.compile(
    r"(geom_[a-z_]+?)([123]|(?<=quat)|(?<=scalar)|(?<=matrix)|(?<=real)|(?<=mask)|(?<=items))([fd]x?)(_\w+|)"
)


def grouped(items: Iterable[Item], key: Callable[[Item], str]) -> dict[str, list[Item]]:
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def parts_of(name: str) -> tuple[str, str, str, str]:
    """The stem, the dimension, the precision and the rest."""
    match = TYPED_NAME.fullmatch(name)
    return (match[1], match[2], match[3], match[4]) if match else (name, "", "", "")


def in_words(words: list[str], last: str) -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def short_name(function: Declaration) -> str:
    """Empty unless the first argument is a value of the library's. To build another type, it keeps that type's word."""
    stem, dimension, precision, rest = parts_of(function.name)
    first = function.parameters[0].type if function.parameters else ""
    if "__both__" not in function.marks or not precision or not re.fullmatch(r"geom_(?!real)\w+", first):
        return ""
    return ("geom" if first == stem + dimension + precision else stem) + rest


def mixed_forms(functions: list[Declaration]) -> dict[str, Declaration]:
    """Those that also go by their verb alone, such as a tensor's multiply_sym, by the name of that verb's function."""
    mixed = re.compile(r"(\w+_(?:add|sub|multiply|contract))_(?:sym|tensor)")
    matches = ((mixed.fullmatch(each.name), each) for each in functions)
    return {match[1]: each for match, each in matches if match}
