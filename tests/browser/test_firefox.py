"""A chapter in Firefox, under the checks that Chromium puts to every page."""

from booktools.checks.browser import DESKTOP_WIDTH, PHONE_WIDTH, SETTLE, cut_parts, page_problems
from booktools.checks.firefox import open_firefox

PROOF = "document.querySelector('.argument.dropdown')"
IS_UNFOLDED = f"() => {PROOF}.querySelector('mjx-c').checkVisibility({{visibilityProperty: true}})"
FRAMES = """() => [...document.querySelector('.explore').querySelectorAll('img')]
    .map(img => img.checkVisibility({visibilityProperty: true}))"""


def points_along(tab, element, *shares):
    """Bring an element into the window, and give points on its middle line."""
    box = tab.evaluate(
        f"() => ({element}.scrollIntoView({{block: 'center'}}), {element}.getBoundingClientRect())"
    )
    return [(box["x"] + share * box["width"], box["y"] + box["height"] / 2) for share in shares]


def test_a_chapter_can_be_read_and_its_slider_moved(address, tmp_path):
    with open_firefox(tmp_path) as tab:
        tab.set_viewport_size({"width": DESKTOP_WIDTH, "height": 900})
        tab.goto(f"{address}/chapters/12-ntk.html#thm-arc-cosine")
        tab.evaluate(SETTLE)
        target = tab.evaluate("() => document.querySelector(':target').getBoundingClientRect()")
        assert 0 < target["top"] < 100

        assert not tab.evaluate(IS_UNFOLDED)
        tab.drag(*points_along(tab, f"{PROOF}.firstElementChild", 0.1))
        assert tab.evaluate(IS_UNFOLDED)

        for start, end, frame in [(0.5, 0.99, -1), (0.99, 0.01, 0)]:
            tab.drag(*points_along(tab, "document.querySelector('.explore input')", start, end))
            shown = tab.evaluate(FRAMES)
            assert shown[frame] and sum(shown) == 1

        assert page_problems(tab) == []
        tab.set_viewport_size({"width": PHONE_WIDTH, "height": 800})
        assert cut_parts(tab) + tab.errors == []
