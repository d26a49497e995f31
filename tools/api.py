"""Writes every list of functions from the bodies. It writes no body.

With no argument it rewrites what is stale; with --check it only names that, and fails.
"""

from __future__ import annotations

import re
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Callable

import batch_entries
import cxx_lists
import fortran_module
import pack_forms
import python_lists
from declarations import CHOSEN_STEM, INCLUDE, ROOT, SPELLING, Declaration, read, without_comments
from names import Files, grouped, in_words, mixed_forms, parts_of, short_name

BANNER = "/* Written by `make api`. */\n"
HEADER_MARK = "/* `make api` writes the rest of this file, from the bodies. */\n"
GENERATED_FOLDERS = (
    "include/geom/generated",
    "src/generated",
    "src/export",
    "tests/generated",
    "bindings/python/native/generated",
)


def untyped(each: Declaration) -> str:
    stem, _, _, rest = parts_of(each.name)
    if each.file == "body/pack/value.h":
        return rest
    return re.sub(r"^geom_atomic_[a-z0-9]+", "geom_atomic", stem + rest)


def wrapped(line: str) -> str:
    """Breaks a declaration after its commas."""
    kept_together = re.sub(r"(?<!,) ", "\0", line)
    return textwrap.fill(kept_together, 120, subsequent_indent=" " * 4, break_long_words=False).replace("\0", " ")


def bodies_of(path: Path) -> set[Path]:
    """The bodies that a file includes, directly or not."""
    text = path.read_text("utf-8")
    named = {INCLUDE / "body" / name for name in re.findall(r'#define GEOM_\w*(?:BODY|TEMPLATE) "(.*)"', text)}
    included = {(path.parent / name).resolve() for name in re.findall(r'#include "(.*)"', text)}
    direct = {body for body in named | included if body.parent.parent == INCLUDE / "body"}
    return direct.union(*map(bodies_of, direct))


def spellings(paths: Iterable[Path]) -> str:
    code = without_comments("".join(path.read_text("utf-8") for path in paths))
    dimensions = {"N": "GEOM_DIM", "M": "GEOM_LOWER_DIM"}
    suffixes = {"T": "GEOM_SUFFIX", "S": "GEOM_LANE_SUFFIX", "X": "GEOM_PACK_SUFFIX"}
    chosen = CHOSEN_STEM.findall(code)
    lines = {f"#define geom_{stem}{rest} GEOM_JOIN(GEOM_{stem}_STEM, {rest})\n" for stem, rest in chosen}
    for stem, letters, rest in SPELLING.findall(code):
        dimension, suffix = dimensions.get(letters[:-1], letters[:-1]), suffixes.get(letters[-1], letters[-1])
        pasted = f"GEOM_SPELL({stem}, {dimension}, {suffix}, {rest})"
        if letters == "X":  # the stems geom_real and geom_mask are macros themselves
            pasted = f"GEOM_BY_PRECISION({stem}fx{rest}, {stem}dx{rest})"
        lines.add(f"#define {stem}{letters}{rest} {pasted}\n")
    return "".join(sorted(lines))


def spelling_files() -> Files:
    for header in [*INCLUDE.glob("*.h"), *INCLUDE.glob("detail/*packs.h")]:
        if bodies := bodies_of(header):
            vocabulary = [INCLUDE / "body/names.h"] if header.name == "scalar.h" else []
            yield f"include/geom/generated/spellings/{header.name}", spellings([*bodies, *vocabulary])
    for folder, name in (("src", "spellings.h"), ("tests", "test_spellings.h")):
        sources = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".c", ".h", ".cu", ".cl", ".cpp")]
        yield f"{folder}/generated/{name}", spellings(path for path in sources if "generated" not in path.parts[-2])


def documented(declarations: Iterable[Declaration], show: Callable[[Declaration], str]) -> str:
    """Each comment once, with its body's file, above all that share it. Double in 3D comes first."""
    text = ""
    in_order = (
        each
        for same_verb in grouped(declarations, untyped).values()
        for each in sorted(same_verb, key=lambda each: (-int(parts_of(each.name)[1] or 0), parts_of(each.name)[2]))
    )
    for group in grouped(in_order, lambda each: untyped(each) + each.comment).values():
        if not group[0].comment:
            raise SystemExit(f"{group[0].file}: {group[0].name} is public, so it needs a /** comment */")
        text += f"\n{group[0].comment}\n/* {group[0].file} */\n" + "".join(show(each) + "\n" for each in group)
    return text


def shown_type(each: Declaration) -> str:
    """With each array's length worked out."""
    lengths = re.sub(r"\[([-+*/() 0-9]+)\]", lambda length: f"[{eval(length[1].replace('/', '//'))}]", each.text)
    return re.sub(r"\n\s*\n", "\n", lengths) + ";"


