"""Measure a deck in Chromium, and photograph it."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from booktools.checks.browser import BAD_MATHEMATICS

SLIDE_WIDTH, SLIDE_HEIGHT = 1280, 720
COLUMNS, ROWS, GAP = 3, 4, 8
MOST_WORDS = 50

FAULTS = """() => Reveal.getSlides().flatMap((slide, index) => {
    Reveal.slide(index);
    const room = slide.querySelector(".room");
    if (!room) return [];
    const all = selector => [...slide.querySelectorAll(`.bd-article :is(${selector})`)];
    const excess = Math.max(room.scrollHeight - room.clientHeight,
        ...[room, ...all("pre")].map(box => box.scrollWidth - box.clientWidth));
    const size = element => parseFloat(getComputedStyle(element).fontSize);
    // A figure's labels are of 11 points, which is 14.7 pixels at its natural size.
    const isSmall = ({width, height, naturalWidth, naturalHeight}) =>
        !(naturalWidth && 14.7 * Math.min(width / naturalWidth, height / naturalHeight) >= 20);
    const faults = {
        [`overflows by ${excess} px`]: excess > 4,
        "has a formula too small to read": all("mjx-container").some(box => size(box) < 20),
        "has a formula that is not set": all(".math:not(:has(mjx-container))").length
            || all(".own").some(prose => prose.textContent.includes("$")),
        "has a missing or small picture": all("figure img:not([hidden])").some(isSmall),
    };
    return Object.keys(faults).filter(name => faults[name]).map(f => `slide ${index + 1} ${f}`);
})"""

# A formula counts as one word.
OWN_WORDS = r"""() => Reveal.getSlides().map(slide => [...slide.querySelectorAll(".room .own")]
    .flatMap(prose => {
        const copy = prose.cloneNode(true);
        copy.querySelectorAll(".math").forEach(formula => formula.replaceWith("x"));
        return copy.textContent.match(/\S+/g) ?? [];
    }).length)"""


def faults(tab: Page) -> list[str]:
    """Wait for a deck to start, show each slide, and say what is wrong."""
    tab.locator(".reveal.ready").wait_for()
    found: list[str] = tab.evaluate(FAULTS)
    return found + [f"MathJax error in: {tex}" for tex in tab.evaluate(BAD_MATHEMATICS)]


def wordy_slides(tab: Page) -> list[str]:
    counts = enumerate(tab.evaluate(OWN_WORDS), start=1)
    return [
        f"slide {at} has {count} words of its own" for at, count in counts if count > MOST_WORDS
    ]


def contact_sheets(tab: Page, deck: Path) -> list[Path]:
    """Save beside a deck its slides, with every step shown, at the size that the tab has."""
    tab.evaluate("Reveal.configure({fragments: false, controls: false})")
    pictures = []
    for index in range(tab.evaluate("Reveal.getTotalSlides()")):
        tab.evaluate("index => Reveal.slide(index)", index)
        pictures.append(Image.open(BytesIO(tab.screenshot(animations="disabled"))))
    width, height = (side + GAP for side in pictures[0].size)
    for old in deck.parent.glob(f"{deck.stem}-*.png"):
        old.unlink()
    paths: list[Path] = []
    for first in range(0, len(pictures), COLUMNS * ROWS):
        sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), "grey")
        for place, picture in enumerate(pictures[first : first + COLUMNS * ROWS]):
            sheet.paste(picture, (place % COLUMNS * width, place // COLUMNS * height))
        paths.append(deck.with_name(f"{deck.stem}-{len(paths) + 1}.png"))
        sheet.save(paths[-1])
    return paths
