import sys
from base64 import b64decode
from fractions import Fraction
from io import BytesIO, StringIO

import matplotlib.pyplot as plt
import numpy as np
import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure
from PIL import Image

from mercer_utils.plots import explore, plot, progress, slope_guide, use_style


@pytest.fixture(autouse=True)
def book_style():
    with plt.rc_context():
        use_style()
        yield


def shade(value):
    """A small figure with a patch of the given grey on white."""
    fig, ax = plt.subplots(figsize=(2, 1))
    ax.set_facecolor(str(value))
    ax.grid(False)
    return fig


def pixels(encoded):
    return np.asarray(Image.open(BytesIO(b64decode(encoded))).convert("RGB"))


def html_of(slider):
    return BeautifulSoup(slider._repr_html_(), "html.parser")


def test_curves_differ_in_both_colour_and_dashes():
    cycle = plt.rcParams["axes.prop_cycle"].by_key()
    assert len(set(cycle["color"])) == len(set(cycle["linestyle"])) == len(cycle["color"]) >= 6


def test_years_are_written_in_full():
    ax = Figure().add_subplot(xlim=(1963.7, 1964.7), xticks=[1964, 1964.5])
    assert [label.get_text() for label in ax.get_xticklabels()] == ["1964.0", "1964.5"]


def test_a_slope_guide_is_the_power_law_and_uses_up_no_colour():
    ax = Figure().add_subplot()
    x, y = slope_guide(ax, -1.5, through=(4, 3), span=(1, 100), label="guide").get_data()
    np.testing.assert_allclose(x[[0, -1]], [1, 100])
    np.testing.assert_allclose(y, 24 * x**-1.5)
    assert ax.get_legend_handles_labels()[1] == ["guide"]
    assert ax.plot([1])[0].get_color() == plt.rcParams["axes.prop_cycle"].by_key()["color"][0]


@pytest.mark.parametrize(
    "bad", [{"slope": np.nan}, {"through": (0, 1)}, {"through": 1}, {"span": (1, -2)}]
)
def test_a_slope_guide_names_a_bad_argument(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        slope_guide(Figure().add_subplot(), **{"slope": 1, "through": (1, 1), "span": (1, 2)} | bad)


def test_progress_is_lazy_and_silent_in_a_log(capsys):
    items = iter(range(5))
    assert next(progress(items, "counting")) == 0
    assert list(progress(items, "counting")) == [1, 2, 3, 4]
    assert capsys.readouterr() == ("", "")


def test_progress_shows_in_a_terminal_and_wipes_itself(monkeypatch):
    terminal = StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    assert list(progress("ab", "spelling")) == ["a", "b"]
    *_, bar, wipe, rest = terminal.getvalue().split("\r")
    assert "spelling" in bar and not (wipe + rest).strip()


def test_each_frame_shows_its_own_value_on_white():
    images = html_of(explore(shade, "grey", [0.0, 0.2, 0.6])).select("img")
    frames = [pixels(image["src"].split(",")[1]) for image in images]
    assert [frame[80, 220, 0] for frame in frames] == [0, 51, 153]
    assert all((frame[0, 0] == 255).all() and frame.shape == (200, 400, 3) for frame in frames)
    assert not plt.get_fignums()


@pytest.mark.parametrize("start", [1, -2, np.int64(1)])
def test_the_start_sets_the_control_the_visible_frame_and_the_still(start):
    slider = explore(shade, "grey", np.array([0.0, 0.2, 0.6]), start=start)
    html = html_of(slider)
    (visible,) = html.select("img:not([hidden])")
    control = html.select_one("label input[type=range]")
    assert (control["value"], control["max"], control["aria-valuetext"]) == ("1", "2", "0.2")
    assert visible["alt"] == "grey: 0.2"
    assert visible["src"].endswith(slider._repr_png_()[0])


def test_values_are_written_without_rounding_noise():
    slider = explore(lambda _: shade(0), "n", [0.1 + 0.2, 100000, Fraction(3, 2), "rough"])
    assert repr(slider) == "<Slider for n: 0.3, 100000, 3/2, rough>"


def test_powers_of_ten_and_minus_signs_are_written_as_in_print():
    slider = explore(lambda _: shade(0), "λ", [1e-6, -2.5e-7, 1e5, 11e4, -0.5, -3, "a-b"])
    assert repr(slider) == "<Slider for λ: 10⁻⁶, −2.5 × 10⁻⁷, 10⁵, 1.1 × 10⁵, −0.5, −3, a-b>"


def test_the_page_shows_through_a_colour_map_at_zero():
    assert list(plt.get_cmap("amount")([0.0, 1.0])[:, 3]) == [0, 1]
    assert plt.get_cmap("signed")([0.0, 0.5, 1.0])[:, 3] == pytest.approx([1, 0, 1], abs=0.005)


def test_a_label_and_its_values_stay_text():
    words = '"><i>{x} & y</i>'
    html = html_of(explore(lambda _: shade(0), words, [words, "plain"]))
    assert html.i is None
    assert html.span.text == html.img["alt"] == f"{words}: {words}"


@pytest.mark.parametrize(
    ("values", "start", "cause"),
    [
        ([0], 0, "values"),
        (range(10**12), 0, "values"),
        ([0, 1], 2, "index"),
        ([0, 1], 0.5, "index"),
    ],
)
def test_explore_refuses_bad_input_before_drawing(values, start, cause):
    with pytest.raises(ValueError, match=cause):
        explore(pytest.fail, "grey", values, start)


def test_explore_says_when_draw_returns_no_figure():
    with pytest.raises(TypeError, match="draw must return a Matplotlib figure, not NoneType"):
        explore(lambda _: None, "grey", [0, 1])


def test_plot_draws_each_curve_and_leaves_gaps(monkeypatch):
    monkeypatch.setattr(plt, "show", lambda: None)
    plot([1, 2, 4], {"a": [1, 0, 16], "b": [np.inf, 2, -1]}, "n", "risk", log="y")
    ax = plt.gca()
    plt.close()
    assert [text.get_text() for text in ax.figure.legends[0].get_texts()] == ["a", "b"]
    heights = [line.get_ydata() for line in ax.lines]
    np.testing.assert_array_equal(heights, [[1, np.nan, 16], [np.nan, 2, np.nan]])
    assert (ax.get_xscale(), ax.get_yscale(), ax.get_ylabel()) == ("linear", "log", "risk")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"curves": [1, 2]}, "a name"),
        ({"curves": {"a": [1, 2, 3]}}, r'"a" has shape \(3,\)'),
        ({"curves": {"a": [1j, 2]}}, "complex"),
        ({"x": [[1, 2]]}, "x must"),
        ({"log": True}, "log must"),
    ],
)
def test_plot_names_a_bad_argument(bad, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        plot(**{"x": [1, 2], "curves": {"a": [1, 2]}, **bad})
