"""Finds what MSVC warns about and the other compilers do not. It relies on the layout that clang-format gives."""

import re
import sys
from pathlib import Path


def indentation(line):
    return len(line) - len(line.lstrip())


def returns_without_else(lines, start):
    """Whether lines[start] begins an `if constexpr` that always returns, and has no `else`."""
    first = lines[start]
    if not re.match(r" *(\} )?(else )?if constexpr ", first):
        return False
    end = start + 1
    while not lines[end] or lines[end].startswith("#") or indentation(lines[end]) > indentation(first):
        end += 1
    own_return = " " * (indentation(first) + 4) + "return"
    returns = ") return" in first or any(line.startswith(own_return) for line in lines[start:end])
    return returns and not re.match(r" *(\} )?else", lines[end])


def warnings(text):
    lines = text.splitlines() + ["end"]
    for number, line in enumerate(lines):
        if not line.isascii():
            yield number + 1, "C4819: a character outside ASCII"
        if returns_without_else(lines, number):
            yield number + 1, "C4702: the code after this `if constexpr` needs an `else`"


assert list(warnings("// 4\u00d74"))
assert list(warnings("if constexpr (a) return 1;\nreturn 2;"))
assert list(warnings("if constexpr (a) {\n    return 1;\n}\nreturn 2;"))
assert not list(warnings("if constexpr (a)\n    return 1;\nelse\n    return 2;"))

headers = sorted((Path(__file__).resolve().parents[2] / "include").rglob("*.*"))
found = [f"{path}:{line}: {warning}" for path in headers for line, warning in warnings(path.read_text("utf-8"))]
sys.exit("\n".join(found) or not headers)
