"""Where a link lands, and where Back, Forward and a reload return."""

import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from booktools.checks.browser import SETTLE

CHAPTER = "chapters/16-learning-curves.html"
# As a link in the text would be followed, without first scrolling to one.
FOLLOW = """anchor => {
    const link = Object.assign(document.createElement("a"), {href: `#${anchor}`});
    document.body.appendChild(link).click();
}"""
# An entry of the history has no state until its first save, and an earlier save may lack a fold.
IS_SAVED = """() => JSON.stringify([history.state?.spot, history.state?.open])
    == JSON.stringify([Place.spot(), Place.folds.map(fold => fold.open)])"""
BACKGROUND = "part => getComputedStyle(part).backgroundColor"


def height(tab, part):
    """How far down the window something lies, once the page has stopped moving."""
    tab.evaluate(SETTLE)
    expect(part).to_be_visible()
    return pytest.approx(part.bounding_box()["y"], abs=2)


def test_folds_and_the_place_outlast_every_way_of_coming_back(visit, address, site):
    page = BeautifulSoup((site / CHAPTER).read_bytes(), "html.parser")
    first, *_, last = (solution["id"] for solution in page.select("div.solution"))
    for formula in page.select("span.math"):
        formula.decompose()  # it is loaded three times, and its displays move the text enough
    tab = visit(f"{address}/_static/logo.svg")
    tab.route(
        f"**/{CHAPTER}", lambda route: route.fulfill(body=str(page), content_type="text/html")
    )
    tab.goto(f"{address}/{CHAPTER}#{last}")
    early, late = (tab.locator(f"[id='{anchor}'] section p").first for anchor in (first, last))
    landing = height(tab, late)
    expect(late).to_be_in_viewport()
    expect(tab.locator(":target")).to_have_id(last)

    tab.locator(f"[id='{last}'] > .admonition-title").click()
    expect(late).to_be_hidden()
    tab.evaluate(FOLLOW, last)  # the same link again
    assert height(tab, late) == landing

    # This opens a fold above the place that Back returns to.
    tab.mouse.wheel(0, -100)
    tab.wait_for_function(
        "([text, top]) => text.getBoundingClientRect().top > top + 98",
        arg=[late.element_handle(), landing.expected],
    )
    left = height(tab, late)
    tab.evaluate(FOLLOW, first)
    arrived = height(tab, early)
    expect(early).to_be_in_viewport()
    tab.go_back()
    assert height(tab, late) == left
    tab.go_forward()
    assert height(tab, early) == arrived

    # A proof that the reader opened, and that no address names.
    proof = tab.locator(".argument.dropdown").last
    proof.locator("> .admonition-title").click()
    link = proof.locator("a.reference").last
    link.scroll_into_view_if_needed()
    reading = height(tab, link)
    tab.wait_for_function(IS_SAVED)
    tab.reload()
    assert height(tab, link) == reading
    tab.goto(f"{address}/_static/logo.svg")
    tab.go_back()
    assert height(tab, link) == reading


def test_a_link_to_the_background_names_a_result_and_not_its_section(site):
    def article(path):
        return BeautifulSoup(path.read_bytes(), "html.parser").article

    facts = {fact["id"] for fact in article(site / "chapters/background.html").select(".fact[id]")}
    links = [
        link
        for path in site.glob("chapters/[0-9]*.html")
        for link in re.findall(
            r'href="background.html#([\w-]+)">(.*?)</a>', path.read_text("utf-8")
        )
    ]
    named = [link for link in links if re.search("theorem|inequality|formula", link[1])]
    assert named and [link for link in named if link[0] not in facts] == []


@pytest.mark.parametrize(("page", "kind"), [("background", ".fact"), ("references", ".citation")])
def test_what_a_link_leads_to_is_marked(visit, address, site, page, kind):
    html = BeautifulSoup((site / f"chapters/{page}.html").read_bytes(), "html.parser")
    tab = visit(f"{address}/chapters/{page}.html#{html.select(kind)[9]['id']}", "phone")
    target = tab.locator(":target")
    assert height(tab, target) == tab.evaluate(
        "parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop)"
    )
    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        expect(tab.locator("html")).to_have_attribute("data-theme", scheme)
        plain = [
            part.evaluate(BACKGROUND) for part in (tab.locator(kind).first, tab.locator("body"))
        ]
        assert target.evaluate(BACKGROUND) not in plain
