"""Writes the tables and kernels of Python's extension module."""

from __future__ import annotations

from declarations import Declaration
from layouts import Structs
from names import Files, grouped
from python_arrays import Part, Ufunc, parts_of_type

FOLDER = "bindings/python/native/generated"


def layout(kind: str, structs: Structs) -> str:
    def row(part: Part) -> str:
        offset = f"offsetof({kind}, {part.name})" if part.name else "0"
        offset += f" + LOW_BYTE({part.type})" * (part.letter == "?")
        sizes = ", ".join(map(str, part.shape)) or "0"
        return f"{{'{part.letter}', {offset}, {int(part.pairs > 0)}, {len(part.shape)}, {{{sizes}}}}}"

    parts = parts_of_type(kind, structs)
    return f"static const layout of_{kind} = {{sizeof({kind}), {len(parts)}, {{{', '.join(map(row, parts))}}}}};\n"


def shared_operand(batch: Declaration | None) -> int:
    flags = [is_one for _, is_one in batch.batch.operands] if batch and batch.batch else []
    return flags.index(True) if True in flags else -1


def calls(function: Declaration, batch: Declaration | None) -> str:
    operands = [f"*(const {each.type} *)in[{k}]" for k, each in enumerate(function.parameters)]
    call = f"*({function.result} *)out = {function.name}({', '.join(operands)})"
    text = f"static void one_{function.name}(const void *const *in, void *out) {{ {call}; }}\n"
    if batch:
        arrays = (operand if k == shared_operand(batch) else f"in[{k}]" for k, operand in enumerate(operands))
        call = f"return {batch.name}(NULL, n, {', '.join(arrays)}, out)"
        text += f"static geom_status all_{function.name}(size_t n, const void *const *in, void *out) {{ {call}; }}\n"
    return text


def signature(function: Declaration, structs: Structs) -> str:
    def shapes(kinds: list[str]) -> str:
        return ",".join(
            f"({','.join(map(str, part.shape))})" for kind in kinds for part in parts_of_type(kind, structs)
        )

    return f"{shapes([each.type for each in function.parameters])}->{shapes([function.result])}"


def table(listed: list[Ufunc], declarations: list[Declaration], structs: Structs) -> str:
    # Of two batches, the one that shares no operand comes last, and stays.
    in_order = sorted(declarations, key=lambda each: -shared_operand(each))
    batches = {each.batch.function.name: each for each in in_order if each.batch}
    functions = [form for each in listed for form in each.forms]

    def row(function: Declaration) -> str:
        operands = ", ".join(f"&of_{each.type}" for each in function.parameters)
        batch = batches.get(function.name)
        called = f"one_{function.name}, {'all_' + function.name if batch else 'NULL'}, {shared_operand(batch)}"
        called += f", {int(function.header in ('ray.h', 'box.h'))}"
        return f"        {{{len(function.parameters)}, {{{operands}}}, &of_{function.result}, {called}}},\n"

    kinds = {kind for each in functions for kind in (each.result, *(one.type for one in each.parameters))}
    rows = (
        f'    {{"{each.name}", "{signature(each.forms[0], structs)}", {{\n{"".join(map(row, each.forms))}    }}}},\n'
        for each in listed
    )
    return (
        '#include "../elementwise.h"\n\n#include <geom/geom.h>\n\n'
        + "".join(layout(kind, structs) for kind in sorted(kinds))
        + "".join(calls(each, batches.get(each.name)) for each in functions)
        + f"\nconst listed_ufunc libgeom_ufuncs[] = {{\n{''.join(rows)}}};\n"
        + f"const size_t libgeom_ufunc_count = {len(listed)};\n"
    )


def kernel(function: Declaration, name: str, structs: Structs) -> str:
    def moves(verb: str, kind: str, value: str) -> list[str]:
        return [
            f"at.{verb}<{', '.join(map(str, ['bool' if part.letter == '?' else part.type, part.pairs, *part.shape]))}>"
            f"(&{value}{part.name and '.' + part.name});"
            for part in parts_of_type(kind, structs)
        ]

    reads = [line for each in function.parameters for line in moves("read", each.type, each.name)]
    writes = moves("write", function.result, "result")
    lines = [f"element<{len(reads) + len(writes)}> at(job, index);", *(f"{each};" for each in function.parameters)]
    call = f"const {function.result} result = {function.name}({', '.join(each.name for each in function.parameters)});"
    body = "".join(f"        {line}\n" for line in [*lines, *reads, call, *writes])
    return (
        f"\nstatic __global__ void {name}(const __grid_constant__ plan job)\n"
        f"{{\n    FOR_EACH_ELEMENT(index, job) {{\n{body}    }}\n}}\n"
        f'extern "C" const void *const libgeom_kernel_{name} = (const void *){name};\n'
    )


def files(listed: list[Ufunc], declarations: list[Declaration], structs: Structs) -> Files:
    yield f"{FOLDER}/table.c", table(listed, declarations, structs)
    for header, own in grouped(listed, lambda each: each.forms[0].header).items():
        kernels = (
            kernel(form, f"{each.name}_{letter}", structs) for each in own for form, letter in zip(each.forms, "df")
        )
        yield f"{FOLDER}/{header.removesuffix('.h')}.cu", '#include "../on_cuda.h"\n' + "".join(kernels)
