"""A page of the book as an .ipynb that needs no MyST extension to be read.

The code and its outputs are those of the executed notebook. The text is taken back from the
built page, where every number, reference and citation has been resolved.
"""

import re
from collections.abc import Collection, Iterable
from copy import copy, deepcopy
from itertools import takewhile
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from nbformat import NotebookNode, v4

from booktools.articles import read_article
from booktools.notebooks.text import ANCHOR, CODE_CELL, NEW_CELL, PlainMarkdown, has_class
from launch.first_cell import KERNEL, first_cell

SITE_ONLY = ["viewcode-link", "cell_input"]
# Where JupyterLab turns a slider off, it also strips an attribute that has no value.
STUCK_SLIDER = (
    "<p hidden><i>Jupyter keeps this slider still until it trusts the notebook. "
    "To move it, choose Run All Cells in the Run menu.</i></p>"
)


def _portable_text(page: Path) -> Tag:
    return read_article(page.read_text("utf-8"), without=SITE_ONLY)


def outward_links(page: Path) -> list[str]:
    """The places on other pages to which a page links, each as `name.html#anchor`."""
    return re.findall(r'href="([\w-]+\.html#[^"]+)"', page.read_text("utf-8"))


def plain_notebook(
    page: Path, code: list[NotebookNode], targets: Collection[str], install_from: str
) -> NotebookNode:
    """Join the text of a built page to its executed code cells.

    `targets` are the places to which the other pages link.
    """
    article = _portable_text(page)
    shown = article.find_all("div", class_="cell")
    if len(code) != len(shown):
        raise ValueError(f"{page.name} hides a code cell, which its notebook needs in order to run")
    code = list(map(_code_cell, code, shown))
    _add_cited_works(article, page)
    own = (f"{page.name}{link['href']}" for link in article.find_all("a", href=re.compile("^#")))
    _mark_places(article, page, {*targets, *own})
    for box in shown:
        captions = [caption.extract() for caption in box.find_all("figcaption")]
        for finding in box.find_all(class_="finding"):
            finding.insert(0, "✓ ")
            captions.append(finding.extract())
        box.clear()
        box.extend(captions)
        for number in box.find_all(class_="caption-number"):
            number.name = "strong"
    for rubric in article.find_all("p", class_="rubric"):
        rubric.name = "h4"
    cells = _cells(PlainMarkdown(heading_style="atx", bullets="-").convert_soup(article), code)
    for index, cell in enumerate(cells):
        # The same in every build. Colab reads the one in the metadata.
        cell.id = cell.metadata.id = f"cell-{index}"
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    cells = [first_cell(install_from), *cells] if code else cells
    notebook: NotebookNode = v4.new_notebook(cells=cells, metadata=metadata)  # type: ignore[no-untyped-call]
    return notebook


def _cells(text: str, code: Iterable[NotebookNode]) -> list[NotebookNode]:
    cells, waiting = [], iter(code)
    # An anchor stays with the text that it marks. One that marks code ends the text before it.
    text = re.sub(rf"(></a>\s*){NEW_CELL}", r"\1", text)
    text = re.sub(rf"{NEW_CELL}(?=(\s*{ANCHOR.pattern})+\s*{CODE_CELL})", "", text)
    for part in re.split(f"({CODE_CELL})|{NEW_CELL}", text):
        if part == CODE_CELL:
            cells.append(next(waiting))
        elif part and part.strip():
            cells.append(v4.new_markdown_cell(part.strip()))  # type: ignore[no-untyped-call]
    return cells


def _code_cell(executed: NotebookNode, shown: Tag) -> NotebookNode:
    """A cell that is folded as on the site, both for Jupyter and for Colab."""
    cell = deepcopy(executed)
    cell.metadata = {}
    for output in cell.outputs:
        if output.get("metadata", {}).pop("drawings", None):  # these are the site's and the PDF's
            del output.data["application/pdf"]
        if 'class="explore"' in output.get("data", {}).get("text/html", ""):
            output.data["text/html"] += STUCK_SLIDER
    fold, name = shown.find_parent(class_="dropdown"), shown.select_one(".fold-name")
    hides_output = fold or shown.select_one("details.checks") or has_class(shown, "tag_hide-cell")
    if fold or name:
        in_solution = fold and has_class(fold, "solution")
        title = name.text if name else "The code of the solution" if in_solution else "The code"
        cell.source = f"# @title {title}\n{cell.source}"  # all that either shows of a folded cell
        cell.metadata.update(cellView="form", jupyter={"source_hidden": True})
    if hides_output:
        cell.metadata.collapsed = cell.metadata.jupyter.outputs_hidden = True
    return cell


def _add_cited_works(article: Tag, page: Path) -> None:
    """End with the entries of the bibliography that a page cites, and lead its citations there."""
    links = article.find_all("a", href=re.compile(r"^references\.html#"))
    if not links:
        return
    cited = {str(link["href"]).partition("#")[2] for link in links}
    for link in links:
        # JupyterLab looks for an anchor in all its open notebooks, so each has its own.
        link["href"] = str(link["href"]).replace("references.html#", f"#{page.stem}-")
    section = BeautifulSoup("<section><h2>References</h2><ul></ul></section>", "html.parser")
    for entry in _portable_text(page.with_name("references.html")).find_all(class_="citation"):
        if entry["id"] in cited:
            item = copy(entry.select("p")[0])
            item.name, item["id"] = "li", f"{page.stem}-{entry['id']}"
            section.select("ul")[0].append(item)
    article.append(section)


def _mark_places(article: Tag, page: Path, targets: set[str]) -> None:
    """Put an anchor at each target. Most links can lead only to a cell, so start one there too."""
    starts = [heading.parent or heading for heading in article.find_all(["h1", "h2", "h3"])]
    for target in article.find_all(id=True):
        if f"{page.name}#{target['id']}" not in targets:
            continue
        # Nothing can scroll to the inside of a closed fold, or of a code cell.
        place = [target, *target.find_parents(class_=["dropdown", "cell"])][-1]
        anchor = Tag(name="anchor", attrs={"name": str(target["id"])})
        if place.name in ("section", "li"):
            place.insert(0, anchor)
        else:
            place.insert_before(anchor)
        starts.append(anchor)
    for start in starts:
        around = takewhile(lambda parent: parent.name != "article", start.parents)
        if all(parent.name in ("section", "dl", "dd") for parent in around):
            start.insert_before(NEW_CELL)