def shown_function(each: Declaration) -> str:
    linkage = "GEOM_API " if "__both__" in each.marks else "static inline " if "static" in each.marks else ""
    return wrapped(linkage + each.signature + ";")


def public_headers(declarations: list[Declaration]) -> Files:
    from_bodies = (each for each in declarations if each.is_public and each.file.startswith("body/"))
    for header, own in grouped(from_bodies, lambda each: each.header).items():
        structs = documented((each for each in own if each.kind == "type"), shown_type)
        functions = [each for each in own if each.kind == "function"]
        inline = documented((each for each in functions if "static" in each.marks), shown_function)
        linked = documented((each for each in functions if "static" not in each.marks), shown_function)
        one_lane = " && GEOM_DETAIL_PACK_BYTES == 0" if header == "pack.h" else ""
        sections = [
            structs and f"#if 0 /* The bodies define these. */\n{structs}\n#endif\n",
            inline
            and f'#if defined(GEOM_DETAIL_DECLARES_INLINE){one_lane}\n#include "body/borrow_names.h"\n'
            f'{inline}\n#include "body/return_names.h"\n#endif\n',
            linked
            and "#ifdef GEOM_DETAIL_DECLARES_LINKED\nGEOM_DETAIL_BEGIN_QUIET\nGEOM_DETAIL_BEGIN_C\n"
            f"{linked}\nGEOM_DETAIL_END_C\nGEOM_DETAIL_END_QUIET\n#endif\n",
        ]
        by_hand = re.split(re.escape(HEADER_MARK) + r"|#endif\n\Z", (INCLUDE / header).read_text("utf-8"))[0]
        written = "\n".join(filter(None, sections))
        yield (
            f"include/geom/{header}",
            (
                f"{by_hand}{HEADER_MARK}/* clang-format off */\n/* NOLINTBEGIN(readability-*) */\n\n"
                f"{written}\n/* NOLINTEND(readability-*) */\n#endif\n"
            ),
        )


def choice(function: Declaration, mixed: dict[str, Declaration]) -> str:
    chosen = function.name
    if other := mixed.get(chosen):
        chosen = f"_Generic(other, {other.parameters[1].type}: {other.name}, default: {chosen})"
    return f"    {function.parameters[0].type}: {chosen}"


def overloads(functions: list[Declaration]) -> str:
    text = ""
    named = [(short_name(each), each) for each in filter(short_name, functions)]
    named += [("geom" + parts_of(plain)[3], each) for plain, each in mixed_forms(functions).items()]
    for name, each in named:
        call = f"{each.name}({', '.join(parameter.name for parameter in each.parameters)})"
        signature = each.signature.replace(each.name, name)
        text += f"GEOM_FORCE_INLINE GEOM_HOST_DEV {signature} {{ return {call}; }}\n"
    return text


def short_names(functions: list[Declaration], on_packs: list[Declaration]) -> Files:
    macros = ""
    of_packs = "#undef GEOM_DETAIL_ALSO\n#define GEOM_DETAIL_ALSO(choices, other) choices##_OF_PACKS(other)\n"
    mixed = mixed_forms(functions + on_packs)
    pack_groups = grouped(filter(short_name, on_packs), short_name)
    for name, group in grouped(filter(short_name, functions), short_name).items():
        owners = list(dict.fromkeys(parts_of(each.parameters[0].type)[0].removeprefix("geom_") for each in group))
        choices = "GEOM_DETAIL_CHOICES_" + name.removeprefix("geom_")
        counts = {len(each.parameters) > 1 for each in group}
        form = "CALL" if counts == {True} else "UNARY" if counts == {False} else "PLAIN"
        arguments = "first, __VA_ARGS__" if form == "CALL" else "__VA_ARGS__"
        form = "MIXED" if any(each.name in mixed for each in group) else form
        macros += f"\n/** As {group[-1].name}(), for any {in_words(owners, 'or')}. */\n"
        parameters = arguments.replace("__VA_ARGS__", "...")
        macros += f"#define {name}({parameters}) GEOM_DETAIL_{form}({choices}, {arguments})\n"
        macros += f"#define {choices}(other) \\\n"
        macros += ", \\\n".join(choice(each, mixed) for each in group) + "\n"
        of_packs += f"#define {choices}_OF_PACKS(other)"
        also = "".join(", \\\n" + choice(each, mixed) for each in pack_groups.get(name, []))
        of_packs += also.replace(",", " ,", 1) + "\n"
    yield "include/geom/generated/short_names.h", macros
    yield "include/geom/generated/pack_short_names.h", of_packs
    yield "include/geom/generated/overloads.h", overloads(functions)
    yield "include/geom/generated/pack_overloads.h", overloads(on_packs)


