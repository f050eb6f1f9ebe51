"""Sphinx extension: a map of the chapters' results, as SVG on the site and as TikZ in the PDF."""

from dataclasses import dataclass, field
from html import escape

import yaml
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util import texescape
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

# In the units of the drawing: a box, the step from one box to the next, and a line of text.
WIDTH, HEIGHT, STEP_X, STEP_Y, LINE = 176, 84, 208, 118, 22

Point = tuple[float, float]


@dataclass
class Place:
    """A chapter on the map. `says` has a bar between its lines, and `at` is a column and a row."""

    chapter: str
    at: Point
    says: str
    needs: list[str] = field(default_factory=list)
    core: bool = False
    number: int = 0
    address: str = ""

    @property
    def centre(self) -> Point:
        return self.at[0] * STEP_X + WIDTH / 2, self.at[1] * STEP_Y + HEIGHT / 2

    @property
    def lines(self) -> list[str]:
        return self.says.split(" | ")

    def edge_towards(self, other: "Place") -> Point:
        (x, y), (far_x, far_y) = self.centre, other.centre
        share = 1 / max(abs(far_x - x) / (WIDTH / 2 + 2), abs(far_y - y) / (HEIGHT / 2 + 2))
        return round(x + share * (far_x - x), 1), round(y + share * (far_y - y), 1)


def _arrows(places: dict[str, Place]) -> list[tuple[Point, Point]]:
    pairs = [(places[name], place) for place in places.values() for name in place.needs]
    return [(first.edge_towards(then), then.edge_towards(first)) for first, then in pairs]


def _svg(places: dict[str, Place]) -> str:
    right, bottom = (max(place.centre[axis] for place in places.values()) for axis in (0, 1))
    parts = [
        '<svg class="result-map" role="group" aria-label="How the chapters build on each other" '
        f'viewBox="-3 -3 {right + WIDTH / 2 + 6} {bottom + HEIGHT / 2 + 6}">'
        '<marker id="map-arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" '
        'markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>'
    ]
    for (x, y), (to_x, to_y) in _arrows(places):
        parts.append(f'<path d="M{x} {y}L{to_x} {to_y}" marker-end="url(#map-arrow)"/>')
    for place in places.values():
        x, y = place.centre
        builds_on = " and ".join(str(places[name].number) for name in place.needs) or "no other"
        words = "".join(
            f'<text x="{x}" y="{y + LINE * (row - 1)}">{escape(line)}</text>'
            for row, line in enumerate([f"Chapter {place.number}", *place.lines])
        )
        parts.append(
            f'<a href="{place.address}" class="{"core" if place.core else "further"}">'
            f"<title>Chapter {place.number}: {escape(' '.join(place.lines))}. "
            f"It builds on {builds_on}.</title>"
            f'<rect x="{x - WIDTH / 2}" y="{y - HEIGHT / 2}" width="{WIDTH}" height="{HEIGHT}" '
            f'rx="6"/>{words}</a>'
        )
    return "".join(parts) + "</svg>"


def _tikz(places: dict[str, Place]) -> str:
    parts = [r"\begin{center}\begin{tikzpicture}[x=0.55pt, y=-0.55pt, font=\small]"]
    parts += [rf"\draw[-latex, quiet] {start} -- {end};" for start, end in _arrows(places)]
    for place in places.values():
        x, y = place.centre
        words = r"\\".join([rf"\textbf{{{place.number}}}", *map(texescape.escape, place.lines)])
        parts.append(
            rf"\draw[quiet, rounded corners, fill=statement!{10 if place.core else 0}] "
            rf"({x - WIDTH / 2}, {y - HEIGHT / 2}) rectangle +({WIDTH}, {HEIGHT}); "
            rf"\node[align=center] at ({x}, {y}) {{{words}}};"
        )
    return "\n".join([*parts, r"\end{tikzpicture}\end{center}"])


class UndrawnMap(nodes.General, nodes.Element):  # type: ignore[misc]
    """Stands for the map until the chapters have their numbers."""


class ResultMap(SphinxDirective):
    """Its content is a YAML list, with the fields of a `Place` in each entry."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        return [UndrawnMap(entries=yaml.safe_load("\n".join(self.content)))]


def draw_maps(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for undrawn in list(doctree.findall(UndrawnMap)):
        places = {entry["chapter"]: Place(**entry) for entry in undrawn["entries"]}
        left_out = set(app.env.toc_secnumbers)
        for place in places.values():
            page = app.env.domaindata["std"]["labels"][place.chapter][0]
            (place.number,) = app.env.toc_secnumbers[page][""]
            left_out.discard(page)
            if app.builder.format == "html":
                place.address = app.builder.get_relative_uri(docname, page)
        if left_out:
            raise ExtensionError(f"The map in {docname} leaves out {', '.join(sorted(left_out))}")
        drawing = _svg(places) if app.builder.format == "html" else _tikz(places)
        undrawn.replace_self(nodes.raw("", drawing, format=app.builder.format))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("result-map", ResultMap)
    app.connect("doctree-resolved", draw_maps)
    return {}
