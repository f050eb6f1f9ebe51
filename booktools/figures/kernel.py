"""In a build's kernels, add to each figure's output what the site and the PDF need of it."""

import os
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from booktools.figures.phone import rearrange
from booktools.figures.svg import as_svg
from mercer_utils.plots._explore import Slider


def _as_pdf(figure: Figure) -> str:
    figure.savefig(drawn := BytesIO(), format="pdf", dpi=200, metadata={"CreationDate": None})
    return b64encode(drawn.getvalue()).decode()


def _for_both_widths(figure: Figure) -> list[str]:
    wide = as_svg(figure)
    rearrange(figure)
    return [wide, as_svg(figure)]


def install() -> None:
    for typeface in Path(os.environ["BOOK_TYPEFACES"]).glob("*.ttf"):
        fontManager.addfont(typeface)
    formatter: Any = InteractiveShell.instance().display_formatter
    as_in_a_notebook = formatter.format

    def with_drawings(shown: object, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = as_in_a_notebook(shown, **options)
        if isinstance(shown, Figure):
            figures, start = [shown], 0
        elif isinstance(shown, Slider):
            figures, start = [frame.figure for frame in shown.frames], shown.start
        else:
            return data, metadata
        data["application/pdf"] = _as_pdf(figures[start])
        return data, metadata | {"drawings": list(map(_for_both_widths, figures))}

    formatter.format = with_drawings
