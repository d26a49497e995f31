"""Writes the part of the Fortran module that takes plain arrays, in Fortran's order."""

from __future__ import annotations

import re

from declarations import Declaration
from fortran_syntax import REALS, Module, indented, type_of
from layouts import Structs
from names import grouped, in_words, parts_of, short_name

# Of two functions that take the same arrays, a short name calls the one whose types come first.
RANKS = {"geom_vector": 1, "geom_tensor": 2, "geom_point": 1, "geom_sym": 2}
DECOMPOSITIONS = ("geom_eigen", "geom_svd", "geom_polar", "geom_qr")


def rank_of(kind: str) -> int:
    return RANKS.get(parts_of(kind)[0], 0)


def listed(items: list[object]) -> str:
    return ", ".join(map(str, items))


def conversion(module: Module, name: str, shape: list[int], into: list[str], out_of: list[str]) -> None:
    """A constructor from an array, and geom_array."""
    real, word, extent = REALS[parts_of(name)[2]], name.removeprefix("geom_"), " by ".join(map(str, shape))
    check = f"if (any(shape(a) /= [{listed([*shape])}])) error stop '{name}: the array is not of size {extent}'"

    def counters(lines: list[str]) -> list[str]:
        return ["integer :: i"] * any(line.startswith("do i") for line in lines)

    module.overload(name, f"geom_detail_to_{word}")
    dummy = f"{real}, intent(in) :: a({listed([':'] * len(shape))})"
    module.define(
        f"pure type({name}) function geom_detail_to_{word}(a) result(x)", [dummy, *counters(into), check, *into]
    )
    module.overload("geom_array", f"geom_detail_from_{word}")
    declared = [f"type({name}), intent(in) :: x", f"{real} :: a({listed([*shape])})", *counters(out_of)]
    module.define(f"pure function geom_detail_from_{word}(x) result(a)", declared + out_of)


def conversions(module: Module, structs: Structs) -> None:
    def each(count: int, statement: str) -> list[str]:
        return [f"do i = 1, {count}", *indented([statement]), "end do"]

    for name, members in structs.items():
        stem, dimension, precision, rest = parts_of(name)
        n = int(dimension or 3)
        if rest:
            continue
        if stem in ("geom_vector", "geom_point"):
            conversion(module, name, [n], ["x%c = a"], ["a = x%c"])
        elif stem == "geom_tensor":
            conversion(module, name, [n, n], each(n, "x%row(i)%c = a(i, :)"), each(n, "a(i, :) = x%row(i)%c"))
        elif stem == "geom_sym":
            tensor = f"geom_tensor{n}{precision}"
            checked = [
                "if (maxval(abs(a - transpose(a))) > sqrt(epsilon(a)) * maxval(abs(a))) error stop &",
                f"    '{name}: the matrix is not symmetric; geom_symmetric_part makes it so'",
                f"x = {tensor}_symmetric_part({tensor}(a))",
            ]
            conversion(module, name, [n, n], checked, [f"a = geom_array({name}_to_tensor(x))"])
        elif stem == "geom_tensormap":
            turned = f"[{listed([n] * 4)}], order=[4, 3, 2, 1])"
            into, out_of = f"x%c = reshape(reshape(a, {turned}, [{n**4}])", f"a = reshape(x%c, {turned}"
            conversion(module, name, [n] * 4, [into], [out_of])
        elif [member.name for member in members] == ["vertex"]:
            count = members[0].lengths[0]
            conversion(
                module, name, [n, count], each(count, "x%vertex(i)%c = a(:, i)"), each(count, "a(:, i) = x%vertex(i)%c")
            )


def signature_of(function: Declaration) -> str:
    """All that Fortran's choice of a procedure can see."""
    kinds = [str(rank_of(each.type) or each.type) for each in function.parameters]
    return " ".join([short_name(function), parts_of(function.name)[2], *kinds])


def result_of(function: Declaration) -> str:
    stem, dimension, _, _ = parts_of(function.result)
    if rank_of(function.result) or stem in (*DECOMPOSITIONS, "geom_spectrum"):
        return f"{RANKS.get(stem, stem)} {int(dimension) - int(parts_of(function.name)[1] or 3)}"
    return function.result


