"""Sphinx extension: arrange the book for LaTeX. The look of it is in book.sty."""

# Private hooks: Sphinx's `toc_fignumbers` and `\py@HeaderFamily`, the priorities of MyST-NB's
# transforms, and the attributes of its nodes and sphinx-proof's.

import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.texescape import escape

# book.sty has an environment for a box of each of these classes. The first that applies is taken.
# sphinx-proof gives the class `proof` to all its boxes, so that of a real proof is `argument`.
BOXES = "argument exercise warning definition question fine-print example prediction remark"
ENVIRONMENTS = (
    dict.fromkeys(["hint", "solution", "answer"], "aside")
    | {name: name for name in BOXES.split()}
    | dict.fromkeys(["proof", "theorem"], "statement")
)
REPLIES = {"hint": "Hints", "answer": "Answers to the questions", "solution": "Solutions"}


def _latex(text: str) -> nodes.raw:
    return nodes.raw("", text, format="latex")


def _page_of(node: nodes.Element) -> str:
    while "docname" not in node:
        node = node.parent
    return str(node["docname"])


class Figures(SphinxPostTransform):
    """Give figures one width, and say in its caption where a slider stands."""

    default_priority = 3  # just before MyST-NB drops the HTML form of each output
    formats = ("latex",)

    def run(self, **kwargs: Any) -> None:
        for figure in self.document.findall(nodes.figure):
            for image in figure.findall(nodes.image):
                image.attributes.pop("height", None)
                image["width"] = "85%"
            for html in figure.findall(nodes.raw):
                label = BeautifulSoup(html.astext(), "html.parser").select_one(".explore label")
                if label and (caption := figure.next_node(nodes.caption)):
                    caption += nodes.Text(f" ({label.text.strip()}.)")


class Displays(SphinxPostTransform):
    """Keep each displayed formula within the margins."""

    default_priority = 250
    formats = ("latex",)

    def run(self, **kwargs: Any) -> None:
        for display in self.document.findall(nodes.math_block):
            tex = display.astext().strip()
            # Sphinx aligns rows that stand in no environment, which it cannot do inside a box.
            bare = re.sub(r"\\begin\{.*\\end\{|\\substack\{.*?\}", "", tex, flags=re.DOTALL)
            if not display.get("nowrap") and not re.search(r"\\\\|&|\n\n|\\tag", bare):
                room = "3.5em" if display.get("label") else "0pt"
                display[:] = [nodes.Text(f"\\bookfit{{{room}}}{{{tex}}}")]


class Replies(SphinxPostTransform):
    """Move hints, answers and solutions to the end of their chapter, with links both ways."""

    default_priority = 295  # the index has its places by then
    formats = ("latex",)

    def run(self, **kwargs: Any) -> None:
        for page in self.document.findall(addnodes.start_of_file):
            lists = {kind: nodes.container() for kind in REPLIES}
            for box in list(page.findall(nodes.Element)):
                if {"exercise", "question"} & set(box["classes"]):
                    asked = box
                for kind in REPLIES.keys() & box["classes"]:
                    box.parent.remove(box)
                    lists[kind] += box
                    self._link(asked, box, kind, f"{kind}-{len(lists[kind])}")
            for kind, replies in lists.items():
                if len(replies):
                    start = "" if kind == "answer" else r"\clearpage"
                    page += [_latex(rf"{start}\bookreplies{{{REPLIES[kind]}}}"), replies]

    def _link(self, asked: nodes.Element, reply: nodes.Element, kind: str, label: str) -> None:
        asked["ids"].append(f"to-{label}")
        reply["ids"].append(label)
        back, forth = (f"{_page_of(asked)}:{each}" for each in (f"to-{label}", label))
        name = "the question" if kind == "answer" else asked[0][0].astext()
        reply[0][:] = [_latex(rf"\bookpage{{{back}}}{{{kind.title()} to {name},}}")]
        if "pointers" not in asked[-1]["classes"]:
            asked += [_latex(r"\par\nopagebreak"), nodes.paragraph(classes=["pointers"])]
        asked[-1] += _latex(rf"\bookpointer{{{forth}}}{{{kind.title()}}}")


