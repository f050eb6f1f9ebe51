"""Sphinx extension: name each fold of code, and fold a cell of checks under its verdict."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.transforms.post_transforms import SphinxPostTransform

from booktools.site.verdicts import checked_labels


def _cells(document: nodes.document) -> list[nodes.container]:
    boxes = document.findall(nodes.container)
    return [box for box in boxes if box.get("nb_element") == "cell_code"]


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


class Findings(SphinxTransform):
    """Put at the head of a cell the sentence that its metadata gives as `verdict`."""

    default_priority = 700  # before quotation marks are curled

    def apply(self, **kwargs: Any) -> None:
        for cell in _cells(self.document):
            if verdict := cell["cell_metadata"].get("verdict"):
                finding = nodes.inline(classes=["finding"])
                for index, part in enumerate(" ".join(verdict.split()).split("$")):
                    finding += nodes.math(part, part) if index % 2 else nodes.Text(part)
                tick = nodes.inline("", "Checked: ", classes=["tick"])
                cell.insert(0, nodes.paragraph("", "", tick, finding))
                cell["hide_mode"] = "all"


class Folds(SphinxPostTransform):
    """Fold the cells that MyST-NB would, but under their own names."""

    default_priority = 198  # just before MyST-NB's own folding
    formats = ("html",)

    def run(self, **kwargs: Any) -> None:
        for cell in _cells(self.document):
            if cell.get("hide_mode") in ("input", "all"):
                self._fold(cell)

    def _fold(self, cell: nodes.container) -> None:
        summary: list[nodes.Node] = [nodes.inline("", self._name(cell), classes=["fold-name"])]
        parts, kind = list(cell.children), "fold"
        if "verdict" in cell["cell_metadata"]:
            summary[:0], kind = [*parts.pop(0).children, nodes.Text(" ")], "fold checks"
        code, *output = parts
        # What a cell shows comes before the code that made it.
        shown, hidden = ([], output) if cell.attributes.pop("hide_mode") == "all" else (output, [])
        opening = [_html(f'<details class="{kind}"><summary>'), *summary, _html("</summary>")]
        cell[:] = [*shown, *opening, *hidden, code, _html("</details>")]

    def _name(self, cell: nodes.container) -> str:
        metadata = cell["cell_metadata"]
        if "fold" in metadata:
            return str(metadata["fold"])
        figure = cell.next_node(nodes.figure)
        if figure and figure["ids"]:
            name = f"Figure {self._number(self.env.docname, 'figure', figure['ids'][0])}"
            is_folded = cell["hide_mode"] == "all"
            return f"{name} and its code" if is_folded else f"The drawing of {name}"
        known = getattr(self.env, "proof_list", {})
        results = [
            f"{box['realtype'].title()} {self._number(box['docname'], box['countertype'], label)}"
            for label in checked_labels(cell)
            if (box := known.get(label))  # the page of results reports any other label
        ]
        if results:
            return f"The checks of {_listed(results)}"
        return "The checks" if "verdict" in metadata else "The code"

    def _number(self, page: str, counter: str, label: str) -> str:
        return ".".join(map(str, self.env.toc_fignumbers[page][counter][label]))


class PrintedFolds(SphinxPostTransform):
    """On paper, leave out folded code. Keep what it drew and printed, or else its verdict."""

    default_priority = 199
    formats = ("latex",)

    def run(self, **kwargs: Any) -> None:
        for cell in _cells(self.document):
            if "verdict" in cell["cell_metadata"]:
                cell[:] = [nodes.container("", cell[0], classes=["finding"])]
            elif cell.get("hide_mode") in ("input", "all"):
                del cell[0]


def setup(app: Sphinx) -> None:
    app.add_transform(Findings)
    app.add_post_transform(Folds)
    app.add_post_transform(PrintedFolds)
