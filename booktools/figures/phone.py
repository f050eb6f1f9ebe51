"""Lay a figure out again for a phone: narrower, with type of the same size."""

# Private hooks: Matplotlib's `Legend._init_legend_box` and `Legend._ncols`.

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotSpec

WIDTH = 4.4  # inches. In a phone's column, type of 11 points is then 12 pixels high.
ROWS = {1: [""], 2: ["top", "bottom"]}
COLUMNS = {2: ["left", "right"], 3: ["left", "middle", "right"]}


def rearrange(figure: Figure) -> None:
    """A grid of plots becomes a column. A mosaic, or pictures without ticks, only shrink."""
    width, height = figure.get_size_inches()
    places = {ax: place for ax in figure.axes if (place := ax.get_subplotspec())}
    rows, columns = next(iter(places.values())).get_geometry()[:2] if places else (1, 1)
    are_plots = all(ax.axison and len(ax.get_xticks()) for ax in places)
    is_full = len({place.num1 for place in places.values()}) == rows * columns
    figure.set_layout_engine("constrained")
    if rows in ROWS and columns in COLUMNS and are_plots and is_full:
        _stack(figure, places, rows, columns)
        is_square = any(ax.get_aspect() != "auto" for ax in places)
        each = 3 if is_square else 2.7 - 0.35 * rows
        figure.set_size_inches(WIDTH, rows * columns * each + 0.5 * len(figure.legends))
    else:
        shrink = 1 if columns == 1 else (WIDTH / width) ** 0.5
        figure.set_size_inches(WIDTH, round(height * shrink, 2))
    legends: list[Any] = [*figure.legends, *filter(None, map(Axes.get_legend, figure.axes))]
    for legend in legends:
        while legend._ncols > 1 and legend.get_window_extent().width > 0.85 * figure.bbox.width:
            legend.set_ncols(legend._ncols - 1)
            legend._init_legend_box(legend.legend_handles, [t.get_text() for t in legend.texts])
            legend._legend_box.set_offset(legend._findoffset)


def _stack(figure: Figure, places: dict[Axes, SubplotSpec], rows: int, columns: int) -> None:
    grid = figure.add_gridspec(rows * columns, 1)
    at = {divmod(place.num1, columns): ax for ax, place in reversed(places.items())}
    for ax, place in places.items():
        ax.set_subplotspec(grid[place.num1])
    for (row, column), ax in at.items():
        # A panel now needs the labels that it borrowed from its neighbours.
        first, lowest = at.get((row, 0), ax), at.get((rows - 1, column), ax)
        if ax.get_shared_y_axes().joined(ax, first):
            ax.tick_params(labelleft=True)
            ax.set_ylabel(ax.get_ylabel() or first.get_ylabel())
        if ax.get_shared_x_axes().joined(ax, lowest):
            ax.tick_params(labelbottom=True)
            ax.set_xlabel(ax.get_xlabel() or lowest.get_xlabel())
        # The text still calls it the left panel, so it says which it is.
        ax.set_title(ax.get_title() or " ")
        name = f"{ROWS[rows][row]} {COLUMNS[columns][column]}".strip()
        corner: Any = (figure.transFigure, ax.transAxes)
        style: dict[str, Any] = {"color": "0.4", "style": "italic", "in_layout": False}
        ax.annotate(name, (0, 1), (1, 8), corner, "offset points", annotation_clip=False, **style)
