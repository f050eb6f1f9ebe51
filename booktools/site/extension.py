"""The book's own Sphinx extension."""

# Private hooks: sphinx-proof's `proof` directive, Docutils' tag for a citation, and the attributes
# of MyST-NB's and sphinx-proof's nodes.

import re
from pathlib import Path

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.docutils import SphinxDirective
from sphinx.writers.html5 import HTML5Translator

from booktools.pages import prepare_kernels
from booktools.site.api import ApiTopic, hide_private_constructor


class Proof(SphinxDirective):
    """A proof with a heading, which sphinx-proof's own lacks and a drop-down needs."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec = {"class": directives.class_option}

    def run(self) -> list[nodes.Node]:
        classes = self.options.get("class", [])
        words, messages = self.parse_inline(" ".join(["Proof", *self.arguments]))
        title = nodes.title("", "", *words)
        if "dropdown" in classes:
            title += _badge("can be skipped on a first reading")
        body = self.parse_content_to_nodes()
        return [nodes.admonition("", title, *body, classes=["argument", *classes]), *messages]


def _badge(words: str) -> list[nodes.Node]:
    return [nodes.Text(" "), nodes.inline("", f"[{words}]", classes=["aside"])]


def mark_cited_results(app: Sphinx, doctree: nodes.document) -> None:
    """Say in its heading that a result of class `cited` is not proved in the book."""
    for box in doctree.findall(nodes.Element):
        if {"proof", "cited"} <= set(box["classes"]):
            box.next_node(nodes.title).extend(_badge("cited, not proved here"))


def anchor_paragraphs(app: Sphinx, doctree: nodes.document) -> None:
    """Search and the index of terms lead to the very paragraph, for a section is long."""
    for number, paragraph in enumerate(doctree.findall(nodes.paragraph), start=1):
        paragraph["ids"] = paragraph["ids"] or [f"p{number}"]


def forbid_breaks(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """No line may end inside Theorem 5.1, or start with the comma that follows a formula."""
    if app.builder.format != "html":
        return
    for link in doctree.findall(nodes.reference):
        if re.fullmatch(r"\w+ [\d.]+", link.astext()):
            link["classes"].append("unbroken")
    for formula in list(doctree.findall(nodes.math)):
        parent, place = formula.parent, formula.parent.index(formula)
        text = parent[place + 1] if place + 1 < len(parent) else None
        if isinstance(text, nodes.Text) and (marks := re.match(r"[.,;:?)]+", text)):
            joined = nodes.inline("", "", formula, nodes.Text(marks[0]), classes=["unbroken"])
            parent[place : place + 2] = [joined, nodes.Text(text[marks.end() :])]


def open_reference(html: HTML5Translator, reference: nodes.citation) -> None:
    """Docutils gives an entry of the bibliography a role that does not count as a list item."""
    HTML5Translator.visit_citation(html, reference)
    html.body[-1] = html.body[-1].replace('role="doc-biblioentry"', 'role="listitem"')


def configure(app: Sphinx, config: Config) -> None:
    """Set what _config.yml cannot."""
    config.bibtex_bibfiles = sorted(map(str, Path(app.srcdir).glob("chapters/*.bib")))
    # Jupyter Book would load every script in a folder that _config.yml named, on every page.
    config.html_static_path.append(str(Path(__file__).with_name("static")))


def setup(app: Sphinx) -> None:
    prepare_kernels()
    app.add_directive("api-topic", ApiTopic)
    app.add_directive_to_domain("prf", "proof", Proof, override=True)
    app.add_node(nodes.citation, override=True, html=(open_reference, None))
    app.connect("config-inited", configure)
    app.connect("autodoc-process-signature", hide_private_constructor)
    app.connect("doctree-read", mark_cited_results)
    app.connect("doctree-read", anchor_paragraphs)
    app.connect("doctree-resolved", forbid_breaks)
