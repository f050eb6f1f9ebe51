"""Look at a built page in Chromium."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

DESKTOP_WIDTH, PHONE_WIDTH, SLICE_HEIGHT = 1280, 390, 1600
PATIENCE = 300_000  # milliseconds, enough for a busy machine to set a chapter's mathematics

UNFOLD = "() => document.querySelectorAll('article details').forEach(box => box.open = true)"
FOLD_CODE = "() => document.querySelectorAll('details.fold').forEach(box => box.open = false)"

# MathJax marks bad syntax as an error, but only paints an unknown command red.
BAD_MATHEMATICS = """() => [...(window.MathJax?.startup?.document?.math ?? [])]
    .filter(item => item.typesetRoot.querySelector("mjx-merror, [mathcolor=red]"))
    .map(item => item.math)"""

# It leaves a formula with an unclosed brace as it was typed.
UNREAD_MATHEMATICS = """() => [...document.querySelectorAll("article .math")]
    .filter(formula => !formula.querySelector("mjx-container"))
    .map(formula => formula.textContent)"""

# The words of each block that are neither code nor mathematics.
PROSE = """() => [...document.querySelectorAll("article :is(p, td, th, li, span.caption-text)")]
    .flatMap(block => [...block.childNodes].map(child => child.data ?? ""))"""

# Whatever has ink outside its column, or could be scrolled inside it, or had to shrink too far.
CUT = """() => {
    const shown = selector => [...document.querySelectorAll(`article :is(${selector})`)]
        .filter(element => element.checkVisibility({visibilityProperty: true}));
    const scrolls = element => element.scrollWidth > element.clientWidth + 1
        && getComputedStyle(element).overflowX !== "visible";
    const isCut = (element, inks) => {
        const edges = [...inks].map(ink => ink.getBoundingClientRect()).filter(edge => edge.width);
        const left = Math.min(...edges.map(edge => edge.left));
        const right = Math.max(...edges.map(edge => edge.right));
        for (let box = element; !box.matches("article"); box = box.parentElement) {
            if (scrolls(box)) return true;
        }
        const column = element.closest(".admonition, article").getBoundingClientRect();
        const edge = Math.min(column.right, document.documentElement.clientWidth);
        return left < column.left - 2 || right > edge + 2;
    };
    const text = element => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return range;
    };
    const found = [];
    const report = (fault, words) => found.push(`${fault}: ${words.trim().slice(0, 100)}`);
    const formulas = new Set(shown("mjx-container"));
    for (const {typesetRoot: box, math} of window.MathJax?.startup?.document?.math ?? []) {
        if (!formulas.has(box)) continue;
        if (isCut(box, box.querySelectorAll("mjx-c"))) report("cut formula", math);
        if (parseFloat(box.style.fontSize) < 65) report("formula too wide to read", math);
        if (box.tabIndex >= 0) report("formula is a tab stop", math);
    }
    for (const table of shown("table")) {
        if (isCut(table, table.querySelectorAll("td, th"))) report("cut table", table.innerText);
    }
    for (const code of shown("pre")) {
        if (isCut(code, [text(code)])) report("cut code", code.innerText);
    }
    return found;
}"""

SCROLLS_SIDEWAYS = (
    "() => document.documentElement.scrollWidth > document.documentElement.clientWidth"
)

SETTLE = """async () => {
    await window.MathJax?.startup?.promise;
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    await Formulas.settled;
    await document.fonts.ready;
}"""

UNREAD_MARKUP = {"stray dollar sign": r"\$", "raw directive": r":::|```|\{[a-z]{2}[a-z:-]*\}( |$)"}


def page_problems(page: Page) -> list[str]:
    """Unfold a loaded page, wait for its mathematics, and say what is wrong with it."""
    page.evaluate(UNFOLD)
    page.evaluate(SETTLE)
    formulas = page.evaluate(BAD_MATHEMATICS) + page.evaluate(UNREAD_MATHEMATICS)
    problems = [f"MathJax error in: {tex}" for tex in formulas]
    prose = page.evaluate(PROSE)
    for fault, pattern in UNREAD_MARKUP.items():
        problems += [f"{fault} in: {text[:100]}" for text in prose if re.search(pattern, text)]
    return problems + cut_parts(page)


def cut_parts(page: Page) -> list[str]:
    """Wait for a page to fit itself to its window, and say what does not fit."""
    page.evaluate(SETTLE)
    problems: list[str] = page.evaluate(CUT)
    if page.evaluate(SCROLLS_SIDEWAYS):
        problems.append("the page scrolls sideways")
    return problems


def launch_chromium(playwright: Playwright) -> Browser:
    """With scrollbars, which take room from a page and which Playwright would hide."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"),
        args=["--disable-background-networking"],
        ignore_default_args=["--hide-scrollbars"],
    )


def photograph(html: Path, folder: Path, *, dark: bool, phone: bool) -> list[str]:
    """Save a page as numbered PNG slices, and return its problems."""
    folder.mkdir(exist_ok=True)
    for old in folder.glob(f"{html.stem}-*.png"):
        old.unlink()
    width = PHONE_WIDTH if phone else DESKTOP_WIDTH
    problems: list[str] = []
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(
            viewport={"width": width, "height": SLICE_HEIGHT},
            color_scheme="dark" if dark else "light",
        )
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: problems.append(f"script error: {error.message}"))
        page.goto(html.as_uri())
        # Nothing may move, or float over the text, while the slices are taken.
        page.add_style_tag(
            content="* { transition: none !important; scroll-behavior: auto !important }"
            ".bd-header-article { position: static !important }"
        )
        problems += page_problems(page)
        page.evaluate(FOLD_CODE)
        tops = range(0, page.evaluate("document.documentElement.scrollHeight"), SLICE_HEIGHT)
        for number, top in enumerate(tops, start=1):
            page.evaluate("top => scrollTo(0, top)", top)
            page.screenshot(path=folder / f"{html.stem}-{number:02}.png")
        browser.close()
    print(f"{len(tops)} screenshots: {folder / html.stem}-01.png and so on")
    return problems
