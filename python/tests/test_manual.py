import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/agents.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("index", range(3))
def test_each_example_in_the_manual_runs(index):
    assert len(EXAMPLES) == 3
    exec(EXAMPLES[index], {})
