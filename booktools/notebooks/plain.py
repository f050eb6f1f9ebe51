"""Sphinx extension: each chapter as an .ipynb that needs no MyST extension to be read.

The code and its outputs are those of the executed notebook. The text is taken back from the
built page, where every number, reference and citation has been resolved.
"""

import re
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup, Tag
from docutils import nodes
from jupyter_cache import get_cache
from markdownify import MarkdownConverter
from myst_nb.core.read import read_myst_markdown_notebook
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from booktools.pages import code_cells

# Private-use characters, which stand in the text where a code cell goes.
CELL, FOLDED_CELL, FOLDED_CODE = "\ue000", "\ue001", "\ue002"
HIDDEN_PARTS = {
    CELL: [],
    FOLDED_CELL: ["source_hidden", "outputs_hidden"],
    FOLDED_CODE: ["source_hidden"],
}


class PlainMarkdown(MarkdownConverter):
    """The book's HTML as the Markdown that Jupyter, Colab and VS Code all show."""

    def convert_span(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"${_tex(el)}$" if _has_class(el, "math") else text

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # The notebook travels alone, so only a link to the web still leads anywhere.
        return f"[{text}]({el['href']})" if "://" in str(el.get("href")) else text

    def convert_div(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if _has_class(el, "math"):
            number = el.select_one(".eqno")
            tag = rf" \tag{{{number.extract().text.strip('()')}}}" if number else ""
            text = f"$${_tex(el)}{tag}$$"
        elif _has_class(el, "cell"):
            text = f"{_mark(el)}\n\n{text.strip()}"
        elif _has_class(el, "admonition"):
            text = _box(el, *text.strip().split("\n\n", maxsplit=1))
        return f"\n\n{text.strip()}\n\n"


def _has_class(el: Tag, name: str) -> bool:
    return name in el.get_attribute_list("class")


def _mark(cell: Tag) -> str:
    if cell.find_parent(class_="dropdown") or _has_class(cell, "tag_hide-cell"):
        return FOLDED_CELL
    return FOLDED_CODE if _has_class(cell, "tag_hide-input") else CELL


def _tex(el: Tag) -> str:
    """A formula on one line, since the marks of a quotation or a list must not get into it."""
    return " ".join(re.sub(r"^\\[(\[]|\\[)\]]$", "", el.text.strip()).split())


def _box(el: Tag, title: str, body: str = "") -> str:
    title, body = " ".join(title.split()), body.strip()
    is_proof = _has_class(el, "argument")
    body += "\n\n∎" if is_proof else ""
    title = f"Fine print: {title}" if _has_class(el, "fine-print") else title
    if _has_class(el, "dropdown"):
        # A fold cannot span cells, so each stretch of text between two has its own.
        folds = [
            f"<details><summary><b>{title}{', continued' if index else ''}</b></summary>"
            f"\n\n{part.strip()}\n\n</details>"
            if part.strip() or not index
            else ""
            for index, part in enumerate(body.split(FOLDED_CELL))
        ]
        return f"\n\n{FOLDED_CELL}\n\n".join(folds)
    text = f"**{title}**\n\n{body}"
    has_code = any(mark in body for mark in HIDDEN_PARTS)
    return text if is_proof or has_code else re.sub("^", "> ", text, flags=re.MULTILINE)


def _read_article(page: Path) -> Tag:
    (article,) = BeautifulSoup(page.read_text("utf-8"), "html.parser").select("article.bd-article")
    for link in article.select(".headerlink"):
        link.decompose()
    return article


def _cited_works(article: Tag, folder: Path) -> list[Tag]:
    """The entries of the bibliography that a page links to."""
    links = {str(link["href"]) for link in article.select("a[href^='references.html#']")}
    if not links:
        return []
    entries = _read_article(folder / "references.html").select(".citation[id]")
    return [entry.select("p")[0] for entry in entries if f"references.html#{entry['id']}" in links]


def plain_notebook(page: Path, executed: NotebookNode) -> NotebookNode:
    """Join the text of a built page to the code cells of its executed notebook."""
    article = _read_article(page)
    for cell in article.select("div.cell"):
        captions = [caption.extract() for caption in cell.select("figcaption")]
        cell.clear()
        cell.extend(captions)
    for number in article.select("figcaption .caption-number"):
        number.name = "strong"
    converter = PlainMarkdown(heading_style="atx", bullets="-")
    text = converter.convert_soup(article)
    if works := _cited_works(article, page.parent):
        entries = [" ".join(converter.convert_soup(work).split()) for work in works]
        text += "\n\n## References\n\n- " + "\n- ".join(entries)

    cells, code = [], iter(code_cells(executed))
    for part in re.split(f"([{''.join(HIDDEN_PARTS)}])", text):
        if part in HIDDEN_PARTS:
            cells.append(next(code))
            hidden = dict.fromkeys(HIDDEN_PARTS[part], True)
            cells[-1].metadata = {"jupyter": hidden} if hidden else {}
        elif part.strip():
            cells.append(nbformat.v4.new_markdown_cell(part.strip()))  # type: ignore[no-untyped-call]
    if next(code, None) is not None:
        raise ValueError(f"{page.name} hides a code cell, which its notebook needs in order to run")
    metadata = {key: executed.metadata[key] for key in ("kernelspec", "language_info")}
    notebook: NotebookNode = nbformat.v4.new_notebook(cells=cells, metadata=metadata)  # type: ignore[no-untyped-call]
    return notebook


def _is_notebook(app: Sphinx, page: str) -> bool:
    return "kernelspec" in app.env.metadata.get(page, {})


def offer_notebook(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if _is_notebook(app, page):
        context["ipynb_source"] = f"{page}.ipynb"


def write_notebooks(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.name != "html":
        return
    site, cache = Path(app.outdir), get_cache(app.config.nb_execution_cache_path)
    for page in app.env.found_docs:
        if _is_notebook(app, page):
            source = read_myst_markdown_notebook(Path(app.env.doc2path(page)).read_text("utf-8"))
            _, executed = cache.merge_match_into_notebook(source)
            notebook = plain_notebook(site / f"{page}.html", executed)
            nbformat.write(notebook, site / "_sources" / f"{page}.ipynb")  # type: ignore[no-untyped-call]


def setup(app: Sphinx) -> ExtensionMetadata:
    app.connect("html-page-context", offer_notebook)
    app.connect("build-finished", write_notebooks)
    return {}
