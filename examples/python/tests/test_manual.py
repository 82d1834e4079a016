import re
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs/python.md"


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    assert blocks
    names = {}
    for block in blocks:
        # PyTorch is too large to install for a test.
        if "stable_baselines3" not in block:
            exec(block, names)
