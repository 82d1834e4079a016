"""The stub that mypy reads lists exactly what the native module has."""

import ast
from pathlib import Path

from lib2048 import _native


def public(names):
    return {name for name in names if not name.startswith("_")}


def declared(node):
    targets = (getattr(each, "target", None) or getattr(each, "targets", [each])[0] for each in node.body)
    return public(getattr(target, "name", None) or getattr(target, "id", "_") for target in targets)


def test_the_names_of_the_module_and_its_classes():
    stub = ast.parse(Path(_native.__file__).with_name("_native.pyi").read_text("utf-8"))
    assert declared(stub) == public(vars(_native))
    for node in stub.body:
        if isinstance(node, ast.ClassDef):
            assert declared(node) == public(vars(getattr(_native, node.name)))
