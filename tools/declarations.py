"""Reads what the headers declare, from the preprocessor's output. Only the standard library is needed."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = ROOT / "include" / "geom"

# N is the dimension and M one less; T is the precision, S that of one lane, and X that of a pack.
SPELLING = re.compile(r"\b([a-z][a-z0-9_]*?)((?:[NM]|[123])?[TSX]|N[fd])((?:_[a-z0-9_]+)?)\b")
# A stem that the including file chooses, as in geom_ATOMIC_add.
CHOSEN_STEM = re.compile(r"\bgeom_([A-Z]+)(_[a-z0-9_]+)\b")

COMMENT = r"/\*.*?\*/|//[^\n]*"
TOKEN = re.compile(COMMENT + r'|^[ \t]*#[^\n]*|"(?:\\.|[^"\\])*"|[{};]|[^{};/"\n]+|.', re.DOTALL | re.MULTILINE)
ATTRIBUTE = re.compile(r"__attribute__ *\(\((?:[^()]|\([^()]*\))*\)\)")
MADE_OF_REALS = re.compile(r"float|double|geom_(?!moments)(?:[a-z]+[123]|quat)[fd]")
BATCH_TAG = re.compile(r"\n \* @batch (?:(\w+): )?([\w ,]+?)(; written out(?: in 3D)?)?(?= \*/|\n)")


@dataclass
class Parameter:
    type: str
    name: str

    def __str__(self) -> str:
        return self.type + ("" if self.type.endswith("*") else " ") + self.name


@dataclass
class Declaration:
    kind: str  # function, type, macro, or a comment that stands alone
    name: str
    text: str
    comment: str
    file: str  # from include/geom
    header: str
    result: str = ""
    parameters: list[Parameter] = field(default_factory=list)
    marks: frozenset[str] = frozenset()  # of static, __both__ (host and device), __plain__ and __always_inline__
    batch: Batch | None = None

    @property
    def is_public(self) -> bool:
        private = re.search("detail|DETAIL|_H$", self.name) or SPELLING.fullmatch(self.name)
        return not (private or CHOSEN_STEM.fullmatch(self.name))

    @property
    def is_exported_inline(self) -> bool:
        is_inline = "static" in self.marks and "__always_inline__" not in self.marks
        return is_inline and self.is_public and self.header not in ("mpi_types.h", "pack.h")

    @property
    def signature(self) -> str:
        parameters = ", ".join(map(str, self.parameters)) or "void"
        return f"{Parameter(self.result, self.name)}({parameters})"


@dataclass
class Batch:
    """How an elementwise batch calls its function: a name for each operand, and whether all elements share it."""

    function: Declaration
    operands: list[tuple[Parameter, bool]]
    is_written_out: bool


def without_comments(text: str) -> str:
    return re.sub(COMMENT, " ", text, flags=re.DOTALL)


def preprocess(*definitions: str) -> str:
    """Empty system headers leave names such as bool as they were written, and MPI need not be installed."""
    with tempfile.TemporaryDirectory() as system:
        for path in INCLUDE.rglob("*.h"):
            for name in re.findall(r"#include <(\w+\.h)>", path.read_text("utf-8")):
                Path(system, name).touch()
        flags = ["-E", "-C", "-dD", "-nostdinc", "-I.", "-I" + system, "-x", "c", "-"]
        marks = ["-DGEOM_DETAIL_LISTING", "-DGEOM_DETAIL_FOLLOWS_CALLER=__plain__", *definitions]
        source = "".join(f'#include "{path.name}"\n' for path in sorted(INCLUDE.glob("*.h")))
        command = shlex.split(os.environ.get("CC", "cc")) + marks + flags
        return subprocess.run(
            command, input=source, cwd=INCLUDE, check=True, stdout=subprocess.PIPE, encoding="utf-8"
        ).stdout


def split_name(declarator: str) -> Parameter:
    match = re.fullmatch(r"(.*?) ?(\w+)", declarator.strip())
    if match is None:
        raise SystemExit(f"can't read the declaration '{declarator}'")
    return Parameter(match[1], match[2])


def declare(text: str, comment: str, file: str, header: str) -> Declaration | None:
    code = " ".join(without_comments(text).split())
    marks = frozenset(re.findall(r"\b(?:static|__both__|__plain__|__always_inline__)\b", code))
    code = re.sub(r"\b(?:static|extern|inline|__both__|__plain__)\b ?", "", ATTRIBUTE.sub("", code)).strip()
    if code.startswith("typedef"):
        return Declaration("type", re.findall(r"\w+", code)[-1], text.strip(), comment, file, header)
    match = re.fullmatch(r"([^(){}]+)\((.*)\)", code)
    if match is None or "__asm__" in code:
        return None
    head = split_name(match[1])
    function = Declaration("function", head.name, code, comment, file, header, head.type, marks=marks)
    if function.is_public and match[2] != "void":
        function.parameters = [split_name(parameter) for parameter in match[2].split(",")]
    return function


def scan(source: str) -> Iterator[Declaration]:
    """A declaration ends at a semicolon outside braces, or where a function's body begins."""
    file = header = text = comment = ""
    depth, in_body = 0, False
    for token in TOKEN.findall(source):
        if marker := re.match(r'# \d+ "(.*)"', token):
            file = os.path.normpath(marker[1])
            header = file if re.fullmatch(r"\w+\.h", file) else header
        elif directive := re.match(r"[ \t]*#(\w+) ?(\w*)(\([^)]*\))?", token):
            if directive[1] in ("define", "undef") and not file.startswith("<"):
                yield Declaration("macro", directive[2], directive[0].strip(), comment, file, header)
                comment = ""
        elif depth == 0 and not text.strip() and token.startswith("/*"):
            comment = token if token.startswith("/**") else comment
            if re.search("@(file|def|name|})", comment):
                yield Declaration("comment", "", "", comment, file, header)
                comment = ""
        elif depth == 0 and (token == ";" or token == "{" and text.rstrip().endswith(")")):
            if declaration := declare(text, comment, file, header):
                yield declaration
            text = comment = ""
            depth, in_body = int(token == "{"), token == "{"
        else:
            text += "" if in_body else token
            depth += (token == "{") - (token == "}")
            in_body = in_body and depth > 0
        if marker and depth != 0 and file == header:
            raise SystemExit(f"the braces of the bodies that {header} includes do not match")


