"""Measure a deck in Chromium."""

from playwright.sync_api import Page

from booktools.checks.browser import BAD_MATHEMATICS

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
