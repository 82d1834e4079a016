"""Holds docs/reference.md to the public headers, in both directions. Its argument is the clang++ to use.

An entry of the reference is an item of a list. It defines the names that it has in bold, and must mention all their
public members. Any other name in it must be such a member, or be defined by another entry.
"""

import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = sorted((ROOT / "include/lib2048").glob("*.hpp"))
STANDARD_NAMES = {"std", "UINT64_MAX"}
SCOPES = {"CXXRecord", "ClassTemplate", "Enum"}


@dataclass
class Declaration:
    """A line of clang's dump of the syntax tree. Its `words` are those between its place and its type."""

    kind: str
    words: list[str]
    children: list["Declaration"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return [word for word in self.words if word != "definition"][-1].split("::")[-1]


def dump(compiler: str) -> list[str]:
    flags = ["-std=c++20", f"-I{ROOT / 'include'}", "-fsyntax-only", "-fno-color-diagnostics"]
    command = [compiler, *flags, "-Xclang", "-ast-dump", "-Xclang", "-ast-dump-filter=lib2048", "-xc++", "-"]
    unit = "".join(f"#include <lib2048/{header.name}>\n" for header in HEADERS)
    return subprocess.check_output(command, input=unit, encoding="utf-8", errors="replace").splitlines()


def read_tree(lines: Iterable[str]) -> list[Declaration]:
    """Gives the outermost declarations. It leaves out function bodies, and members that are defined out of line."""
    path = [Declaration("TranslationUnit", [])]
    for line in lines:
        node = line.lstrip("|`- ")
        depth = (len(line) - len(node)) // 2 + 1
        del path[depth:]
        if len(path) == depth and (match := re.match(r"(\w+)Decl \w+ (?!parent)[^']*:\d+>? ?([^']*)", node)):
            path.append(Declaration(match[1], match[2].split()))
            path[-2].children.append(path[-1])
    return path[0].children


def is_named_by_users(declaration: Declaration, scope: str) -> bool:
    """Operators and constructors have no name of their own, so the reference describes them in words."""
    return (
        not re.search("Parm|Specialization|Friend|StaticAssert|AccessSpec|Conversion|structor", declaration.kind)
        and not {"implicit", "operator"} & set(declaration.words)
        and re.fullmatch(r"\w+", declaration.name) is not None
        and declaration.name != scope
    )


def members_of(scope: Declaration) -> Iterator[str]:
    """Gives the public members of a class or an enum, and those of the classes in it."""
    if scope.kind == "ClassTemplate":
        scope = next(child for child in scope.children if child.kind == "CXXRecord")
    is_public = scope.kind == "Enum" or "struct" in scope.words
    for child in scope.children:
        if child.kind == "AccessSpec":
            is_public = child.words == ["public"]
        elif is_public and is_named_by_users(child, scope.name):
            yield child.name
            if child.kind in SCOPES:
                yield from members_of(child)


def public_names(declarations: list[Declaration]) -> Iterator[tuple[str, Iterable[str]]]:
    """Gives each name in the library's namespace, with its members."""
    for declaration in declarations:
        if declaration.kind == "Namespace":
            if "detail" not in declaration.words:
                yield from public_names(declaration.children)
        elif is_named_by_users(declaration, scope=""):
            yield declaration.name, members_of(declaration) if declaration.kind in SCOPES else []


def concept_text(name: str, source: str) -> str:
    """The paragraph of the headers that defines a concept, with its comment."""
    return "".join(part for part in source.split("\n\n") if f"\nconcept {name} " in part)


def struct_text(name: str, source: str) -> str:
    return source.partition(f"\nstruct {name} {{")[2].partition("\n};")[0]


def entry_problems(entry: str, members: dict[str, set[str]], source: str) -> Iterator[str]:
    defined = re.findall(r"\*\*`(\w+)", entry)
    own = {member for name in defined for member in members.get(name, ())}
    asked_for = set(re.findall(r"\w+", "".join(concept_text(name, source) for name in defined)))
    spans = [span for span in re.findall(r"`([^`]*)`", entry) if re.match(r"[A-Za-z]", span)]
    mentioned = {re.split(r"\W", span)[0] for span in spans}
    subject = defined[0] if defined else entry[:30]
    for name in sorted(own - mentioned):
        yield f"the entry for {subject} lacks the member {name}"
    for name in sorted(mentioned - own - asked_for - members.keys() - STANDARD_NAMES):
        yield f"the entry for {subject} names {name}, which the headers do not have there"
    for default in (span for span in spans if re.match(r"[a-z]\w*( = |\{)", span)):
        if not any(f" {default};" in struct_text(name, source) for name in defined):
            yield f"the entry for {subject} has the default {default}, which the headers do not"


def problems(compiler: str) -> Iterator[str]:
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    source = "\n\n".join(header.read_text(encoding="utf-8") for header in HEADERS)
    members: dict[str, set[str]] = {}
    for name, its_members in public_names(read_tree(dump(compiler))):
        members.setdefault(name, set()).update(its_members)
    defined = set(re.findall(r"\*\*`(\w+)", page))
    for name in sorted(members.keys() - defined):
        yield f"the reference lacks {name}"
    for header in HEADERS:
        if f"include/lib2048/{header.name}" not in page:
            yield f"the reference has no link to {header.name}"

    # A macro is public only by being listed, so macros are checked in one direction.
    for header in (ROOT / "include").rglob("*.hpp"):
        for line in re.findall(r"^#.*", header.read_text(encoding="utf-8"), re.MULTILINE):
            members |= {macro: set() for macro in re.findall(r"LIB2048_\w+", line)}
    for entry in re.findall(r"^- .*(?:\n  .*)*", page, re.MULTILINE):
        yield from entry_problems(entry, members, source)


if __name__ == "__main__":
    sys.exit("\n".join(problems(sys.argv[1] if len(sys.argv) > 1 else "clang++-19")) or None)
