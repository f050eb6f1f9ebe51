"""The preview of a reference."""

import pytest
from playwright.sync_api import expect

from booktools.checks.browser import SETTLE, cut_parts

CHAPTER = "chapters/07-learning-rates.html"
OTHER_THEOREM = "[href*='.html#thm-']"
CUE = "card => getComputedStyle(card.lastElementChild, '::before').content"


@pytest.fixture
def read(visit, address, complaints):
    def open_chapter(device="desktop", chapter=CHAPTER):
        tab = visit(f"{address}/{chapter}", device)
        tab.evaluate(SETTLE)
        return tab

    yield open_chapter
    assert complaints == []


def reference(tab, selector):
    return tab.locator(f"article a.reference{selector}:visible").first


def is_in_window(tab, part):
    box, window = part.bounding_box(), tab.viewport_size
    across = 0 <= box["x"] <= window["width"] - box["width"]
    return across and 0 <= box["y"] <= window["height"] - box["height"]


def test_hovering_shows_each_kind_of_thing_typeset(read):
    tab = read()
    card = tab.get_by_role("tooltip")
    for selector, shown in {
        "[href^='#thm-']": ".theorem mjx-container",
        OTHER_THEOREM: ".theorem mjx-container",
        "[href*='#equation-']": "mjx-container[display]",
        "[href*='#fig-']": "figure img",
        "[href*='#ex-']": ".exercise",
        "[href^='references.html#']": ".citation",
    }.items():
        link = reference(tab, selector)
        link.hover()
        expect(card.locator(shown).first).to_be_visible()
        expect(card).to_contain_text(link.inner_text())
        assert is_in_window(tab, card) and cut_parts(tab) == []
        tab.mouse.move(0, 0)
        expect(card).to_have_count(0)


def test_focus_shows_a_preview_and_escape_dismisses_it(read):
    tab = read()
    link = reference(tab, OTHER_THEOREM)
    tab.keyboard.press("Tab")
    link.focus()
    expect(link).to_have_attribute("aria-describedby", "preview")
    expect(tab.get_by_role("tooltip")).to_be_visible()
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("tooltip")).to_have_count(0)
    expect(link).to_be_focused()


def test_a_tap_shows_a_preview_that_says_it_scrolls_and_leads_on(read):
    tab = read("phone", "chapters/05-eigenvalue-decay.html")
    link, card = tab.get_by_role("link", name="Theorem 4.5").first, tab.get_by_role("tooltip")
    target, start = link.evaluate("link => link.href"), tab.url
    link.tap()
    expect(card).to_be_visible()
    assert tab.url == start and is_in_window(tab, card) and cut_parts(tab) == []
    expect(card.get_by_text("Go there")).to_be_in_viewport(ratio=1)
    assert "Scroll" in card.evaluate(CUE)
    card.evaluate("card => card.scrollTo(0, card.scrollHeight)")
    tab.wait_for_function(f"card => ({CUE})(card) == 'none'", arg=card.element_handle())
    card.get_by_text("Go there").tap()
    expect(tab).to_have_url(target)
    expect(tab.locator(":target")).to_be_in_viewport()


def test_a_tap_follows_a_link_that_has_no_preview(read):
    tab = read("phone")
    link = reference(tab, "[href*='#ch-']")
    target = link.evaluate("link => link.href")
    link.tap()
    expect(tab).to_have_url(target)