def best_forms(same: list[Declaration]) -> list[Declaration]:
    """One for each dimension. Sizes are not known when compiling, so the results' types must not depend on them."""

    def preference(function: Declaration) -> list[int]:
        return [list(RANKS).index(parts_of(each.type)[0]) for each in function.parameters if rank_of(each.type)]

    by_dimension = grouped(sorted(same, key=preference), lambda each: parts_of(each.name)[1] or "3")
    forms = [by_dimension[dimension][0] for dimension in sorted(by_dimension)]
    if len(forms) > 1 and result_of(forms[-1]).startswith("geom_") and " " not in result_of(forms[-1]):
        return []
    return [each for each in forms if result_of(each) == result_of(forms[-1])]


def plain_form(module: Module, forms: list[Declaration], structs: Structs) -> None:
    shown = forms[-1]
    generic, specific = short_name(shown), "geom_detail_plain_" + shown.name.removeprefix("geom_")
    real = REALS[parts_of(shown.name)[2]]
    names = [each.name for each in shown.parameters]
    arrays = [each.name for each in shown.parameters if rank_of(each.type)]
    first = f"size({arrays[0]}, 1)"
    stem, dimension, _, _ = parts_of(shown.result)
    parts = structs[shown.result] if stem in DECOMPOSITIONS else []

    def declared(kind: str, name: str, intent: str) -> str:
        if rank_of(kind):
            return f"{real}, intent({intent}) :: {name}({listed([':'] * rank_of(kind))})"
        return type_of(kind, structs) + f", intent({intent})" * bool(intent) + f" :: {name}"

    lines = [declared(each.type, each.name, "in") for each in shown.parameters]
    lines += [declared(part.type, part.name, "out") for part in parts]
    if rank_of(shown.result):
        lines.append(f"{real} :: output({listed([first if len(forms) > 1 else dimension] * rank_of(shown.result))})")
    elif stem == "geom_spectrum":
        lines.append(f"{real.replace('real', 'complex')} :: output({first})")
    elif not parts:
        lines.append(declared(shown.result, "output", ""))

    def statements(function: Declaration) -> list[str]:
        typed = (
            f"{each.type}({name})" if rank_of(each.type) else name for each, name in zip(function.parameters, names)
        )
        call = f"{function.name}({listed([*typed])})"
        copies = [f"{part.name} = geom_array(parts%{part.name})" for part in parts]
        if stem == "geom_spectrum":
            copies = ["output = cmplx(parts%real%c, parts%imaginary%c, kind(output))"]
        if copies:
            return ["block", *indented([f"type({function.result}) :: parts", f"parts = {call}", *copies]), "end block"]
        return [f"output = geom_array({call})" if rank_of(function.result) else f"output = {call}"]

    dimensions = [parts_of(each.name)[1] or "3" for each in forms]
    shapes = listed([f"shape({name})" for name in arrays + [part.name for part in parts]])
    lines.append(f"select case (merge({first}, 0, all([{shapes}] == {first})))")
    for function, size in zip(forms, dimensions):
        lines += [f"case ({size})", *indented(statements(function))]
    wanted = f"every array needs the same size on each axis: {in_words(dimensions, 'or')}"
    lines += ["case default", *indented(["error stop &", f"    '{generic}: {wanted}'"]), "end select"]

    dummies = listed([*names, *(part.name for part in parts)])
    head = f"subroutine {specific}({dummies})" if parts else f"function {specific}({dummies}) result(output)"
    module.define("pure " + head, lines)
    module.overload(generic, specific)


def short_names(module: Module, functions: list[Declaration], structs: Structs) -> None:
    named = list(filter(short_name, functions))
    for function in named:
        # One name can't stand for both functions and subroutines.
        if parts_of(function.result)[0] not in DECOMPOSITIONS:
            module.overload(short_name(function), function.name)

    def takes_arrays(function: Declaration) -> bool:
        """Fortran has its own subscripts, which count from 1, and its own conversions."""
        kinds = [each.type for each in function.parameters]
        is_native = "int" in kinds or "*" in function.signature or re.search("_to_(float|double)$", function.name)
        return any(map(rank_of, kinds)) and not is_native

    for same in grouped(filter(takes_arrays, named), signature_of).values():
        if forms := best_forms(same):
            plain_form(module, forms, structs)
