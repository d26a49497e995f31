"""Writes the lists of geom.hpp: the structs by dimension and precision, and the functions by their struct."""

from __future__ import annotations

import re

from declarations import Declaration
from names import Files, grouped, in_words, mixed_forms, parts_of, short_name

REALS = {"f": "float", "d": "double", "fx": "geom_realfx", "dx": "geom_realdx"}
HAS_NO_STRUCT = ("geom_scalar", "geom_matrix", "geom_real")

HAVE_A_QUEUE = ("batch.h", "search.h", "spline.h", "texture.h")
ON_A_HOST = "#ifndef GEOM_DETAIL_NO_HOST\n"


def unless_no_host(text: str, declarations: list[Declaration]) -> str:
    """Hides from NVRTC the text about what it can't declare."""
    is_for_host = any(each.kind == "function" and "__both__" not in each.marks for each in declarations)
    is_hidden = is_for_host or all(each.header in HAVE_A_QUEUE for each in declarations)
    return f"{ON_A_HOST}{text}#endif\n" if is_hidden else text


def in_namespace(name: str, text: str) -> str:
    return f"namespace {name} {{\n{text}}}\n"


def word_of(each: Declaration) -> str:
    return parts_of(each.name)[0].removeprefix("geom_")


def traits(types: list[Declaration]) -> str:
    text = ""
    for key, family in grouped(types, lambda each: f"{parts_of(each.name)[1] or 3} {parts_of(each.name)[2]}").items():
        dimension, precision = key.split()
        arguments = f"<{dimension}, {REALS[precision]}>"
        text += f"template <> struct structs{arguments} {{\n    using number = {REALS[precision[0]]};\n"
        text += "".join(unless_no_host(f"    using {word_of(each)} = {each.name};\n", [each]) for each in family)
        text += "};\n"
        for each in family:
            text += unless_no_host(f"template <> struct traits<{each.name}> : traits_of{arguments} {{}};\n", [each])
    return in_namespace("detail", text)


def alias(word: str) -> str:
    head, dimension = ("class T", "3") if word == "quat" else ("int D, class T", "D")
    return f"template <{head}> using {word} = typename detail::structs<{dimension}, T>::{word};\n"


def verb_of(function: Declaration) -> str:
    return ("_batch" if function.name.startswith("geom_batch_") else "") + parts_of(function.name)[3]


def side_of(functions: list[Declaration]) -> str:
    return "GEOM_FORCE_INLINE" + (" GEOM_HOST_DEV" if all("__both__" in each.marks for each in functions) else "")


def tagged(function: Declaration) -> str:
    stem, dimension, precision, _ = parts_of(function.name.replace("geom_batch_", "geom_"))
    if stem in ("geom_field", "geom_spline"):  # a pack samples the plain one
        precision = precision[0]
    owner = REALS[precision] if stem in HAS_NO_STRUCT else stem + dimension + precision
    parameters = ", ".join([f"tag<{owner}>", *map(str, function.parameters)])
    call = f"{function.name}({', '.join(each.name for each in function.parameters)})"
    return f"{side_of([function])} {function.result} call{verb_of(function)}({parameters}) {{ return {call}; }}\n"


def refusal(signature: str, message: str) -> str:
    """See detail/mistakes.hpp. Other libraries test for comparisons, which must be no error until they are used."""
    is_comparison = signature.startswith(("operator==", "operator!="))
    result, value = ("bool", "false") if is_comparison else ("auto", "geom::detail::only_if<fits>::result")
    return (
        f"template <bool fits = false> GEOM_HOST_DEV {result} {signature} {{\n"
        f'    static_assert(fits,\n        "{message}");\n    return {value};\n}}\n'
    )


def operator_refusals() -> str:
    ours, other = "geom::detail::our_operand", "geom::detail::other_operand"
    pairs = (f"{ours}, {ours}", f"{ours}, {other}", f"{other}, {ours}")
    forms = [(symbol, pair) for symbol in "+ - * / += -= *= /= == !=".split() for pair in pairs]
    forms += [("-", ours), ("+", ours)]
    advice = "for these operands: geom/generic.h has the table. Dimensions and precisions must match"
    return "".join(refusal(f"operator{symbol}({pair})", f"libgeom has no {symbol} {advice}") for symbol, pair in forms)


