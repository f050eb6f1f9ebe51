"""Figures as a reader sees them: in both colour schemes, on a phone, and on the full screen."""

from io import BytesIO

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from booktools.checks.browser import SETTLE

PAGE, CURVES = "chapters/02-mercer.html", "#fig-mercer-uniform img"  # it has ticks and markers
LABEL_POINTS = 11


def greys(picture):
    picture.scroll_into_view_if_needed()
    picture.evaluate("image => image.decode()")
    return np.asarray(Image.open(BytesIO(picture.screenshot())).convert("L"), dtype=int)


def test_a_figure_follows_the_page_from_dark_to_light(visit, address):
    tab = visit(f"{address}/{PAGE}", color_scheme="dark")
    tab.evaluate(SETTLE)
    dark = greys(tab.locator(CURVES))
    tab.emulate_media(color_scheme="light")
    expect(tab.locator("html")).to_have_attribute("data-theme", "light")
    light = greys(tab.locator(CURVES))
    assert np.median(dark) < 30 and np.median(light) > 250
    assert (light < 60).sum() > 200 and dark[light < 60].min() > 130  # every black mark is pale


@pytest.mark.parametrize(("device", "least"), [("desktop", 15), ("phone", 11.5)])
def test_labels_are_large_enough_to_read(visit, address, device, least):
    tab = visit(f"{address}/{PAGE}", device)
    tab.evaluate(SETTLE)
    picture = tab.locator(CURVES)
    greys(picture)
    scale = picture.evaluate("image => image.width / image.naturalWidth")
    assert scale * LABEL_POINTS * 96 / 72 >= least


def test_the_full_screen_holds_a_slider_with_its_caption_until_back_is_pressed(visit, address):
    tab = visit(f"{address}/{PAGE}")
    tab.evaluate(SETTLE)
    tab.evaluate("location.hash = 'fig-mercer-sums'")
    figure = tab.locator("#fig-mercer-sums")
    width = figure.locator("img:visible").bounding_box()["width"]
    figure.get_by_label("Full screen").press("Enter")
    expect(tab.locator(":fullscreen")).to_have_count(1)
    figure.get_by_role("slider").press("End")
    assert figure.locator("img").last.bounding_box()["width"] > 1.5 * width
    for part in ("img:visible", "input", "figcaption"):
        expect(figure.locator(part)).to_be_in_viewport(ratio=1)
    tab.go_back()
    expect(tab.locator(":fullscreen")).to_have_count(0)
    figure.locator("picture").last.click()
    expect(tab.locator(":fullscreen")).to_have_count(1)


def test_each_chapter_has_a_slider_of_many_steps_and_weighs_under_3_mb(site):
    for path in site.glob("chapters/[0-9]*.html"):
        page = BeautifulSoup(path.read_bytes(), "html.parser")
        assert max(int(slider["max"]) + 1 for slider in page.select(".explore input")) >= 8, path
        for part, name in [("img", "src"), ("source", "srcset")]:
            files = {path, *(path.parent / image[name] for image in page.select(part))}
            assert sum(file.stat().st_size for file in files) < 3_000_000, path
