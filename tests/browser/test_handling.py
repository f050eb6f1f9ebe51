"""The site under a keyboard, a finger and a mouse."""

import pytest
from matplotlib.figure import Figure
from playwright.sync_api import expect

from booktools.checks.browser import SETTLE, UNFOLD
from mercer_utils.plots import explore

# What is wrong with the element that has the focus, or null after the last one.
FOCUS = """() => {
    const stop = document.activeElement;
    if (stop === document.body) return null;
    stop.getAnimations().forEach(animation => animation.finish());
    const {left, right, width} = stop.getBoundingClientRect();
    const {outlineStyle, boxShadow} = getComputedStyle(stop);
    const isShown = stop.checkVisibility({opacityProperty: true, visibilityProperty: true});
    const faults = {
        "is no link or control": !stop.matches("a[href], button, input, summary"),
        "is hidden": !isShown || !width || left < 0 || right > innerWidth,
        "has no ring": outlineStyle === "none" && boxShadow === "none",
    };
    return Object.keys(faults).filter(fault => faults[fault])
        .map(fault => `${stop.outerHTML.slice(0, 120)} ${fault}`);
}"""


def faults_of_tab_stops(tab):
    stops = []
    while tab.keyboard.press("Tab") or (faults := tab.evaluate(FOCUS)) is not None:
        stops.append(faults)
        assert len(stops) < 500, "the focus is trapped"
    assert len(stops) > 10
    return [fault for faults in stops for fault in faults]


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_only_links_and_controls_that_can_be_seen_take_the_focus(visit, address, device):
    tab = visit(f"{address}/chapters/tour.html", device)
    tab.evaluate(SETTLE)
    if device == "phone":
        tab.evaluate(UNFOLD)
    else:
        tab.locator(".primary-toggle").click()
        expect(tab.locator("#pst-primary-sidebar")).to_be_hidden()
        tab.get_by_text("Skip to main content").focus()
    assert faults_of_tab_stops(tab) == []


def test_on_a_phone_the_map_is_whole_and_the_drawers_close(visit, address):
    tab = visit(f"{address}/chapters/index.html", "phone")
    column = tab.locator("article").bounding_box()
    boxes = [box.bounding_box() for box in tab.locator(".result-map a").all()]
    assert boxes and all(0 <= box["x"] <= column["width"] - box["width"] for box in boxes)

    drawer = tab.locator("dialog[open]")
    tab.locator(".secondary-toggle").tap()
    drawer.get_by_role("link", name="Choose a path").tap()
    expect(drawer).to_have_count(0)
    expect(tab.locator("#choose-a-path > h2")).to_be_in_viewport()
    tab.locator(".primary-toggle").tap()
    drawer.locator("a.current").or_(drawer.locator(".navbar-brand")).first.tap()
    expect(drawer).to_have_count(0)

    for button in (".primary-toggle", ".secondary-toggle", ".theme-switch-button"):
        tab.locator(button).press("Enter")
        tab.keyboard.press("Escape")
        expect(tab.locator(button)).to_be_focused()


def test_a_track_stays_under_the_pointer_as_its_label_grows(visit, address):
    tab = visit(f"{address}/chapters/tour.html", "phone")
    tab.evaluate(SETTLE)
    slider = tab.locator(".explore").first
    slider.locator("img").evaluate_all(
        "frames => frames.forEach((frame, i) => frame.dataset.value = 'word '.repeat(9 * i))"
    )
    control = slider.locator("input")
    control.scroll_into_view_if_needed()
    track = control.bounding_box()
    y = track["y"] + track["height"] / 2
    tab.mouse.move(track["x"] + track["width"] / 2, y)
    tab.mouse.down()
    for x, end in [(track["x"], "min"), (track["x"] + track["width"], "max")]:
        tab.mouse.move(x, y, steps=3)
        expect(control).to_have_value(control.get_attribute(end))
        assert control.bounding_box() == track


def test_a_track_stays_still_in_a_notebook_which_lacks_the_sites_styles(visit):
    slider = explore(lambda _: Figure(figsize=(1, 1)), "Kernel", ["a", "a long name " * 4])
    tab = visit("about:blank")
    tab.set_content(slider._repr_html_())
    control = tab.get_by_role("slider")
    track = control.bounding_box()
    control.press("End")
    expect(tab.locator("label")).to_contain_text("a long name")
    assert control.bounding_box() == track
