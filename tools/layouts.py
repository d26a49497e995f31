"""Reads the members of structs and the values of constants, for the languages that can't include a header."""

from __future__ import annotations

import re
from dataclasses import dataclass

from declarations import INCLUDE, Declaration, without_comments


@dataclass
class Member:
    type: str  # void * for any pointer
    name: str
    lengths: tuple[int, ...]


Structs = dict[str, list[Member]]


def numbers() -> dict[str, int]:
    """The macros and enumerators that the headers give as plain numbers."""
    text = "".join(path.read_text("utf-8") for path in sorted([*INCLUDE.glob("*.h"), *INCLUDE.glob("detail/*.h")]))
    found = re.findall(r"^(?:#define (GEOM_\w+) | +(GEOM_\w+) = )(\d+)\b", text, re.MULTILINE)
    return {macro or enumerator: int(value) for macro, enumerator, value in found}


def braced(declaration: Declaration, kind: str) -> str:
    match = re.match(rf"typedef {kind}[^{{]*\{{(.*)\}}", without_comments(declaration.text), re.DOTALL)
    return match[1] if match else ""


def enums(declarations: list[Declaration]) -> dict[str, dict[str, int]]:
    bodies = {each.name: braced(each, "enum") for each in declarations if each.kind == "type" and each.is_public}
    pairs = {name: re.findall(r"(\w+) = (\d+)", body) for name, body in bodies.items() if body}
    return {name: {constant: int(value) for constant, value in found} for name, found in pairs.items()}


def members_of(declaration: Declaration, known: dict[str, int]) -> list[Member]:
    members = []
    for statement in braced(declaration, "struct").split(";")[:-1]:
        kind = ""
        for declarator in " ".join(statement.split()).split(","):
            match = re.fullmatch(r"(.*?) ?(\w+)((?:\[.*\])?)", declarator.strip())
            if match is None:
                raise SystemExit(f"{declaration.file}: can't read '{declarator}' in {declaration.name}")
            kind = "void *" if "*" in match[1] else match[1] or kind
            lengths = (eval(length.replace("/", "//"), {}, known) for length in re.findall(r"\[(.*?)\]", match[3]))
            members.append(Member(kind, match[2], tuple(lengths)))
    return members


def structs(declarations: list[Declaration]) -> Structs:
    """The public structs and the private ones that they hold, each after its members' types."""
    known, found = numbers(), {}
    types = {each.name: each for each in declarations if each.kind == "type" and braced(each, "struct")}

    def visit(name: str) -> None:
        if name in types and name not in found:
            members = members_of(types[name], known)
            for member in members:
                visit(member.type)
            found[name] = members

    for each in types.values():
        if each.is_public and each.header != "pack.h":
            visit(each.name)
    return found
