"""The map of results takes its numbers and addresses from the book, and leaves no chapter out."""

import pytest
from sphinx.errors import ExtensionError

from booktools.site.map import Stop, _arrow

MAP = """\
# Front

:::{result-map}
- {chapter: ch-first, lane: 0, says: One & only, core: true}
- {chapter: ch-second, lane: 0, says: Two, needs: [ch-first]}
:::
"""


@pytest.fixture
def book(new_book):
    book = new_book()
    (book.root / "chapters/index.md").write_text(MAP)
    for name in ("first", "second"):
        book.write(name, text=f"(ch-{name})=\n## Inside")
    return book


def test_a_stop_leads_to_its_chapter_and_an_arrow_joins_two(book):
    status, log = book.build()
    assert status == 0, log
    drawing = book.page("index").select_one("svg.result-map")
    assert [(box["href"], box.title.text) for box in drawing.select("a")] == [
        ("first.html", "Chapter 1: One & only. It builds on no other."),
        ("second.html", "Chapter 2: Two. It builds on 1."),
    ]
    assert [arrow["d"] for arrow in drawing.select(":scope > path")] == ["M 0 57 V 74"]
    assert [circle["cy"] for circle in drawing.select("circle")] == ["44", "88"]


def test_a_chapter_that_is_not_on_the_map_fails_the_build(book):
    book.write("third")
    status, log = book.build()
    assert status != 0 and "leaves out chapters/third" in log


def test_no_arrow_may_run_upwards_or_through_a_chapter():
    stops = first, second, third = [Stop(f"ch-{n}", 0, "", number=n) for n in (1, 2, 3)]
    for start, end in [(first, third), (second, first)]:
        with pytest.raises(ExtensionError, match=f"no free lane from {start.chapter}"):
            _arrow(start, end, stops)
    second.lane = 1
    assert _arrow(first, third, stops) == "M 0 57 V 118"
