"""How Fortran spells C's types, and lays out a procedure."""

from __future__ import annotations

import textwrap
from dataclasses import dataclass, field

from layouts import Structs

NUMBERS = {
    "float": "real(c_float)",
    "double": "real(c_double)",
    "bool": "logical(c_bool)",
    "int": "integer(c_int)",
    "size_t": "integer(c_size_t)",
    "unsigned char": "integer(c_signed_char)",
    "unsigned long long": "integer(c_long_long)",
    **{f"{sign}int{bits}_t": f"integer(c_int{bits}_t)" for sign in ("", "u") for bits in (32, 64)},
}
REALS = {"f": NUMBERS["float"], "d": NUMBERS["double"]}


def type_of(kind: str, structs: Structs) -> str:
    if kind.endswith("*"):
        return "type(c_ptr)"
    return NUMBERS.get(kind) or (f"type({kind})" if kind in structs else "integer(c_int)")


def indented(lines: list[str], depth: int = 1) -> list[str]:
    return [" " * 4 * depth + line if line else "" for line in lines]


def continued(line: str) -> str:
    indent = " " * (len(line) - len(line.lstrip()) + 4)
    if len(line) <= 120 or line.lstrip().startswith("!"):
        return line
    return " &\n".join(textwrap.wrap(line, 118, subsequent_indent=indent, break_long_words=False))


def procedure(head: str, lines: list[str]) -> list[str]:
    return [head, *indented(lines), "end " + ("function" if "function " in head else "subroutine")]


@dataclass
class Module:
    """The generated parts of the module, as lines."""

    types: list[str] = field(default_factory=list)
    interfaces: list[str] = field(default_factory=list)
    generics: dict[str, list[str]] = field(default_factory=dict)
    procedures: list[str] = field(default_factory=list)

    def overload(self, generic: str, specific: str) -> None:
        self.generics.setdefault(generic, []).append(specific)

    def define(self, head: str, lines: list[str]) -> None:
        self.procedures += [*procedure(head, lines), ""]
