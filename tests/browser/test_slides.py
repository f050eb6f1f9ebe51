"""Every slide of every deck is measured, and one deck is presented and printed."""

import re

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from booktools.slides.inspection import faults, wordy_slides

DECK = "slides/07-learning-rates.html"
PLANTED = {
    "overflows": f"<div class='own'>{'endless ' * 400}</div>",
    "overflows by": f"<pre>{'wide ' * 40}</pre>",
    "too small": rf'<div class="math">\[\begin{{matrix}}{"x &amp; " * 60}\end{{matrix}}\]</div>',
    "not set": "<div class='own'>An open $x.</div>",
    "missing": '<figure><img src="missing.png"></figure>',
    "MathJax error": r'<div class="math">\[\unknown\]</div>',
}


def started(tab):
    tab.locator(".reveal.ready").wait_for()
    return tab


def test_every_slide_fits(visit, address, complaints, deck):
    assert faults(visit(f"{address}/{deck}")) + complaints == []


def test_planted_faults_are_found(visit, address, site):
    page = BeautifulSoup((site / DECK).read_bytes(), "html.parser")
    for slide in page.select("section")[1 + len(PLANTED) :]:
        slide.extract()
    for room, html in zip(page.select(".room"), PLANTED.values(), strict=True):
        room.clear()
        room.append(BeautifulSoup(html, "html.parser"))
    tab = visit(f"{address}/slides/deck.css")
    tab.route("**/new.html", lambda route: route.fulfill(body=str(page), content_type="text/html"))
    tab.goto(f"{address}/slides/new.html")
    for expected, found in zip(PLANTED, faults(tab), strict=True):
        assert expected in found
    assert wordy_slides(tab) == ["slide 2 has 400 words of its own"]


def test_a_lecture_can_be_given_from_a_folder(visit, site, complaints):
    tab = started(visit((site / DECK).as_uri()))

    def go_to(selector):
        tab.locator(f"section:has({selector})").first.evaluate(
            "slide => Reveal.slide(Reveal.getIndices(slide).h)"
        )

    go_to(".question")
    expect(tab.locator("section.present .question")).to_be_visible()
    expect(tab.locator("section.present .answer")).to_be_hidden()
    tab.keyboard.press("ArrowRight")
    expect(tab.locator("section.present .answer")).to_be_visible()

    go_to(".explore")
    slider, picture = tab.locator(".present input"), tab.locator(".present img:visible")
    before = picture.get_attribute("data-value")
    slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 10})
    expect(picture).not_to_have_attribute("data-value", before)
    tab.keyboard.press("ArrowRight")
    expect(slider).to_have_count(0)

    go_to(".notes math")
    with tab.expect_popup() as speaker:
        tab.keyboard.press("s")
    expect(speaker.value.locator(".speaker-controls-notes math").first).to_be_visible()
    assert complaints == []


def test_a_deck_prints_a_page_for_each_slide(visit, address):
    tab = started(visit(f"{address}/{DECK}"))
    slides = tab.locator("section").count()
    tab.get_by_role("link", name="Lay out for printing").click()
    expect(tab.locator(".pdf-page")).to_have_count(slides)
    tab.emulate_media(media="print")
    assert faults(tab) == []
    pdf = tab.pdf(prefer_css_page_size=True, print_background=True)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == slides
