import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/agents.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("index", range(4))
def test_each_example_in_the_manual_runs(index, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(EXAMPLES) == 4
    exec(EXAMPLES[index], {})
