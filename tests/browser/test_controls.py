"""What a reader can press: the solutions, the downloads and the sliders."""

import nbformat
import pytest
from playwright.sync_api import expect

from booktools.pages import code_cells, listed_notebooks, read_notebook

CHAPTER = "chapters/01-kernels"


def frame(slider):
    """The picture on show. Playwright refuses if there are several."""
    return slider.locator("img:visible").get_attribute("src")


def sliders(tab):
    tab.evaluate("async () => { await MathJax.startup.promise; }")  # until then the page moves
    for title in tab.locator(".toggle-hidden:has(.explore) > .admonition-title").all()[::-1]:
        title.click()
    for summary in tab.locator("details:has(.explore) > summary").all():
        summary.click()
    found = tab.locator(".explore").all()
    assert found
    return found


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


def test_every_download_has_all_its_code_and_no_myst(pytestconfig, site):
    for page in listed_notebooks(pytestconfig.rootpath):
        notebook = nbformat.read(site / f"_sources/chapters/{page.stem}.ipynb", as_version=4)
        nbformat.validate(notebook)
        code = [cell.source for cell in code_cells(read_notebook(page))]
        assert [cell.source for cell in code_cells(notebook)] == code
        text = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        assert not any(mark in text for mark in (":::", "{prf:", "{eq}`", "{cite")), page.name


def test_the_book_has_six_sliders_or_more(site):
    pages = site.glob("chapters/*.html")
    assert sum(page.read_bytes().count(b'<div class="explore">') for page in pages) >= 6


def test_each_key_press_shows_a_new_frame_and_one_frame_prints(visit, address, slider_page):
    tab = visit(f"{address}/{slider_page}")
    for slider in sliders(tab):
        control = slider.get_by_role("slider")
        control.press("Home")
        frames, values = [], []
        for _ in range(slider.locator("img").count()):
            frames.append(frame(slider))
            values.append(control.get_attribute("aria-valuetext"))
            assert slider.locator("label b").text_content() == values[-1]
            control.press("ArrowRight")
        assert len(set(frames)) == len(set(values)) == len(frames)
        assert tab.url.endswith(slider_page)  # the theme turns the page on an arrow key

        tab.emulate_media(media="print")
        expect(slider.locator("input")).to_be_hidden()
        assert frame(slider) == frames[-1]
        tab.emulate_media(media="screen")


def test_a_touch_moves_each_slider(visit, address, slider_page):
    for slider in sliders(visit(f"{address}/{slider_page}", "phone")):
        control, images = slider.get_by_role("slider"), slider.locator("img")
        size = control.bounding_box()
        for x, image in [(3, images.first), (size["width"] - 3, images.last)]:
            control.tap(position={"x": x, "y": size["height"] / 2})
            assert frame(slider) == image.get_attribute("src")
