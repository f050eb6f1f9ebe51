"""Cut a built page into the places that search can lead to."""

import json
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urljoin

from bs4 import Tag

from booktools.articles import read_article

NOT_PROSE = re.compile(r"<(pre|summary|svg|script)\b.*?</\1>", re.DOTALL)
UNREAD = {"viewcode-link", "aside", "backrefs", "verdict", "rubric"}
TALL_FORMULA = re.compile(r"\\\\|\\begin|&")
LONGEST_FORMULA = 160  # characters of TeX
BOXES = {"proof", "exercise", "citation", "fact"}
STATEMENTS = {"Theorem", "Proposition", "Corollary", "Lemma"}
DECK = re.compile(r'href="\.\./(slides/[\w-]+\.html)"')


@dataclass
class Place:
    """A section, box, proof, figure, equation, cited work, deck or entry of the API reference.

    A passage is an anchor and the text there, in which formulas stand between \\( and \\).
    """

    page: str
    anchor: str
    kind: str
    number: str
    title: str
    within: str
    passages: list[tuple[str, str]] = field(default_factory=list)


def read_page(html: str, page: str) -> tuple[list[Place], list[dict[str, Any]]]:
    """A page's places or, if it is the index, its terms. Code is slow to parse, and is cut out."""
    article = read_article(NOT_PROSE.sub("", html), without=UNREAD)
    if items := article.select("li[data-names]"):
        return [], [_term(item, page) for item in items]
    reader = _Reader(page)
    reader.read(article, None)
    if deck := DECK.search(html.partition("<article")[0]):
        number, title = reader.places[0].number, reader.places[0].title
        reader.places.append(Place(deck[1], "", "Slides", number, title, "Slides for a lecture"))
    return reader.places, []


def _term(item: Tag, page: str) -> dict[str, Any]:
    """A subentry is `under` its main entry."""
    main = item.find_parent("li")
    return {
        "address": urljoin(page, str(item.select("a")[0]["href"])),
        "names": json.loads(str(item["data-names"])),
        "under": json.loads(str(main["data-names"])) if main else [],
    }


class _Reader:
    def __init__(self, page: str) -> None:
        self.page = page
        self.places: list[Place] = []
        self._page_name = ""

    def read(self, parent: Tag, place: Place | None) -> None:
        """Give each paragraph to the nearest place around it."""
        exercise = place
        for tag in parent.find_all(True, recursive=False):
            classes = set(tag.get_attribute_list("class"))
            if tag.name == "section" and (heading := tag.find(re.compile(r"h\d"), recursive=False)):
                self.read(tag, self._section(tag, heading))
            elif tag.name == "dl" and "py" in classes:
                self.read(tag, self._object(tag))
            elif tag.name == "figure" and tag.has_attr("id"):
                self._figure(tag)
            elif classes & BOXES and tag.has_attr("id"):
                self.read(tag, exercise := self._box(tag, classes))
            elif "argument" in classes and self._statements and tag.find("p", id=True):
                self.read(tag, self._proof(tag))
            elif classes & {"hint", "solution"}:  # these stand after their exercise
                self.read(tag, exercise)
            elif place and "math" in classes and tag.name == "div":
                self._display(tag, place)
            elif place and (tag.name == "tr" or tag.name == "p"):
                self._paragraph(tag, place)
            else:
                self.read(tag, place)

    def _add(self, tag: Tag, kind: str, number: str, title: str) -> Place:
        place = Place(self.page, str(tag["id"]), kind, number, title, self._page_name)
        self.places.append(place)
        return place

    def _section(self, section: Tag, heading: Tag) -> Place:
        number, title = _take(heading, "section-number").rstrip("."), _text(heading)
        if problems := re.fullmatch(r"(Problem set) (\d+)\. (.*)", title):
            return self._add(section, *problems.groups())
        if heading.name != "h1":
            return self._add(section, "Section", number, title)
        place = self._add(section, "Chapter", number, title)
        self._page_name = f"Chapter {number}. {title}" if number else title
        return place

    def _object(self, entry: Tag) -> Place:
        signature = entry.select("dt")[0]
        name = str(signature["id"]).partition(".")[2] or str(signature["id"])
        return self._add(signature, "Python", "", name)

    def _figure(self, figure: Tag) -> None:
        number = _take(figure, "caption-number").partition(" ")[2]
        place = self._add(figure, "Figure", number, "")
        place.passages += [(place.anchor, _text(each)) for each in figure("figcaption")]

    def _box(self, box: Tag, classes: set[str]) -> Place:
        if "citation" in classes:
            return self._add(box, "Reference", "", f"Reference {_take(box, 'label')}")
        if "fact" in classes:
            return self._add(box, "Fact", "", _text(box.strong).rstrip(".") if box.strong else "")
        heading = box.select(".admonition-title")[0].extract()
        kind, _, number = _take(heading, "caption-number").partition(" ")
        # An exercise's name ends with its tools and its stars.
        return self._add(box, kind, number, re.sub(r"^\(|([;?][^;?]*★)?\)$", "", _text(heading)))

    def _proof(self, proof: Tag) -> Place:
        """It is of the statement that its heading names, or else of the last one."""
        heading = _text(proof.select(".admonition-title")[0].extract())
        named = [each for each in self._statements if f" {each.number} " in f"{heading} "]
        of = (named or self._statements)[-1]
        title = f"Proof of {of.kind} {of.number}. {of.title}".rstrip(". ")
        return self._add(proof.select("p[id]")[0], "Proof", of.number, title)

    @property
    def _statements(self) -> list[Place]:
        return [place for place in self.places if place.kind in STATEMENTS]

    def _paragraph(self, block: Tag, place: Place) -> None:
        """A row of a table is one passage, and a box's heading leads to the box's first words."""
        is_heading = "admonition-title" in block.get_attribute_list("class")
        start = block if block.has_attr("id") else block.find("p", id=True)
        if is_heading:
            start = block.find_next("p", id=True)
        text = " · ".join(filter(None, map(_text, block.find_all(["td", "th"]) or [block])))
        if text and not (is_heading and len(text.split()) == 1):  # such as Proof, or Answer
            place.passages.append((str(start["id"]) if start else place.anchor, text))

    def _display(self, display: Tag, place: Place) -> None:
        """It ends the sentence before it, and is a place of its own if it has a number."""
        number = _take(display, "eqno").strip("()")
        tex = " ".join(display.get_text().strip().removeprefix(r"\[").removesuffix(r"\]").split())
        is_shown = len(tex) <= LONGEST_FORMULA and not TALL_FORMULA.search(tex)
        passages = place.passages
        anchor, before = passages.pop() if passages else (place.anchor, "")
        formula = rf"\({tex}\)" if is_shown else "[formula]"
        passages.append((anchor, f"{before} {formula}".strip()))
        if number:
            equation = self._add(display, "Equation", number, "")
            sentence = re.split(r"(?<=[.?]) (?=[A-Z])", before)[-1]
            equation.passages.append((equation.anchor, f"{sentence} {formula}".strip()))


def _text(tag: Tag) -> str:
    return " ".join(tag.get_text().split())


def _take(tag: Tag, name: str) -> str:
    """Remove the part that has a class, and give its text."""
    part = tag.find(class_=name)
    return _text(part.extract()) if part else ""
