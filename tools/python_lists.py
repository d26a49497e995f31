"""Writes the Python package's module for each type, its stubs, and its table of C declarations."""

from __future__ import annotations

import keyword
import re
import textwrap

import layouts
import python_native
from declarations import Declaration
from layouts import Structs
from names import Files, grouped, in_words, parts_of
from python_arrays import Part, Ufunc, parts_of_type, ufuncs

FOLDER = "bindings/python/libgeom"
BANNER = "# Written by `make api`.\n"
VIEWS = re.compile(r"geom_(field|spline|cloud|boxes|mesh)[123][fd]")


def inputs_of(function: Declaration, structs: Structs) -> dict[str, Part]:
    named = {
        "_".join(filter(None, [each.name, part.name])): part
        for each in function.parameters
        for part in parts_of_type(each.type, structs)
    }
    return {name + "_" * keyword.iskeyword(name): part for name, part in named.items()}


def tuple_name(kind: str) -> str:
    return parts_of(kind)[0].removeprefix("geom_").capitalize()


def docstring(same: list[Ufunc], structs: Structs) -> str:
    """The C comments, and the shapes in each dimension."""

    def prose(ufunc: Ufunc) -> str:
        text = re.sub(r"\s*\n \*", " ", ufunc.forms[0].comment[3:-2])
        return " ".join(
            re.sub(r"@p (\w+)", r"`\1`", text).replace("@pre ", "It requires: ").replace("\\", "\\\\").split()
        )

    def shapes(ufunc: Ufunc) -> str:
        def shown(name: str, part: Part) -> str:
            return f"{name} ({', '.join(['...', *map(str, part.shape)])})".strip()

        inputs = [shown(*each) for each in inputs_of(ufunc.forms[0], structs).items() if each[1].type != "geom_euler"]
        outputs = [shown(part.name, part) for part in parts_of_type(ufunc.forms[0].result, structs)]
        return f"{', '.join(inputs)} -> {', '.join(outputs)}"

    comments = grouped(same, prose)
    paragraphs = [
        f"In {in_words([each.dimension + 'D' for each in own], 'and')}: {text}" if len(comments) > 1 else text
        for text, own in comments.items()
    ]
    if any(each.type == "geom_euler" for each in same[0].forms[0].parameters):
        paragraphs.append('`convention` is as scipy\'s: "ZXZ" is about moving axes, and "zxz" about fixed ones.')
    blocks = [textwrap.fill(text, 108) for text in paragraphs]
    blocks.append("\n".join(textwrap.fill(shapes(each), 108, subsequent_indent="    ") for each in same))
    return textwrap.indent('"""' + "\n\n".join(blocks) + '\n"""\n', "    ")


def definition(same: list[Ufunc], structs: Structs) -> str:
    same = sorted(same, key=lambda each: each.dimension, reverse=True)
    inputs = inputs_of(same[0].forms[0], structs)
    shaped = [k for k, part in enumerate(inputs.values()) if part.shape]
    same = same if shaped else same[:1]  # nothing shows the dimension, so it is the highest
    fewest = len(inputs_of(same[-1].forms[0], structs))
    verb, result = same[0].verb, same[0].forms[0].result
    is_tuple = len(parts_of_type(result, structs)) > 1

    parameters, arguments = [], []
    for k, (name, part) in enumerate(inputs.items()):
        kind = "str" if part.type == "geom_euler" else "ArrayLike" if k < fewest else "ArrayLike | None = None"
        parameters.append(f"{name}: {kind}")
        arguments.append(f"_call.euler({name})" if kind == "str" else name)
    given = f"({', '.join(arguments)}{',' * (len(arguments) == 1)})"
    given = f"_call.given{given}" if fewest < len(inputs) else given
    call = f"_{verb}({given}, out)"
    forms = "".join(f"    ufuncs.{each.name},\n" for each in same)
    return (
        f'\n\n_{verb} = _call.Function(\n    "{same[0].owner}.{verb}",\n{forms})\n\n\n'
        f"def {verb}(\n"
        + "".join(f"    {each},\n" for each in [*parameters, "*", "out: Any = None"])
        + f") -> {'results.' + tuple_name(result) if is_tuple else 'Any'}:\n{docstring(same, structs)}"
        + f"    return {f'results.{tuple_name(result)}(*{call})' if is_tuple else call}\n"
    )


