import re


def test_the_examples_run(project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (project / "docs/python.md").read_text("utf-8"), re.DOTALL)
    assert blocks
    names = {}
    for block in blocks:
        # PyTorch is too large to install for a test.
        if "stable_baselines3" not in block:
            exec(block, names)
