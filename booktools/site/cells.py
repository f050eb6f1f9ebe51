"""Sphinx extension: set the lines of a cell's code, and each line that a check prints."""

# Private hooks: the attributes and classes of MyST-NB's nodes, and Sphinx's `html_formatter`.

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from docutils import nodes
from pygments.formatters import HtmlFormatter
from sphinx.application import Sphinx
from sphinx.highlighting import PygmentsBridge
from sphinx.transforms.post_transforms import SphinxPostTransform

from booktools.site.verdicts import Verdict, read_verdict

POWER_OF_TEN = re.compile(r"(\d+(?:\.\d+)?)e([+-]\d+)")


def _with_indent(line: str) -> str:
    text = re.sub("<.*?>", "", line)
    indent = min(len(text) - len(text.lstrip(" ")), 24)  # half of a phone's line at most
    marked = f'<span class="indented" style="--indent:{indent}ch">{line[:-1]}</span>\n'
    return marked if indent else line


class IndentedLines(HtmlFormatter):  # type: ignore[misc]
    """Tell cells.css how far each line is indented, so that what wraps can hang under it."""

    def wrap(self, source: Iterable[tuple[int, str]]) -> Any:
        return super().wrap((is_code, _with_indent(line)) for is_code, line in source)


def _numbers(summary: str) -> list[nodes.Node]:
    """Write 2e-08 and <= as a book would."""
    signs = summary.replace("<=", "≤").replace(">=", "≥")
    first, *rest = POWER_OF_TEN.split(re.sub(r"(?<!\w)-", "−", signs))
    parts: list[nodes.Node] = [nodes.Text(first)]
    for digits, power, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        base = "10" if digits == "1" else f"{digits}\u00a0×\u00a010"
        exponent = nodes.superscript("", str(int(power)).replace("-", "−"))
        parts += [nodes.Text(base), exponent, nodes.Text(after)]
    return parts


def _set_verdict(verdict: Verdict) -> nodes.container:
    line = nodes.paragraph()
    line += nodes.inline("", "Check passed: ", classes=["tick"])
    line += nodes.inline("", verdict.label, classes=["subject"])
    line += [nodes.Text(": "), *_numbers(verdict.summary), nodes.Text(". ")]
    if verdict.rivals:
        names = ", ".join(f"“{name}”" for name in verdict.rivals)
        line += nodes.inline("", f"Rules out {names}.", classes=["rivals"])
    return nodes.container("", line, classes=["verdict"])


class Verdicts(SphinxPostTransform):
    """Split what a cell printed into its verdicts and the text between them."""

    default_priority = 190

    def run(self, **kwargs: Any) -> None:
        for block in list(self.document.findall(nodes.literal_block)):
            if "stream" not in block["classes"]:
                continue
            parts: list[nodes.Node] = []
            for verdict, lines in groupby(block.astext().splitlines(), read_verdict):
                if verdict:
                    parts += [_set_verdict(verdict) for _ in lines]
                elif text := "\n".join(lines).strip("\n"):
                    parts.append(nodes.literal_block(text, text, **block.attributes))
            block.parent.replace(block, parts)


def setup(app: Sphinx) -> None:
    PygmentsBridge.html_formatter = IndentedLines
    app.add_post_transform(Verdicts)
