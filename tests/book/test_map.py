"""The map of results takes its numbers and addresses from the book, and leaves no chapter out."""

import re

import pytest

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


def test_each_slip_fails_the_build_with_a_sentence(book):
    slips = [
        ("- {chapter: ch-second", "# ", "it leaves out chapters/second"),
        ("lane: 0, says: Two", "at: [1, 2], says: Two", "'at'.*lane: 0 to 3"),
        ("lane: 0, says: Two", "lane: 4, says: Two", "'lane': 4.*lane: 0 to 3"),
        ("says: Two", "says: Two, or three", "'or three': None"),
        ("[ch-first]", "ch-first", r"needs: \[\.\.\.\]"),
        ("[ch-first]", "[ch-frist]", "'ch-frist' is none of its chapters"),
        ("ch-second", "ch-secnod", "'ch-secnod' is none of its chapters"),
        ("]}", "]", "while parsing a flow mapping"),
    ]
    maps = [MAP.removeprefix("# Front\n").replace(right, wrong) for right, wrong, _ in slips]
    (book.root / "chapters/index.md").write_text("# Front\n" + "".join(maps))
    status, log = book.build()
    assert status != 0 and "Traceback" not in log
    for place, (*_, message) in enumerate(slips):
        assert re.search(f"index.md:{3 + 5 * place}: WARNING: map of results: .*{message}", log)


def test_no_arrow_may_run_upwards_or_through_a_chapter():
    stops = first, second, third = [Stop(f"ch-{n}", 0, "", number=n) for n in (1, 2, 3)]
    for start, end, why in [(first, third, "lane 0 and into ch-2"), (second, first, "later")]:
        with pytest.raises(ValueError, match=f"from {start.chapter} to {end.chapter}.*{why}"):
            _arrow(start, end, stops)
    second.lane = 1
    assert _arrow(first, third, stops) == "M 0 57 V 118"
