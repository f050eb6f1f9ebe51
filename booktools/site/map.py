"""Sphinx extension: a map of the chapters' results, as SVG on the site and as TikZ in the PDF.

Each chapter has a row, in the book's order. An arrow runs down the lane of the chapter that it
leaves, and turns in the last row.
"""

from dataclasses import dataclass, field
from html import escape
from typing import Any

import yaml
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging, texescape
from sphinx.util.docutils import SphinxDirective

# In the units of the drawing, whose origin is a row above the first chapter's centre.
LANE, ROW, RADIUS, WORDS_AT, WIDTH = 36, 44, 13, 138, 410


@dataclass
class Stop:
    """A chapter on the map. The lanes are counted from the left."""

    chapter: str
    lane: int
    says: str
    needs: list[str] = field(default_factory=list)
    core: bool = False
    number: int = 0
    address: str = ""


def _arrow(start: Stop, end: Stop, stops: list[Stop]) -> str:
    """As a path of SVG, which TikZ reads too."""
    arrow = f"the arrow from {start.chapter} to {end.chapter}"
    if start.number >= end.number:
        raise ValueError(f"{arrow} must lead to a later chapter")
    if hit := [s for s in stops if s.lane == start.lane and start.number < s.number < end.number]:
        raise ValueError(f"{arrow} runs down lane {start.lane} and into {hit[0].chapter}")
    x, to_x, to_y = start.lane * LANE, end.lane * LANE, end.number * ROW
    if x == to_x:
        return f"M {x} {start.number * ROW + RADIUS} V {to_y - RADIUS - 1}"
    side = to_x + (RADIUS + 1) * (1 if x > to_x else -1)
    return f"M {x} {start.number * ROW + RADIUS} V {to_y - RADIUS} Q {x} {to_y} {side} {to_y}"


def _svg(stops: dict[str, Stop], arrows: list[str]) -> str:
    parts = [
        '<svg class="result-map" role="group" aria-label="How the chapters build on each other" '
        f'viewBox="{-LANE / 2} {ROW / 2} {WIDTH} {len(stops) * ROW}">'
        '<marker id="map-arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" '
        'markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>',
        *(f'<path d="{arrow}" marker-end="url(#map-arrow)"/>' for arrow in arrows),
    ]
    for stop in stops.values():
        x, y, says = stop.lane * LANE, stop.number * ROW, escape(stop.says)
        builds_on = " and ".join(str(stops[name].number) for name in stop.needs) or "no other"
        parts.append(
            f'<a href="{stop.address}" class="{"core" if stop.core else "further"}">'
            f"<title>Chapter {stop.number}: {says}. It builds on {builds_on}.</title>"
            f'<circle cx="{x}" cy="{y}" r="{RADIUS}"/><text x="{x}" y="{y}">{stop.number}</text>'
            f'<text x="{WORDS_AT}" y="{y}">{says}</text></a>'
        )
    return "".join(parts) + "</svg>"


def _tikz(stops: dict[str, Stop], arrows: list[str]) -> str:
    parts = [rf"\draw[-latex, quiet] svg {{{arrow}}};" for arrow in arrows]
    for stop in stops.values():
        x, y, says = stop.lane * LANE, stop.number * ROW, texescape.escape(stop.says)
        parts.append(
            rf"\node[{'core' if stop.core else 'stop'}] at ({x}pt, {y}pt) {{{stop.number}}}; "
            rf"\node[right] at ({WORDS_AT}pt, {y}pt) {{{says}}};"
        )
    return "\n".join([r"\begin{bookmap}", *parts, r"\end{bookmap}"])


class ResultMap(SphinxDirective):
    """Its content is a YAML list of `Stop`s. It is drawn once the chapters have their numbers."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        self.set_source_info(undrawn := nodes.container(stops="\n".join(self.content)))
        return [undrawn]


def _read(entry: Any) -> Stop:
    match entry:
        case {"chapter": str(), "lane": 0 | 1 | 2 | 3, "says": str(), **rest}:
            if rest.keys() <= {"needs", "core"} and isinstance(rest.get("needs", []), list):
                return Stop(**entry)
    raise ValueError(f"{entry} must be {{chapter, lane: 0 to 3, says, needs: [...], core}}")


def draw_maps(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    for undrawn in [box for box in doctree.findall(nodes.container) if "stops" in box]:
        try:
            stops = {stop.chapter: stop for stop in map(_read, yaml.safe_load(undrawn["stops"]))}
            pages = {app.env.domaindata["std"]["labels"][name][0]: stops[name] for name in stops}
            if left_out := sorted(app.env.toc_secnumbers.keys() - pages):
                raise ValueError(f"it leaves out {', '.join(left_out)}")
            for page, stop in pages.items():
                (stop.number,) = app.env.toc_secnumbers[page][""]
                stop.address = app.builder.get_relative_uri(docname, page)
            every = list(stops.values())
            arrows = [_arrow(stops[name], stop, every) for stop in every for name in stop.needs]
            draw = _svg if app.builder.format == "html" else _tikz
            undrawn.replace_self(nodes.raw("", draw(stops, arrows), format=app.builder.format))
        except (KeyError, ValueError, yaml.YAMLError) as fault:
            why = f"{fault} is none of its chapters" if isinstance(fault, KeyError) else fault
            logging.getLogger(__name__).warning("map of results: %s", why, location=undrawn)


def setup(app: Sphinx) -> None:
    app.add_directive("result-map", ResultMap)
    app.connect("doctree-resolved", draw_maps)