def exports(functions: list[Declaration]) -> Files:
    for header in grouped((each for each in functions if each.is_exported_inline), lambda each: each.header):
        needed = re.findall(r'#include "(\w+\.h)"', (INCLUDE / header).read_text("utf-8"))
        yield (
            f"src/export/{header.removesuffix('.h')}.c",
            (
                '#include "../export_nothing.h"\n'
                + "".join(f"#include <geom/{name}>\n" for name in needed)
                + f'\n#include "../export_the_rest.h"\n#include <geom/{header}>\n'
            ),
        )


def operations_table(functions: list[Declaration]) -> str:
    typed = (each for each in functions if "__both__" in each.marks and parts_of(each.name)[2])
    rows = ""
    for place, group in sorted(grouped(typed, lambda each: f"{parts_of(each.name)[0][5:]} | `{each.header}`").items()):
        verbs = grouped(group, lambda each: f"`{parts_of(each.name)[3][1:]}`")
        dimensions = {verb: sorted({parts_of(each.name)[1] for each in same}) for verb, same in verbs.items()}
        by_dimensions = grouped(verbs, lambda verb: in_words([f"{each}D" for each in dimensions[verb]], "and"))
        phrases = [
            ("" if where in ("D", "1D, 2D and 3D") else f"in {where} ") + " ".join(names)
            for where, names in sorted(by_dimensions.items(), key=lambda pair: (-len(pair[0]), pair[0]))
        ]
        rows += f"| {place} | {'; '.join(phrases)} |\n"
    return "| type | header | operations |\n| --- | --- | --- |\n" + rows


def batches_table(functions: list[Declaration]) -> str:
    rows = ""
    batches = (each for each in functions if each.header == "batch.h" and parts_of(each.name)[2])
    for group in grouped(batches, untyped).values():
        shown = group[-1]
        operands = ", ".join(each.name for each in shown.parameters[1:])
        dimensions = sorted({parts_of(each.name)[1] for each in group})
        rows += f"| `{shown.name.removeprefix('geom_batch_')}` | {operands} | {', '.join(dimensions)} |\n"
    return "| `geom_batch_…` | after the queue | dimensions |\n| --- | --- | --- |\n" + rows


def manual(functions: list[Declaration]) -> Files:
    tables = {"operations": operations_table(functions), "batches": batches_table(functions)}
    between_marks = re.compile(r"(<!-- make api: (\w+) -->\n).*?(?=<!-- end -->)", re.DOTALL)
    for page in (ROOT / "doc").glob("*.md"):
        text = page.read_text("utf-8")
        yield f"doc/{page.name}", between_marks.sub(lambda mark: f"{mark[1]}\n{tables[mark[2]]}\n", text)


def listing_files() -> Files:
    declarations = read()
    functions = [each for each in declarations if each.kind == "function" and each.is_public]
    functions = [each for each in functions if each.header != "pack.h"]
    yield from public_headers(declarations)
    forms = pack_forms.read(declarations)
    yield from short_names(functions, [form for form, _ in forms if form.kind == "function"])
    yield "include/geom/generated/one_lane.h", pack_forms.one_lane(forms)
    yield from exports(functions)
    yield from batch_entries.files(declarations)
    yield from manual(functions)
    yield from cxx_lists.files(declarations, [form for form, _ in forms])
    yield from fortran_module.files(declarations)
    yield from python_lists.files(declarations)


def update(files: Files, only_check: bool, current: set[Path]) -> list[Path]:
    """Leaves a current file alone, so that make rebuilds nothing for it."""
    stale = []
    for name, text in files:
        path = ROOT / name
        text = BANNER + text if name.startswith(GENERATED_FOLDERS) else text
        current.add(path)
        if not path.exists() or path.read_text("utf-8") != text:
            stale.append(path)
            if not only_check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8")
    return stale


def main() -> None:
    only_check = sys.argv[1:] == ["--check"]
    if sys.argv[1:] and not only_check:
        sys.exit(__doc__)
    current: set[Path] = set()
    stale = update(spelling_files(), only_check, current) + update(pack_forms.subjects(), only_check, current)
    if not (only_check and stale):  # the bodies can't be read without their spellings
        stale += update(listing_files(), only_check, current)
        spare = [path for folder in GENERATED_FOLDERS for path in (ROOT / folder).rglob("*.*") if path not in current]
        stale += spare
        for path in [] if only_check else spare:
            path.unlink()
    if only_check and stale:
        sys.exit("".join(f"{path.relative_to(ROOT)} is stale\n" for path in stale) + "Run make api.")


if __name__ == "__main__":
    main()
