"""Sphinx extension: the page of results, read off the chapters.

A result that has no check, rules out no rival, or is neither proved nor cited, is a warning, and
so fails the build.
"""

# Private hooks: Sphinx's `anonlabels`, sphinx-proof's `proof_list`, and the nodes' attributes.

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from booktools.site.verdicts import Verdict, checked_labels, printed_verdicts

logger = logging.getLogger(__name__)

PAGE = "chapters/results"
LISTED = ("theorem", "proposition", "corollary")


@dataclass
class Statement:
    """A result or a lemma, with a MyST link to its proof, and each check with its cell."""

    box: nodes.Element
    proof: str = ""
    checks: list[tuple[Verdict, nodes.Element]] = field(default_factory=list)

    @property
    def cited(self) -> bool:
        return "cited" in self.box["classes"]


def _outside_exercises(node: nodes.Node) -> Iterator[nodes.Element]:
    """A page's elements, less its exercises and solutions, on which no result may rest."""
    if isinstance(node, nodes.Element) and {"exercise", "solution"}.isdisjoint(node["classes"]):
        yield node
        for child in node.children:
            yield from _outside_exercises(child)


def _is_proof(node: nodes.Element) -> bool:
    return "argument" in node["classes"]


def _is_prediction(node: nodes.Element) -> bool:
    return "prediction" in node["classes"]


def label_proofs_and_checks(app: Sphinx, doctree: nodes.document) -> None:
    """Give each proof, checking cell and prediction an anchor, for the table to link to."""
    page, labels = app.env.docname, app.env.domaindata["std"]["anonlabels"]
    elements = list(_outside_exercises(doctree))
    kinds = {"proof": _is_proof, "check": checked_labels, "prediction": _is_prediction}
    for kind, belongs in kinds.items():
        for number, node in enumerate((each for each in elements if belongs(each)), start=1):
            anchor = f"{kind}-{number}"
            node["evidence"] = f"{page}-{anchor}"
            labels[node["evidence"]] = page, anchor
            node.parent.insert(node.parent.index(node), nodes.target(ids=[anchor]))


def _warn(message: str, node: nodes.Element) -> None:
    logger.warning(message, location=node, type="results")


def _plain(words: str) -> str:
    """Punctuation becomes entities, so that no word is read as markup."""
    return re.sub(r"[^\w ]|_", lambda mark: f"&#{ord(mark[0])};", words)


def _link(words: str, node: nodes.Element) -> str:
    return f"[{_plain(words)}](#{node['evidence']})"


def _subject(proof: nodes.Element, unproved: list[str]) -> str:
    """The label that follows "Proof of", or else the last statement that still has no proof."""
    heading = proof[0]
    named = heading.next_node(addnodes.pending_xref)
    if named is not None and heading.astext().startswith("Proof of"):
        return str(named["reftarget"])
    return unproved[-1] if unproved else ""


def gather(env: BuildEnvironment, pages: dict[str, list[nodes.Element]]) -> dict[str, Statement]:
    """Each statement by its label, with its proof and checks from anywhere in the book."""
    statements = {
        node["label"]: Statement(node)
        for elements in pages.values()
        for node in elements
        if node.get("realtype") in (*LISTED, "lemma")
    }
    for elements in pages.values():
        unproved: list[str] = []
        for node in elements:
            if node.get("realtype") in (*LISTED, "lemma"):
                unproved.append(node["label"])
            elif _is_proof(node) and (label := _subject(node, unproved)) in statements:
                statements[label].proof = statements[label].proof or _link("Proved", node)
                unproved = [other for other in unproved if other != label]
            for label in checked_labels(node):
                if label not in getattr(env, "proof_list", {}):
                    _warn(f"this cell checks {label}, which is the label of no statement", node)
                elif label in statements:
                    statements[label].checks += [(each, node) for each in printed_verdicts(node)]
    return statements


class Results(SphinxDirective):
    """A section for each chapter: its statements, each with its proof and what its checks found."""

    def run(self) -> list[nodes.Node]:
        self.env.note_reread()
        names = sorted(self.env.all_docs.keys() - {PAGE})
        pages = {name: list(_outside_exercises(self.env.get_doctree(name))) for name in names}
        statements = gather(self.env, pages)
        sections: list[nodes.Node] = []
        for page, elements in pages.items():
            results = [box for box in elements if box.get("realtype") in LISTED]
            if not results:
                continue
            title = self.env.titles[page].astext()
            if number := re.match(r"\d+", PurePosixPath(page).name):
                title = f"{int(number[0])}. {title}"
            section = nodes.section("", nodes.title("", title), ids=[nodes.make_id(f"in-{page}")])
            section += [self._entry(statements[box["label"]]) for box in results]
            for box in filter(_is_prediction, elements):
                heading = self._paragraph(f"**{_link(box[0].astext(), box)}.**")
                section += _entry_box(heading, *self._copies(box.children[1:]))
            sections.append(section)
        return sections

    def _entry(self, result: Statement) -> nodes.container:
        label = result.box["label"]
        if not (result.proof or result.cited):
            _warn(f"{label} has neither a proof nor `:class: cited`", result.box)
        if not result.checks:
            _warn(f"{label} has no cell with `checks: [{label}]` that runs a check", result.box)
        elif not any(verdict.rivals for verdict, _ in result.checks):
            _warn(f"{label} has no rival: give one of its checks `rules_out`", result.box)

        evidence = self._paragraph(f"{'Cited' if result.cited else result.proof}.")
        evidence["classes"].append("evidence")
        for _, cell in result.checks[:1]:  # later verdicts lean on the text around them
            findings = [node for node in cell.findall(nodes.inline) if "finding" in node["classes"]]
            link = self._paragraph(f"{_link('Checked', cell)}{':' if findings else '.'}")
            evidence += [nodes.Text(" "), *link.children, nodes.Text(" ")]
            evidence += self._copies([part for finding in findings for part in finding.children])
        heading = self._paragraph(f"**{{prf:ref}}`{label}`{result.box['title']}.**")
        statement = [part for body in result.box.children[1:] for part in body.children]
        return _entry_box(heading, *self._copies(statement), evidence)

    def _paragraph(self, markdown: str) -> nodes.paragraph:
        [paragraph] = self.parse_text_to_nodes(markdown)
        return nodes.paragraph("", "", *paragraph.children)

    def _copies(self, originals: list[nodes.Node]) -> list[nodes.Node]:
        """The chapter keeps its anchors and its equations' numbers, and links lead back to it."""
        copy = nodes.container("", *(node.deepcopy() for node in originals))
        for node in list(copy.findall(nodes.Element)):
            node["ids"], node["names"] = [], []
            if isinstance(node, nodes.target):
                node.parent.remove(node)
            elif isinstance(node, nodes.math_block):
                node["label"] = node["number"] = None
            elif isinstance(node, addnodes.pending_xref):
                node["refdoc"] = self.env.docname
        return list(copy.children)


def _entry_box(*parts: nodes.Node) -> nodes.container:
    return nodes.container("", *parts, classes=["restated"])


def read_table_last(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    docnames.sort(key=lambda name: name == PAGE)


def setup(app: Sphinx) -> None:
    app.add_directive("results", Results)
    app.connect("doctree-read", label_proofs_and_checks)
    app.connect("env-before-read-docs", read_table_last)
