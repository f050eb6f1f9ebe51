"""What a reader can press: the solutions, the Contents and the downloads."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from booktools.checks.browser import SETTLE

CHAPTER = "chapters/01-kernels"


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_solutions_and_code_unfold_and_the_notebook_downloads(visit, address, site, device):
    tab = visit(f"{address}/{CHAPTER}.html", device)
    solution = tab.locator(".solution").first
    text, heading = solution.locator("p").first, solution.locator("> summary")
    expect(text).to_be_hidden()
    if device == "phone":
        heading.tap()
    else:
        heading.press("Enter")
    expect(text).to_be_visible()

    fold = tab.locator(".tag_hide-input details").first
    expect(fold.locator("pre")).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.locator("pre")).to_be_visible()

    tab.get_by_label("Download this page").click()
    with tab.expect_download() as download:
        tab.get_by_role("link", name=".ipynb").click()
    assert download.value.suggested_filename == "01-kernels.ipynb"
    assert download.value.path().read_bytes() == (site / f"_sources/{CHAPTER}.ipynb").read_bytes()


def test_folds_have_their_own_names_and_are_searched_and_the_contents_follow(visit, address):
    tab = visit(f"{address}/{CHAPTER}.html")
    tab.evaluate(SETTLE)
    tree = tab.context.new_cdp_session(tab).send("Accessibility.getFullAXTree")["nodes"]
    names = [node["name"]["value"] for node in tree if "Disclosure" in node["role"]["value"]]
    assert len(set(names)) == len(names) >= tab.locator("article .dropdown").count() > 0

    # A link to some words finds them as the browser's find does, which no test can press.
    hint = tab.locator(".hint > p").last
    expect(hint).to_be_hidden()
    words = hint.evaluate("hint => hint.firstChild.data").strip()
    tab.goto(f"{tab.url}#:~:text={quote(words).replace('-', '%2D')}")
    expect(hint).to_be_in_viewport()

    marked = tab.locator(".page-toc [aria-current]")
    hint.hover()
    for section in tab.locator("section:has(> h2)").all()[1:6:4]:
        tab.mouse.wheel(0, section.bounding_box()["y"] + 200)  # past its heading, in one turn
        expect(marked).to_have_attribute("href", f"#{section.get_attribute('id')}")
    tab.evaluate("id => location.hash = id", tab.locator(".exercise").last.get_attribute("id"))
    expect(marked).to_contain_text("Exercises")