def batch_of(function: Declaration, verb: str | None, names: str, is_written_out: bool) -> Declaration:
    owner, own_verb = function.name.removeprefix("geom_").split("_", 1)
    words = [name.split() for name in names.split(",")]
    if len(words) != len(function.parameters):
        raise SystemExit(f"{function.file}: the @batch of {function.name} must name each of its parameters")
    operands = [(Parameter(own.type, word[-1]), word[0] == "one") for own, word in zip(function.parameters, words)]
    if sum(is_one for _, is_one in operands) > 1 or sum(not is_one for _, is_one in operands) not in (1, 2):
        raise SystemExit(
            f"{function.file}: the @batch of {function.name} needs one or two arrays, and at most one 'one'"
        )
    for each, _ in operands:
        if each.name in ("queue", "n", "results", "operation"):
            raise SystemExit(f"{function.file}: the batch of {function.name} has its own use for the name {each.name}")
    for kind in (function.result, *(each.type for each in function.parameters)):
        if not is_written_out and not MADE_OF_REALS.fullmatch(kind):
            raise SystemExit(f"{function.file}: packs hold no {kind}, so write out the batch of {function.name}")

    phrases = [f"one @p {each.name}" if is_one else f"each of @p {each.name}" for each, is_one in operands]
    if len(operands) == 2 and not any(is_one for _, is_one in operands):
        phrases = [f"`{operands[0][0].name}[i]`", f"`{operands[1][0].name}[i]`, for each i"]
    parameters = [Parameter("geom_queue *", "queue"), Parameter("size_t", "n")]
    parameters += [each if is_one else Parameter(f"const {each.type} *", each.name) for each, is_one in operands]
    parameters.append(Parameter(function.result + " *", "results"))
    comment = f"/** The `{own_verb}` of {' and '.join(phrases)}. {function.header} has its bounds. */"
    batch = Declaration("function", f"geom_batch_{owner}_{verb or own_verb}", "", comment, function.file, "batch.h")
    batch.result, batch.parameters, batch.batch = "geom_status", parameters, Batch(function, operands, is_written_out)
    batch.text = batch.signature
    return batch


def is_written_out(function: Declaration, remark: str | None) -> bool:
    return remark is not None and (not remark.endswith("3D") or function.name.split("_")[1][-2] == "3")


def read() -> list[Declaration]:
    """Everything in the order of the headers, and then the batches that the bodies' comments ask for."""
    declarations = list(scan(preprocess()))
    batches = []
    for each in declarations:
        for tag in BATCH_TAG.finditer(each.comment):
            batches.append(batch_of(each, tag[1], tag[2], is_written_out(each, tag[3])))
        each.comment = BATCH_TAG.sub("", each.comment).replace("\n * */", " */")
        if "@batch" in each.comment:
            raise SystemExit(f"{each.file}: can't read the @batch of {each.name}; doc/contributing.md has its form")
        # These four structs are defined together, but each is shown by its own header.
        if each.file == "body/algebra/types.h" and each.kind == "type":
            each.header = re.sub(r"geom_([a-z]+).*", r"\1.h", each.name)
    return declarations + batches