def module(owner: str, own: list[Ufunc], structs: Structs) -> str:
    text = "".join(definition(same, structs) for same in grouped(own, lambda each: each.verb).values())
    needed = ", ".join(["_call", *["results"] * ("-> results." in text), "ufuncs"])
    return (
        f'{BANNER}"""The functions of `geom_{owner}`, over arrays. `help(libgeom)` has the rules for all."""\n\n'
        "from __future__ import annotations\n\nfrom typing import Any\n\nfrom numpy.typing import ArrayLike\n\n"
        f"from . import {needed}\n{text[1:]}"
    )


def results(listed: list[Ufunc], structs: Structs) -> str:
    kinds = {tuple_name(each.forms[0].result): parts_of_type(each.forms[0].result, structs) for each in listed}
    text = f'{BANNER}"""The results that have several arrays."""\n\nfrom typing import Any, NamedTuple\n'
    for name, parts in kinds.items():
        if len(parts) > 1:
            text += f'\n\nclass {name}(NamedTuple):\n    """The members of a `geom_{name.lower()}`."""\n\n'
            text += "".join(f"    {part.name}: Any\n" for part in parts)
    return text


def declarations_table(declarations: list[Declaration], structs: Structs) -> str:
    """For ctypes: all that is no ufunc. A type that is neither a struct nor a number is an enum."""
    functions = [
        each
        for each in declarations
        if each.kind == "function" and each.is_public and not each.batch
        if "static" not in each.marks or re.fullmatch(r"geom_cloud\w\w_within", each.name)
    ]
    reached = [*filter(VIEWS.fullmatch, structs), *(one.type for each in functions for one in each.parameters)]
    for name in reached:  # which grows
        reached += [member.type for member in structs.get(name, [])]

    def quoted(kind: str) -> str:
        return '"void *"' if kind.endswith("*") and kind != "const char *" else f'"{kind}"'

    text = f'{BANNER}"""The C declarations, for ctypes."""\n\n'
    text += "STRUCTS: dict[str, list[tuple[str, str, list[int]]]] = {\n"
    for name in filter(reached.__contains__, structs):
        members = "".join(f'        ("{each.name}", "{each.type}", {list(each.lengths)}),\n' for each in structs[name])
        text += f'    "{name}": [\n{members}    ],\n'
    text += "}\n\n# The result's type, and then the parameters'.\nFUNCTIONS = {\n"
    for each in functions:
        kinds = ", ".join(map(quoted, [each.result, *(one.type for one in each.parameters)]))
        text += f'    "{each.name}":\n        [{kinds}],\n'
    text += "}\n\nCONSTANTS = {\n"
    text += "".join(
        f'    "{name}": {value},\n' for enum in layouts.enums(declarations).values() for name, value in enum.items()
    )
    return text + "}\n"


def files(declarations: list[Declaration]) -> Files:
    structs, listed = layouts.structs(declarations), ufuncs(declarations)
    yield from python_native.files(listed, declarations, structs)
    for owner, own in grouped(listed, lambda each: each.owner).items():
        yield f"{FOLDER}/{owner}.py", module(owner, own, structs)
    yield f"{FOLDER}/results.py", results(listed, structs)
    yield f"{FOLDER}/_declarations.py", declarations_table(declarations, structs)
    names = "".join(f"{each.name}: np.ufunc\n" for each in listed)
    yield f"{FOLDER}/ufuncs.pyi", f"{BANNER}import numpy as np\n\n{names}"
