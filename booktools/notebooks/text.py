"""A built page's HTML as the Markdown that Jupyter, Colab and VS Code all show."""

import re

from bs4 import Tag
from markdownify import MarkdownConverter

# Private-use characters, which stand in the text for a code cell and for the start of a text cell.
CODE_CELL, NEW_CELL = "\ue000", "\ue001"
ANCHOR = re.compile(r'<a id="([^"]+)"></a>')
OTHER_PAGE = re.compile(r"([\w-]+)\.html(#.*)?")


class PlainMarkdown(MarkdownConverter):
    """Links lead to notebooks in the same folder. An <anchor> is a place that they may name."""

    def convert_anchor(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        anchor = f'<a id="{el["name"]}"></a>'
        return anchor if parent_tags & {"p", "li", "td", "_inline"} else f"\n\n{anchor}\n\n"

    def convert_span(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if not has_class(el, "math"):
            return text
        tex = _tex(el)
        if "table" in parent_tags:  # where a bar would end the table's cell
            tex = tex.replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")
        return f"${tex}$"

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = str(el.get("href", ""))
        if page := OTHER_PAGE.fullmatch(address):
            address = f"{page[1]}.ipynb{page[2] or ''}".rstrip("#")
        elif not re.fullmatch(r"#.+|https?://.*|.*\.ipynb", address):
            return text  # a file that only the site has
        title = el.find_parent(class_="admonition-title")
        if title and title.parent and has_class(title.parent, "dropdown"):
            return text  # a fold's title is not read as Markdown
        return f"[{text}]({address.replace('(', '%28').replace(')', '%29')})"

    def convert_svg(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Notebooks show no inline drawing, so the map becomes a list of its links."""
        links = [self.convert_a(a, a.select("title")[0].text, set()) for a in el.select("a")]
        return "\n\n" + "".join(f"- {link}\n" for link in links) + "\n"

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        words = " ".join(el.text.split())
        return f"\n\n### `{words}`\n\n" if has_class(el, "sig") else f"\n\n**{words}**\n\n"

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"

    def convert_div(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if has_class(el, "math"):
            number = el.find(class_="eqno")
            tag = rf" \tag{{{number.extract().text.strip('()')}}}" if number else ""
            text = f"$${_tex(el)}{tag}$$"
        elif has_class(el, "cell"):
            text = f"{CODE_CELL}\n\n{text.strip()}"
        elif has_class(el, "citation"):
            text = " ".join(text.split())
        elif has_class(el, "admonition"):
            text = _box(el, *text.strip().split("\n\n", maxsplit=1))
        return f"\n\n{text.strip()}\n\n"


def has_class(el: Tag, name: str) -> bool:
    return name in el.get_attribute_list("class")


def _tex(el: Tag) -> str:
    """A formula on one line, since the marks of a quotation or a list must not get into it."""
    return " ".join(re.sub(r"^\\[(\[]|\\[)\]]$", "", el.text.strip()).split())


def _box(el: Tag, title: str, body: str = "") -> str:
    title, body = " ".join(title.split()), body.strip()
    is_proof = has_class(el, "argument")
    body += "\n\n∎" if is_proof else ""
    title = f"Fine print: {title}" if has_class(el, "fine-print") else title
    if has_class(el, "dropdown"):
        # A fold cannot span cells, so each stretch of text between two has its own.
        folds = [
            f"<details><summary><b>{title}{', continued' if index else ''}</b></summary>"
            f"\n\n{part.strip()}\n\n</details>"
            if part.strip() or not index
            else ""
            for index, part in enumerate(body.split(CODE_CELL))
        ]
        return f"\n\n{CODE_CELL}\n\n".join(folds)
    text = f"**{title}**\n\n{body}"
    return text if is_proof or CODE_CELL in body else re.sub("^", "> ", text, flags=re.MULTILINE)
