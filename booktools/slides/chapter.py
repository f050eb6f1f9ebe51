"""Find in the built book what a slide quotes."""

import re
from copy import copy
from functools import cached_property
from pathlib import Path
from textwrap import dedent
from urllib.parse import urljoin

from bs4 import Tag

from booktools.articles import read_article

OPEN_CODE = "div.cell > .cell_input pre"  # a fold would stand between the two
CLOSING_MARK = re.compile(r"(?<!\\right)(?<!\\)[.,;](?=(\s|\}|\\end\{\w+\})*\\\]\s*$)")


class DeckError(Exception):
    """A fault in a deck's source."""


def plain(text: str) -> str:
    """Words as a writer would type them."""
    text = re.sub(r"\\[()]", "$", text).translate(str.maketrans("‘’“”", "''\"\""))
    return " ".join(text.split())


def _only(texts: list[str], words: str) -> int:
    found = [index for index, text in enumerate(texts) if plain(words) in plain(text)]
    if len(found) != 1:
        raise DeckError(f"the words '{words}' are in {len(found)} places, and must be in one")
    return found[0]


def _passage(texts: list[str], words: str) -> slice:
    """From the one text that has the words before " ... " to the next that has those after it."""
    first, _, last = words.partition(" ... ")
    start = _only(texts, first)
    for end in range(start, len(texts)):
        if plain(last) in plain(texts[end]):
            return slice(start, end + 1)
    raise DeckError(f"the words '{last}' do not follow '{first}'")


def _listing(lines: list[str], kind: str) -> str:
    return f'<div class="highlight {kind}"><pre>' + "\n".join(lines).strip("\n") + "</pre></div>"


class Chapter:
    """A built page. `root` is the site's address as the deck will see it."""

    def __init__(self, page: Path, root: str, book: dict[Path, "Chapter"] | None = None) -> None:
        self.page, self.root = page, root
        self.address = f"{root}chapters/{page.name}"
        self._book = book or {}  # decks share it, so that each page is parsed once
        self._book[page] = self

    def other(self, page: Path) -> "Chapter":
        return self._book.get(page) or Chapter(page, self.root, self._book)

    @cached_property
    def article(self) -> Tag:
        article = read_article(self.page.read_text("utf-8"))
        for line in article.select("pre .indented"):  # its tag would hide the margin from dedent
            line.unwrap()
        for name in ("href", "src"):
            for element in article.find_all(True, attrs={name: True}):
                address = urljoin(f"/chapters/{self.page.name}", str(element[name]))
                element[name] = self.root + address[1:] if address[0] == "/" else address
        return article

    def quote(self, kind: str, name: str) -> str:
        """The HTML for the line `@kind name`."""
        quoters = self.statement, self.equation, self.figure, self.question
        for quoter in (*quoters, self.code, self.cell, self.output):
            if quoter.__name__ == kind and name:
                return str(quoter(name))
        raise DeckError(f"'@{kind} {name}' is not a way to quote")

    def reference(self, label: str) -> tuple[str, str]:
        """The number, such as Theorem 7.3, and the address of what has a label."""
        home, element = self._labelled(label, "div.admonition, div.math, figure")
        if not (number := element.select_one(".caption-number, .eqno")):
            raise DeckError(f"{label} has no number")
        return number.get_text().strip(), f"{home.address}#{element['id']}"

    def statement(self, name: str) -> Tag:
        label, _, choice = name.partition(" ")
        box = self._labelled(label, "div.admonition")[1]
        blocks = box.select(":scope > section > *, :scope > :not(section, .admonition-title)")
        if re.fullmatch(r"parts?( \d+)+", choice):
            items = box.select(":scope > section > ol > li")
            wanted = set(map(int, choice.split()[1:]))
            if not wanted <= set(range(1, len(items) + 1)):
                raise DeckError(f"{label} has {len(items)} numbered parts")
            for number, item in enumerate(items, start=1):
                item["value"] = str(number)
            dropped = [item for item in items if int(str(item["value"])) not in wanted]
            dropped += box.select(":scope > section > ol:last-of-type ~ *")
        elif choice:
            kept = _passage([f"{block.get('id')} {block.get_text()}" for block in blocks], choice)
            dropped = blocks[: kept.start] + blocks[kept.stop :]
        else:
            dropped = []
        for part in dropped:
            part.extract()
        return box

    def equation(self, label: str) -> Tag:
        """Without the comma or full stop that tied it to the chapter's sentence."""
        display = self._labelled(label, "div.math")[1]
        for tex in display.find_all(string=CLOSING_MARK):
            tex.replace_with(CLOSING_MARK.sub("", str(tex)))
        return display

    def figure(self, label: str) -> Tag:
        figure = self._labelled(label, "figure")[1]
        for for_a_phone in figure.select("source"):
            for_a_phone.extract()
        for picture in figure.select("img"):
            del picture["loading"]
        return figure

    def question(self, words: str) -> str:
        boxes = self.article.select("div.question")
        box = copy(boxes[_only([box.select("p")[1].get_text() for box in boxes], words)])
        answer = box.select("div.answer")[0].extract()
        answer["class"] = "answer admonition fragment"
        return f"{box}{answer}"

    def code(self, words: str) -> str:
        listings = self.article.select(OPEN_CODE)
        lines = [line for pre in listings for line in pre.get_text().split("\n")]
        # Pygments closes its tags at the end of each line.
        coloured = [line for pre in listings for line in pre.decode_contents().split("\n")]
        if not words.isidentifier():
            chosen = "\n".join(coloured[_passage(lines, words)])
            return _listing(dedent(chosen).split("\n"), "code")
        start = _only(lines, f"def {words}(")
        ends = (end for end in range(start + 1, len(lines)) if re.match(r"[^\s)]", lines[end]))
        return _listing(coloured[start : next(ends, None)], "code")

    def cell(self, words: str) -> str:
        return _listing([self._cell(words).select("pre")[0].decode_contents()], "code")

    def output(self, words: str) -> str:
        if not (printed := self._cell(words).select(".cell_output pre")):
            raise DeckError(f"the cell with '{words}' prints nothing")
        return _listing([pre.decode_contents() for pre in printed], "printed")

    def _cell(self, words: str) -> Tag:
        cells = self.article.select("div.cell:has(> .cell_input)")
        return cells[_only([cell.select("pre")[0].get_text() for cell in cells], words)]

    def _labelled(self, label: str, selector: str) -> tuple["Chapter", Tag]:
        """The page that has a label, this or any chapter, and a copy of what bears it."""
        names = [label, f"equation-{label}"]
        for page in [self.page, *sorted(self.page.parent.glob("[0-9]*.html"))]:
            text = page.read_text("utf-8")
            if any(f' id="{name}"' in text for name in names):
                home = self.other(page)
                for element in home.article.find_all(True, id=names):
                    if element.css.match(selector):
                        return home, copy(element)
        raise DeckError(f"nothing of that kind has the label {label}")
