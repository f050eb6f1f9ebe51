"""What reaches a real PDF. test_pages.py looks on every page for what the paper would cut."""

import re
import unicodedata
from collections import Counter
from ctypes import c_uint

import pypdfium2
from playwright.sync_api import expect
from pypdfium2 import raw

from booktools.checks.browser import SETTLE

UNSET = "document.querySelectorAll('article .math:not(:has(mjx-container))').length"
# The runs of prose and the open code, with the folded proofs and solutions.
WRITTEN = """() => [
    ...[...document.querySelectorAll("article :is(p, td, .caption-text):not(summary *, .checks *)")]
        .flatMap(block => [...block.childNodes].map(child => child.data ?? "")),
    ...[...document.querySelectorAll("article pre:not(details .cell_input *, .checks *)")]
        .map(code => code.textContent),
]"""


def words(text):
    """Without the ligatures and capitals that setting a text brings."""
    return Counter(re.findall(r"[a-z]{3,}", unicodedata.normalize("NFKC", text).lower()))


def ink(text):
    red, green, blue, alpha = (c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(text, red, green, blue, alpha)
    return red.value, green.value, blue.value


def test_a_dark_phone_prints_all_of_a_chapter(visit, address):
    tab = visit(f"{address}/chapters/12-ntk.html", "phone", color_scheme="dark")
    tab.evaluate(SETTLE)
    written = words(" ".join(tab.evaluate(WRITTEN)))
    figures = tab.locator("article figure").count()
    folded = tab.locator("details.admonition:not([open])").count()

    with pypdfium2.PdfDocument(tab.pdf(format="A4")) as document:
        pages = list(document)
        sheets = [page.get_textpage().get_text_bounded() for page in pages]
        inks = {ink(text) for page in pages for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT])}
        # The letters in a figure are shapes.
        shapes = [Counter(map(ink, page.get_objects([raw.FPDF_PAGEOBJ_PATH]))) for page in pages]
    assert not written - words(" ".join(sheets))
    exercises, help_with_them = (
        [number for number, sheet in enumerate(sheets) if re.search(heading, sheet)]
        for heading in (r"Exercise 12\.\d+ \(.*★", "(Hint|Solution) for Exercise")
    )
    assert max(exercises) < min(help_with_them)
    body, answers = " ".join(sheets).split("Answers to the questions")
    replies = [len(re.findall(r"(?m)^Answer\s*$", part)) for part in (body, answers)]
    assert replies == [0, tab.locator(".question").count()] != [0, 0]
    captions = [len(re.findall(r"(?m)^Figure 12\.\d+ [A-Z]", sheet)) for sheet in sheets]
    assert sum(captions) == figures
    for count, colours in zip(captions, shapes, strict=True):
        assert colours[0, 0, 0] >= 10 * count and not colours[222, 220, 214]
    assert [colour for colour in inks if min(colour) > 127] == []
    expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
    assert tab.locator("details.admonition:not([open])").count() == folded > 0


def test_the_pdf_button_and_its_key_wait_for_the_formulas(visit, address):
    tab, held = visit(f"{address}/_static/logo.svg"), []
    tab.add_init_script(f"window.printings = []; print = () => printings.push({UNSET})")
    tab.route("**/mathjax/core.js", lambda route: held.append(route))
    with tab.expect_request("**/mathjax/core.js"):
        tab.goto(f"{address}/chapters/tour.html", wait_until="domcontentloaded")
    tab.get_by_label("Download this page").click()
    tab.get_by_role("button", name=".pdf").click()
    tab.keyboard.press("Control+p")
    expect(tab.locator("article")).to_have_css("opacity", "1")  # the text does not wait for ever
    assert tab.evaluate(UNSET) > 0
    held[0].continue_()
    tab.wait_for_function("printings.length == 2")
    assert tab.evaluate("printings") == [0, 0]
