"""Enforces the rule for mixing -m flags, which detail/core/config.hpp states.

Usage: shared_symbols.py <compiler> <unit.cpp> [flags...]

Builds the unit for a recent processor. Any weak function whose name does not show the flags could be handed to a
unit for an old one, so it must hold no newer instruction, and call no function whose name does show them.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[2] / "include"
NAMED_AFTER_FLAGS = re.compile(r"sse_9")
OF_THE_LIBRARY = re.compile(r"_ZZ?N[KRO]*7lib2048")
# With AVX allowed, every vector instruction starts with v, and every mask instruction with k.
NEWER_INSTRUCTION = re.compile(r"[vk]|popcnt|lzcnt|movbe|andn$|bextr|bls|bzhi|mulx|pdep|pext|rorx|s[ah][lr]x")


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class ObjectFile:
    """The functions of an object file that has a section for each."""

    def __init__(self, path):
        self.weak = {}  # Each weak function's section.
        self.local = {}
        symbols = re.findall(
            r"^\w+ (.{7}) (\.text\S*)\t\w+ (?:\.hidden )?(\S+)$", output_of("objdump", "-t", path), re.M
        )
        for flags, section, name in symbols:
            (self.weak if "w" in flags else self.local)[name] = section

        self.instructions = defaultdict(list)
        self.references = defaultdict(list)
        for line in output_of("objdump", "-dr", "--no-show-raw-insn", path).splitlines():
            if match := re.match(r"Disassembly of section (.*):", line):
                section = match[1]
            elif match := re.match(r"\s+\w+: R_X86_64_\w+\s+([^+-]+)", line):
                self.references[section].append(match[1])
            elif match := re.match(r" +\w+:\t(\w+)", line):
                self.instructions[section].append(match[1])

    def fault(self, section, seen=()):
        """Why this section, with the local code that it uses, is not for every processor."""
        for instruction in self.instructions[section]:
            if NEWER_INSTRUCTION.match(instruction):
                return f"holds {instruction}"
        for name in self.references[section]:
            if name in self.weak and NAMED_AFTER_FLAGS.search(name):
                return f"calls {name}"
            used = self.local.get(name, name)
            if used in self.instructions and used not in seen and (fault := self.fault(used, (*seen, section))):
                return fault
        return None


def faults(compiler, unit, flags):
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/unit.o"
        output_of(
            compiler,
            "-std=c++20",
            "-march=x86-64-v4",
            "-ffunction-sections",
            f"-I{INCLUDE}",
            *flags,
            "-c",
            unit,
            "-o",
            path,
        )
        code = ObjectFile(path)
    if not any(NAMED_AFTER_FLAGS.search(name) for name in code.weak):
        yield "No function is named after the flags"
    # Forbidding inlining shows each function by itself. The standard library's are then not ours to mend.
    only_ours = "-fno-inline" in flags
    for name, section in code.weak.items():
        is_shared = not NAMED_AFTER_FLAGS.search(name) and (OF_THE_LIBRARY.match(name) or not only_ours)
        if is_shared and (fault := code.fault(section)):
            yield f"{name}\n    {fault}"


found = "\n".join(faults(sys.argv[1], sys.argv[2], sys.argv[3:]))
sys.exit(subprocess.run("c++filt", input=found, stdout=subprocess.PIPE, text=True).stdout if found else 0)
