"""Turn a deck's Markdown into a page for reveal.js. docs/lectures.md gives the syntax."""

import re
import shutil
from html import escape
from pathlib import Path
from string import Template

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath.index import dollarmath_plugin

from booktools.slides.chapter import Chapter, DeckError

FOLDER = "slides"  # of the sources in the checkout, and of the decks in the site
HERE = Path(__file__).parent
TITLE = re.compile(r"^## +(.*)", re.MULTILINE)
NOTES = re.compile(r"^Notes:", re.MULTILINE)
PAUSE = re.compile(r"^\. \. \. *$", re.MULTILINE)
QUOTE = re.compile(r"^@(\w*) *(.*?) *$", re.MULTILINE)


def _tex(formula: str, options: dict[str, bool]) -> str:
    return (r"\[%s\]" if options["display_mode"] else r"\(%s\)") % escape(formula)


MARKDOWN = MarkdownIt("commonmark", {"html": False, "typographer": True})
MARKDOWN.enable(["table", "smartquotes"]).use(dollarmath_plugin, allow_labels=False, renderer=_tex)


def write_deck(source: Path, chapter: Chapter, folder: Path) -> Path:
    """Write a deck, and the files that it loads, into a folder."""
    if not source.is_file():
        raise DeckError("the file is missing, and every chapter needs a deck")
    notes, *parts = TITLE.split(source.read_text("utf-8-sig"))
    slides, faults = [], []
    for title, text in zip(parts[::2], parts[1::2], strict=True):
        try:
            slides.append(_slide(title, text, chapter))
        except DeckError as error:
            faults.append(f"on '{title}', {error}")
    if faults or not slides:
        raise DeckError("\n".join(faults) or "no line begins with '## ', so there is no slide")
    heading = chapter.article.select("h1")[0]
    page = Template((HERE / "deck.html").read_text("utf-8")).substitute(
        root=chapter.root,
        plain_title=escape(heading.get_text()),
        title=heading.decode_contents(),
        chapter=chapter.address,
        notes=_prose(NOTES.sub("", notes), chapter),
        slides="\n".join(slides),
    )
    shutil.copytree(HERE / "static", folder, dirs_exist_ok=True)
    (folder / chapter.page.name).write_text(page, "utf-8")
    return folder / chapter.page.name


def _slide(title: str, text: str, chapter: Chapter) -> str:
    shown, *notes = NOTES.split(text)
    first, *later = (_step(step, chapter) for step in PAUSE.split(shown))
    steps = "".join(f'<div class="fragment">{step}</div>' for step in later)
    slide = BeautifulSoup(
        f'<section><div class="bd-article"><h2>{MARKDOWN.renderInline(title)}</h2>'
        f'<div class="room">{first}{steps}</div></div>'
        f'<aside class="notes">{_prose("".join(notes), chapter)}</aside></section>',
        "html.parser",
    )
    for caption in slide.select("figcaption"):  # the picture needs its room
        caption.name = "div"
        slide.select("aside.notes")[0].append(caption)
    for element in slide.select("[id]"):  # a deck may quote a thing twice
        del element["id"]
    for link in slide.select("a[href]"):
        link["target"] = "_blank"
    for section in slide.select("section section"):
        section.name = "div"  # reveal.js would take it for a slide
    return str(slide)


def _step(text: str, chapter: Chapter) -> str:
    opening, *rest = QUOTE.split(text)
    html = _prose(opening, chapter)
    for kind, name, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        html += chapter.quote(kind, name) + _prose(after, chapter)
    return html


def _prose(text: str, chapter: Chapter) -> str:
    """The writer's own words, with their references filled in."""
    if not (tokens := MARKDOWN.parse(text)):
        return ""
    for token in tokens:
        if token.type == "list_item_open" and token.markup == "+":
            token.attrSet("class", "fragment")
    prose = BeautifulSoup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}), "html.parser")
    for link in prose.select("a:empty"):
        link.string, link["href"] = chapter.reference(str(link["href"]))
        link["class"] = "unbroken"
    return f'<div class="own">{prose}</div>'
