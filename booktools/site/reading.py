"""Sphinx extension: say under a chapter's title how long its open text takes to study."""

import re
from collections import Counter

from docutils import nodes
from sphinx.application import Sphinx

# Assumed speeds, for a first reading with a pencil. No reader has been timed.
PER_MINUTE = {"words": 120, "symbols": 15, "lines of code": 5, "figures": 1}
CHAPTER = re.compile(r"chapters/\d\d-")
LEFT_FOR_LATER = {"exercises", "further-reading"}
LAYOUT = re.compile(r"\\(?:math\w+|operatorname|text|q?quad|[bB]igg?[lr]?|left|right)\b|\\[,;!]")
SYMBOL = re.compile(r"\\[a-zA-Z]+|\d+|[a-zA-Z+=<>/-]")


def count_open(node: nodes.Node) -> Counter[str]:
    """What a reader meets who opens no fold and stops at the exercises."""
    if not isinstance(node, nodes.Element):
        return Counter(words=len(re.findall(r"\w[\w'’-]*", node.astext())))
    is_folded = "dropdown" in node["classes"] or node.get("hide_mode") == "all"
    if is_folded or LEFT_FOR_LATER & set(node["ids"]) or isinstance(node, nodes.raw):
        return Counter()
    if isinstance(node, nodes.math | nodes.math_block):
        return Counter(symbols=len(SYMBOL.findall(LAYOUT.sub(" ", node.astext()))))
    if node.get("nb_element") == "cell_code_source":
        lines = [] if node.parent.get("hide_mode") else node.astext().splitlines()
        return Counter({"lines of code": sum(bool(line.strip()) for line in lines)})
    if node.get("nb_element") == "mime_bundle":
        return Counter()
    own = Counter(figures=isinstance(node, nodes.figure))
    return sum(map(count_open, node.children), own)


def in_words(minutes: float) -> str:
    """To the nearest half hour, for the estimate is no better."""
    hours, half = divmod(max(round(minutes / 30), 1), 2)
    if not hours:
        return "half an hour"
    return f"{hours}{'½' * half} hours" if hours > 1 or half else "an hour"


def add_reading_time(app: Sphinx, doctree: nodes.document) -> None:
    if CHAPTER.match(app.env.docname) and (chapter := doctree.next_node(nodes.section)):
        minutes = sum(count / PER_MINUTE[kind] for kind, count in count_open(chapter).items())
        words = f"Allow about {in_words(minutes)}, and more for the folds and the exercises."
        chapter.insert(1, nodes.container("", nodes.paragraph("", words), classes=["reading"]))


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", add_reading_time, priority=400)  # before paragraphs are numbered
