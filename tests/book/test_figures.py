"""A figure's drawings for the site: the dark colours, and the layout for a phone."""

import re

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex, to_rgb

from booktools.figures.phone import rearrange
from booktools.figures.svg import CURVES, INK, LIGHT_PAPER, PAPER, as_svg, in_the_dark
from mercer_utils.plots import use_style


@pytest.fixture(autouse=True)
def book_style():
    with plt.rc_context():
        use_style()
        yield
        plt.close("all")


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in to_rgb(colour)]
    return np.dot([0.2126, 0.7152, 0.0722], linear)


def test_every_curve_stands_out_from_the_dark_page():
    for colour in plt.rcParams["axes.prop_cycle"].by_key()["color"]:
        assert luminance(in_the_dark(to_hex(colour))) + 0.05 > 4.5 * (luminance(PAPER) + 0.05)
    assert [in_the_dark(c) for c in ("#000000", "#ffffff", "#fffff0")] == [INK, PAPER, "#fffff0"]


def test_the_colours_are_those_of_the_style_sheets(pytestconfig):
    sheets = "_static/book.css", "booktools/site/runner/static/runner/cells.css"
    css = "".join((pytestconfig.rootpath / sheet).read_text("utf-8") for sheet in sheets)
    values = set(re.findall(r"--(?:paper|ink|curve-\d): (#\w{6})", css))
    assert {INK, PAPER, LIGHT_PAPER, *CURVES, *CURVES.values()} <= values


def test_a_photograph_is_packed_and_a_curve_is_not_a_bitmap():
    figure, ax = plt.subplots()
    ax.plot(np.random.default_rng(0).random(50))
    assert "<image" not in as_svg(figure)
    ax.imshow(np.random.default_rng(0).random((50, 50)), interpolation="bicubic")
    assert "image/webp" in (svg := as_svg(figure)) and "image/png" not in svg


def test_on_a_phone_panels_stack_and_keep_their_names_and_shared_labels():
    figure, (left, right) = plt.subplots(1, 2, sharey=True)
    left.set_ylabel("risk")
    lines = [left.plot([0, i], label=f"the curve with the number {i}")[0] for i in range(3)]
    legend = figure.legend(handles=lines, loc="outside upper center", ncols=3)
    rearrange(figure)
    figure.draw_without_rendering()
    assert right.bbox.y1 < left.bbox.y0 and right.bbox.x0 == pytest.approx(left.bbox.x0)
    assert right.get_ylabel() == "risk" and right.get_yticklabels()
    assert [ax.texts[0].get_text() for ax in (left, right)] == ["left", "right"]
    box = legend.get_window_extent()
    assert 0 < box.x0 < box.x1 < figure.bbox.x1 and box.y0 > left.bbox.y1


def test_on_a_phone_pictures_without_ticks_stay_side_by_side():
    figure, (left, right) = plt.subplots(1, 2, subplot_kw={"xticks": []})
    rearrange(figure)
    figure.draw_without_rendering()
    assert left.bbox.x1 < right.bbox.x0 and figure.get_figwidth() < 5
