"""docs/extending.md names only what exists."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
PATH = r"(?:shared|server|client|tools|tests|docs|sprites)/[^`:]*"


def test_every_path_exists():
    paths = re.findall(rf"`({PATH})", PAGE)
    assert len(paths) > 50
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_test_and_every_name_placed_in_a_file_is_defined_there():
    tests = [(name, path) for path, name in re.findall(rf"`({PATH})::(\w+)`", PAGE)]
    names = re.findall(rf"`(\w+)`(?:,? in | \()`({PATH}\.py)`", PAGE)
    assert tests and names

    def defines(path, name):
        return re.search(rf"(def|class) {name}\b|\b{name}(: .+)? = ", (ROOT / path).read_text(encoding="utf-8"))

    assert [(name, path) for name, path in tests + names if not defines(path, name)] == []
