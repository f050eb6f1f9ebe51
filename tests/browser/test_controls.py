"""What a reader can press: the solutions and the downloads."""

import pytest
from playwright.sync_api import expect

CHAPTER = "chapters/01-kernels"


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_solutions_unfold(visit, address, device):
    solutions = visit(f"{address}/{CHAPTER}.html", device).locator("div.solution").all()
    assert solutions
    for solution in solutions:
        text = solution.locator("p:not(.admonition-title)").first
        expect(text).to_be_hidden()
        if device == "phone":
            solution.locator("> .admonition-title button").tap()
        else:
            solution.locator("> .admonition-title button").press("Enter")
        expect(text).to_be_visible()


def test_a_link_into_a_fold_opens_it(visit, address):
    page = f"{address}/{CHAPTER}.html"
    anchor = visit(page).locator("div.solution").first.get_attribute("id")
    text = visit(f"{page}#{anchor}").locator(":target section p").first
    expect(text).to_be_visible()
    expect(text).to_be_in_viewport()


def test_folded_code_opens(visit, address):
    fold = visit(f"{address}/{CHAPTER}.html").locator(".tag_hide-input details").first
    expect(fold.locator("pre")).to_be_hidden()
    fold.get_by_text("Show code").click()
    expect(fold.locator("pre")).to_be_visible()


def test_the_download_button_gives_the_notebook(visit, address, site):
    tab = visit(f"{address}/{CHAPTER}.html")
    tab.get_by_label("Download this page").click()
    with tab.expect_download() as download:
        tab.get_by_role("link", name=".ipynb").click()
    assert download.value.suggested_filename == "01-kernels.ipynb"
    assert download.value.path().read_bytes() == (site / f"_sources/{CHAPTER}.ipynb").read_bytes()


def test_the_book_has_six_sliders_or_more(site):
    pages = site.glob("chapters/*.html")
    assert sum(page.read_bytes().count(b'<div class="explore">') for page in pages) >= 6