def template(verb: str, functions: list[Declaration]) -> str:
    """The call is unqualified, so that it finds the packs' forms that are declared later."""
    scope = "batch" if verb.startswith("_batch_") else ""
    name = verb.removeprefix("_batch")[1:]
    shown = "::".join(filter(None, ["geom", scope, name]))
    owners = in_words(sorted({word_of(each).removeprefix("batch_") for each in functions}), "or")
    message = f"{shown}<X> has no form for this X and these arguments; X may be: {owners}"
    refused = in_namespace("detail", refusal(f"call{verb}(...)", message))
    definition = (
        f"template <class X, class... Arguments> {side_of(functions)} auto {name}(Arguments... arguments) "
        f"{{ using detail::call{verb}; return call{verb}(detail::tag_of<X>{{}}, arguments...); }}\n"
    )
    return refused + (in_namespace(scope, definition) if scope else definition)


def short_refusal(name: str, functions: list[Declaration]) -> str:
    def word(kind: str) -> str:
        return parts_of(re.sub(r"const | \*", "", kind))[0].removeprefix("geom_").replace("float", "double")

    forms = dict.fromkeys(f"({', '.join(word(one.type) for one in each.parameters)})" for each in functions)
    takes = in_words(list(forms), "or").replace("double", "real")
    return refusal(f"{name}(...)", f"{name} takes {takes}, in one dimension and precision")


def by_struct(declarations: list[Declaration]) -> list[Declaration]:
    """The functions whose verb alone is not a short name."""
    typed = (each for each in declarations if each.kind == "function" and parts_of(each.name)[2])
    on_values = (each for each in typed if word_of(each) not in ("mask", "items") and each.header != "mpi_types.h")
    return [each for each in on_values if each.header == "pack.h" or short_name(each) != "geom" + verb_of(each)]


def calls(functions: list[Declaration]) -> str:
    return in_namespace("detail", "".join(unless_no_host(tagged(each), [each]) for each in functions))


def templates(functions: list[Declaration], known: set[str]) -> str:
    verbs = grouped(functions, verb_of).items()
    return "".join(unless_no_host(template(verb, same), same) for verb, same in verbs if verb not in known)


def quietly(text: str) -> str:
    return f"GEOM_DETAIL_BEGIN_FORWARDING\n{in_namespace('geom', text)}GEOM_DETAIL_END_QUIET\n"


def files(declarations: list[Declaration], pack_forms: list[Declaration]) -> Files:
    public = [each for each in declarations if each.is_public]
    plain = [each for each in public if each.header != "pack.h"]
    types = [each for each in plain if each.kind == "type" and parts_of(each.name)[2]]
    functions = by_struct(plain)
    on_any_pack = by_struct([each for each in public if each.header == "pack.h"])
    # body/operators/numbers.h gives these a form for plain numbers.
    on_numbers = [each for each in on_any_pack if word_of(each) == "real" and "geom_items" not in each.signature]
    on_numbers = [each for each in on_numbers if "lane" not in each.name]
    verbs = set(map(verb_of, functions + on_numbers))
    aliases = "".join(alias(word) for word in grouped(types, word_of) if "_" + word not in verbs)

    all_functions = [each for each in plain if each.kind == "function"]
    named = grouped(filter(short_name, all_functions), short_name)
    for name, each in mixed_forms(all_functions).items():
        named["geom" + parts_of(name)[3]].append(each)
    refusals = "".join(short_refusal(name, same) for name, same in named.items())
    listed = traits(types) + aliases + calls(functions) + templates(functions + on_numbers, set())
    yield (
        "include/geom/generated/cxx.h",
        quietly(listed.replace("#endif\n" + ON_A_HOST, "")) + refusals + operator_refusals(),
    )

    on_wide_packs = traits([each for each in pack_forms if each.kind == "type"]) + calls(by_struct(pack_forms))
    yield (
        "include/geom/generated/cxx_packs.h",
        quietly(
            f"#if GEOM_DETAIL_PACK_BYTES > 0\n{on_wide_packs}#endif\n"
            + calls(on_any_pack)
            + templates(on_any_pack, verbs)
        ),
    )
