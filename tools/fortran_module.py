"""Writes the Fortran module, from bindings/fortran/geom.f90.in."""

from __future__ import annotations

import re

import fortran_arrays
import layouts
from declarations import ROOT, Declaration, Parameter
from fortran_syntax import Module, continued, indented, procedure, type_of
from layouts import Member, Structs
from names import Files, parts_of

BY_ROWS = ("geom_tensor", "geom_symmap", "geom_tensormap")
VIEWS = ("geom_field", "geom_spline", "geom_texture", "geom_stencil", "geom_cloud", "geom_boxes", "geom_mesh")
HANDLES = ("void", "char", "geom_queue", "geom_event", "struct CUstream_st")


def component(owner: str, member: Member, structs: Structs) -> str:
    """No component shows C's array of rows as a Fortran array, which would be its transpose."""
    stem, dimension, precision, _ = parts_of(owner)
    if stem in ("geom_tensor", "geom_symmap"):
        row = "geom_vector" if stem == "geom_tensor" else "geom_sym"
        return f"type({row}{dimension}{precision}) :: row({member.lengths[0]})"
    if stem == "geom_tensormap":
        return f"{type_of(member.type, structs)}, private :: c({int(dimension) ** 4})"
    lengths = f"({', '.join(map(str, reversed(member.lengths)))})" if member.lengths else ""
    return f"{type_of(member.type, structs)} :: {member.name}{lengths}"


def is_array(function: Declaration, parameter: Parameter, pointee: str) -> bool:
    singular = ["result", "done", "seconds", "limits"] + ["closest", "hit"] * ("_batch_" not in function.name)
    return not (parts_of(pointee)[0] in VIEWS or parameter.name in singular or "_atomic_" in function.name)


def dummy(function: Declaration, parameter: Parameter, structs: Structs) -> str:
    kind, name = parameter.type, parameter.name
    pointee = kind.removeprefix("const ").rstrip(" *")
    is_kept = name == "data" and function.name.startswith("geom_field")  # so a temporary copy must not be passed
    if kind.endswith("**"):
        return f"type(c_ptr), intent(out) :: {name}"
    if not kind.endswith("*") or pointee in HANDLES or is_kept:
        return f"{type_of(kind, structs)}, value :: {name}"
    attributes = ("intent(in)" if kind.startswith("const") else "intent(inout)") + ", optional" * (name == "weights")
    return f"{type_of(pointee, structs)}, {attributes} :: {name}{'(*)' * is_array(function, parameter, pointee)}"


def heading(function: Declaration, name: str, result: str) -> str:
    dummies = ", ".join(each.name for each in function.parameters)
    writes = any(each.type.endswith("*") and not each.type.startswith("const") for each in function.parameters)
    is_pure = "__both__" in function.marks and "_atomic_" not in function.name and not (writes and result)
    return f"{'pure ' * is_pure}{result + ' function' if result else 'subroutine'} {name}({dummies})"


def reversal(kind: str, value: str) -> str:
    if parts_of(kind)[0] == "geom_tensormap":
        return f"{kind}(reshape(geom_array({value}), [{', '.join(parts_of(kind)[1] * 4)}], order=[4, 3, 2, 1]))"
    return f"{kind}_transpose({value})"


def bind(module: Module, function: Declaration, structs: Structs) -> None:
    """A function that gives text, or keeps a matrix in memory by rows, is bound under a private name and wrapped."""
    stem, name = parts_of(function.name)[0], function.name
    dummies = [dummy(function, each, structs) for each in function.parameters]
    result = "" if function.result == "void" or stem == "geom_matrix" else type_of(function.result, structs)
    is_text = function.result == "const char *"
    is_by_rows = stem in BY_ROWS and "*" in function.signature
    bound = name.replace("geom_", "geom_detail_") if is_text or is_by_rows or stem == "geom_matrix" else name
    label = f", name='{name}'" * (bound != name)
    module.interfaces += procedure(f"{heading(function, bound, result)} bind(c{label})", ["import", *dummies])

    if stem == "geom_sym" and "*" in function.signature:
        module.overload(name, name)  # a generic name checks the rank, so it refuses a matrix

    arguments = [each.name for each in function.parameters]
    if is_text:
        call = f"text = geom_detail_text({bound}({', '.join(arguments)}))"
        head = f"function {name}({', '.join(arguments)}) result(text)"
        module.define(head, [*dummies, "character(:), allocatable :: text", call])
    elif is_by_rows and result:
        call = "output = " + reversal(function.result, f"{bound}({', '.join(arguments)})")
        module.define(heading(function, name, result) + " result(output)", [*dummies, call])
    elif is_by_rows:
        arguments[0] = reversal(function.parameters[0].type, arguments[0])
        module.define(heading(function, name, result), [*dummies, f"call {bound}({', '.join(arguments)})"])


def constants(declarations: list[Declaration]) -> list[str]:
    macros = {each.name for each in declarations if each.kind == "macro" and each.is_public}
    values = {name: value for name, value in layouts.numbers().items() if name in macros}
    for enum in layouts.enums(declarations).values():
        values |= enum
    return [f"integer(c_int), parameter :: {name.lower()} = {value}" for name, value in values.items()]


def filled(template: str, parts: dict[str, list[str]]) -> str:
    def in_each_precision(section: re.Match[str]) -> str:
        kinds = {"f": "c_float", "d": "c_double"}
        return "".join(section[1].replace("@T@", letter).replace("@KIND@", kind) for letter, kind in kinds.items())

    text = re.sub(r" *!@each precision\n(.*?) *!@end\n", in_each_precision, template, flags=re.DOTALL)
    return re.sub(
        r"( *)!@(\w+)", lambda mark: "\n".join(map(continued, indented(parts[mark[2]], len(mark[1]) // 4))), text
    )


def files(declarations: list[Declaration]) -> Files:
    structs, module = layouts.structs(declarations), Module()
    for name, members in structs.items():
        components = [component(name, member, structs) for member in members]
        module.types += [f"type, bind(c) :: {name}", *indented(components), "end type"]

    functions = [each for each in declarations if each.kind == "function" and each.is_public]
    functions = [each for each in functions if each.is_exported_inline or "static" not in each.marks]
    for function in functions:
        bind(module, function, structs)
    fortran_arrays.conversions(module, structs)
    fortran_arrays.short_names(module, functions, structs)

    generics = []
    for name, specifics in module.generics.items():
        generics += [f"interface {name}", *indented(["procedure " + ", ".join(specifics)]), "end interface"]
    parts = {"constants": constants(declarations), "generics": generics}
    parts |= {"types": module.types, "interfaces": module.interfaces, "procedures": module.procedures}
    template = (ROOT / "bindings/fortran/geom.f90.in").read_text("utf-8")
    yield "bindings/fortran/geom.f90", "! Written by `make api`, from geom.f90.in.\n" + filled(template, parts)
