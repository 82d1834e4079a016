"""Holds the headers to the table of layers in docs/code-map.md."""

import re
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADERS = ROOT / "include/lib2048"


def read_table():
    """Gives the layer of each header or folder that the table names, and the layers that each layer may include."""
    section = (ROOT / "docs/code-map.md").read_text(encoding="utf-8").split("## Layers")[1].split("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")][2:]
    layer_of, allowed = {}, {}
    for name, headers, folders, uses in rows:
        layer = name.strip().lower()
        layer_of |= {f"{header}.hpp": layer for header in re.findall(r"`(\w+)`", headers)}
        layer_of |= {f"detail/{folder}": layer for folder in re.findall(r"`(\w+)/`", folders)}
        # A layer that is further down the table is not in `allowed` yet, so a cycle fails here.
        allowed[layer] = {layer}.union(*(allowed[used] for used in re.findall(r"\w+", uses.lower())))
    return layer_of, allowed


def problems():
    layer_of, allowed = read_table()

    def layer(path):
        return layer_of.get(path.parent.as_posix() if path.parent.name else path.name)

    files = sorted(path.relative_to(HEADERS) for path in HEADERS.rglob("*") if path.is_file())
    for name, count in Counter(path.name for path in files).items():
        if count > 1:
            yield f"{count} headers are called {name}"
    for name in layer_of:
        if not (HEADERS / name).exists():
            yield f"the table names {name}, which does not exist"
    for path in files:
        if layer(path) is None:
            yield f"{path} is in no layer"
            continue
        for included in re.findall(r"#\s*include <lib2048/(.*)>", (HEADERS / path).read_text(encoding="utf-8")):
            if layer(Path(included)) not in allowed[layer(path)]:
                yield f"{path}, of the layer {layer(path)}, includes {included}"


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or None)
