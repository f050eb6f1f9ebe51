"""Sphinx extension: the index of terms, with links on the site and page numbers in the PDF.

An entry that leads nowhere is a warning, and so fails the build.
"""

# Private hooks: Sphinx's `anonlabels`, `toc_fignumbers` and `toc_secnumbers`, and sphinx-proof's
# `proof_list`.

import json
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import logging, texescape
from sphinx.util.docutils import SphinxDirective

from booktools.site.terms.places import Place, Places
from booktools.site.terms.table import Entry, TermError, plain, read_table

logger = logging.getLogger(__name__)

Found = dict[int, Place]  # by an entry's line in the table


class UnsetIndex(nodes.General, nodes.Element):  # type: ignore[misc]
    """Stands for the index until every page has been read and numbered."""


class Terms(SphinxDirective):
    """Its argument is the file that holds the table."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        self.env.note_reread()
        _, table = self.env.relfn2path(self.arguments[0])
        try:
            return [UnsetIndex(table=table, entries=read_table(Path(table).read_text("utf-8")))]
        except TermError as error:
            _warn(table, error)
            return []


class SetIndex(SphinxPostTransform):
    """Find each entry's place, and write the index out."""

    default_priority = 290  # before booktools.pdf takes the boxes' paragraphs apart

    def run(self, **kwargs: Any) -> None:
        for unset in list(self.document.findall(UnsetIndex)):
            found = self._find_places(unset["table"], unset["entries"])
            entries = _placed(unset["entries"], found)
            if self.app.builder.format == "latex":
                self._label_places(entries, found)
                unset.replace_self(_latex(_printed(entries), "terms"))
            else:
                unset.replace_self(nodes.raw("", self._linked(entries, found), format="html"))

    def _find_places(self, table: str, entries: list[Entry]) -> Found:
        places, found = Places(self.env), {}
        for entry in _with_places(entries):
            try:
                found[entry.line] = places.find(entry)
            except TermError as error:
                _warn(table, error)
        return found

    def _linked(self, entries: list[Entry], found: Found) -> str:
        def item(entry: Entry) -> str:
            if entry.see:
                link = f'<a href="#{_anchor(entry.see)}">{escape(entry.see)}</a>'
                return f"<li>{escape(entry.term)}, <i>see</i> {link}</li>"
            place = found[entry.line]
            page = self.app.builder.get_relative_uri(self.env.docname, place.page)
            # Search reads these names.
            names = escape(json.dumps([entry.term, *entry.other_names], ensure_ascii=False))
            anchor = f' id="{_anchor(entry.term)}"' if entry in entries else ""
            below = f"<ul>{''.join(map(item, entry.subentries))}</ul>" if entry.subentries else ""
            return (
                f'<li{anchor} data-names="{names}">{escape(entry.term)}, <a class="reference '
                f'internal" href="{page}#{place.anchor}">{escape(place.name)}</a>{below}</li>'
            )

        groups = _by_letter(entries)
        letters = " ".join(f'<a href="#letter-{letter}">{letter}</a>' for letter in groups)
        lists = "".join(
            f'<h2 id="letter-{letter}">{letter}</h2><ul>{"".join(map(item, group))}</ul>'
            for letter, group in groups.items()
        )
        return f'<div class="terms"><nav aria-label="Letters">{letters}</nav>{lists}</div>'

    def _label_places(self, entries: list[Entry], found: Found) -> None:
        """A paragraph may run over two pages, so its label goes just before the entry's words."""
        paragraphs = {
            (page["docname"], anchor): paragraph
            for page in [self.document, *self.document.findall(addnodes.start_of_file)]
            for paragraph in list(page.findall(nodes.paragraph))[::-1]  # the front page is first
            for anchor in paragraph["ids"]
        }
        for entry in _with_places(entries):
            place, words = found[entry.line], plain(entry.words)
            paragraph = paragraphs[place.page, place.paragraph]
            parts = [plain(part.astext()) for part in paragraph.children]
            position = parts.index(words) if words and words in parts else 0
            paragraph.insert(position, _latex(rf"\bookterm{{{entry.line}}}"))


def _with_places(entries: list[Entry]) -> list[Entry]:
    return [each for entry in entries if not entry.see for each in [entry, *entry.subentries]]


def _placed(entries: list[Entry], found: Found) -> list[Entry]:
    """Without those that lead nowhere, so that the build can go on to its other faults."""
    kept = [entry for entry in entries if entry.see or entry.line in found]
    return [replace(entry, subentries=_placed(entry.subentries, found)) for entry in kept]


def _warn(table: str, error: TermError) -> None:
    logger.warning("index of terms: %s", error, location=f"{table}:{error.line}")


def _anchor(term: str) -> str:
    return f"term-{plain(term).replace(' ', '-')}"


def _by_letter(entries: list[Entry]) -> dict[str, list[Entry]]:
    groups = groupby(entries, lambda entry: plain(entry.term)[0].upper())
    return {letter: list(group) for letter, group in groups}


def _latex(text: str, *classes: str) -> nodes.raw:
    return nodes.raw("", text, format="latex", classes=list(classes))


def _printed(entries: list[Entry]) -> str:
    def item(entry: Entry) -> str:
        see = rf"\emph{{see}} {texescape.escape(entry.see, 'xelatex')}"
        place = see if entry.see else rf"\pageref{{term:{entry.line}}}"
        return f"{texescape.escape(entry.term, 'xelatex')}, {place}"

    lines = []
    for letter, group in _by_letter(entries).items():
        lines.append(rf"\bookletter{{{letter}}}")
        for entry in group:
            lines.append(rf"\item {item(entry)}")
            lines += [rf"\subitem {item(subentry)}" for subentry in entry.subentries]
    return "\n".join([r"\begin{bookindex}", *lines, r"\end{bookindex}"])


def print_index_last(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """In the PDF it follows the references, and takes the place of its whole page."""
    for page in list(doctree.findall(addnodes.start_of_file)):
        for index in page.findall(nodes.raw):
            if "terms" in index["classes"]:
                page.parent.remove(page)
                doctree.append(index.deepcopy())


def setup(app: Sphinx) -> None:
    app.add_directive("terms", Terms)
    app.add_post_transform(SetIndex)
    app.connect("doctree-resolved", print_index_last)