class Boxes(SphinxPostTransform):
    """Set theorems, proofs and exercises under the numbers that they have on the site."""

    default_priority = 300  # references and the exercises' titles are resolved by then
    formats = ("latex",)

    def run(self, **kwargs: Any) -> None:
        # From the inside outwards, so that an answer is set before its question is.
        for box in reversed(list(self.document.findall(nodes.Element))):
            if isinstance(box, nodes.Admonition) and isinstance(box.next_node(), nodes.title):
                box.parent.replace(box, self._environment(box))

    def _environment(self, box: nodes.Element) -> nodes.Element:
        title, *body = box.children
        if body and isinstance(body[0], nodes.section):  # sphinx-proof's or sphinx-exercise's
            body[:1] = body[0].children
        kind = next((env for key, env in ENVIRONMENTS.items() if key in box["classes"]), "remark")
        heading = nodes.inline("", "", _latex(rf"\begin{{book{kind}}}{{"))
        if "realtype" in box:
            numbers = self.env.toc_fignumbers[_page_of(box)][box["countertype"]]
            number = ".".join(map(str, numbers[box["label"]]))
            title.insert(0, nodes.Text(f"{box['realtype'].title()} {number}"))
        if "realtype" in box or "exercise" in box["classes"]:
            title.insert(1, _latex(r"\mdseries{}"))  # the number is bold, and the name is not
        heading += [*title.children, _latex("}")]
        labels = [f"{_page_of(box)}:{label}" for label in box["ids"]]
        if "exercise" in box["classes"]:
            labels.append(f"exercise:{box['label']}")
        anchors = "".join(rf"\phantomsection\label{{\detokenize{{{label}}}}}" for label in labels)
        heading += _latex(anchors + r"\ignorespaces ")
        # A first paragraph runs on from the heading.
        opening = body.pop(0).children if body and isinstance(body[0], nodes.paragraph) else []
        body.insert(0, nodes.paragraph("", "", heading, *opening))
        # Closed within its last paragraph, a proof has its square on the last line.
        last = body[-1] if isinstance(body[-1], nodes.paragraph) else body
        last.append(_latex(rf"\end{{book{kind}}}"))
        return nodes.container("", *body)


class Parts(SphinxPostTransform):
    """Make the front page a preface, and follow it with the parts of _toc.yml."""

    default_priority = 310
    formats = ("latex",)

    def run(self, **kwargs: Any) -> None:
        pages = {page["docname"]: page for page in self.document.findall(addnodes.start_of_file)}
        if not pages:
            return  # a fragment, such as the table of contents
        for page in pages.values():
            page.parent.remove(page)
        front = self.document.next_node(nodes.section)
        title, *preface = front.children
        front[:] = [title, nodes.section("", nodes.title("", "Preface"), *preface)]

        for part in self.env.get_doctree(self.config.root_doc).findall(addnodes.toctree):
            numbered = part["numbered"]
            kind = "bookpart" if numbered else "bookmatter"
            front += _latex(rf"\{kind}{{{escape(part['caption'])}}}")
            for name in part["includefiles"]:
                if pages[name].next_node(nodes.citation):
                    # Sphinx moves the entries to the very end, under a heading of their own.
                    front.extend(pages[name].findall(nodes.citation))
                else:
                    front += pages[name]


def logo_in_tikz(svg: Path) -> str:
    """The site's logo, which is a few stroked paths, as LaTeX can draw it."""
    strokes = [
        rf"\definecolor{{curve}}{{HTML}}{{{path.attrib['stroke'].lstrip('#').upper()}}}"
        rf"\draw[color=curve, line width={path.attrib['stroke-width']}pt] "
        rf"svg {{{path.attrib['d']}}};"
        for path in ElementTree.parse(svg).findall("{*}path")
    ]
    return rf"\begin{{tikzpicture}}[yscale=-1, line cap=round]{''.join(strokes)}\end{{tikzpicture}}"


def configure(app: Sphinx, config: Config) -> None:
    logo = logo_in_tikz(Path(app.srcdir) / config.html_logo)
    config.latex_elements["maketitle"] = rf"\booktitlepage{{{logo}}}"
    config.latex_additional_files = [str(Path(__file__).with_name("book.sty"))]


def setup(app: Sphinx) -> None:
    app.connect("config-inited", configure)
    for transform in (Figures, Displays, Replies, Boxes, Parts):
        app.add_post_transform(transform)
