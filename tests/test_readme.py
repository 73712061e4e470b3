import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_readmes_python_example_plays_a_match():
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1], names)
    assert names["match"].over
    assert names["again"].result() == names["match"].result()


def test_every_link_in_the_manual_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / link
        for page in pages
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 5
    assert [link for link in links if not link.exists()] == []
