"""A figure as a small SVG file, which takes its dark colours when its address ends in #dark."""

import re
from base64 import b64decode, b64encode
from io import BytesIO, StringIO

import numpy as np
from matplotlib import rc_context
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from PIL import Image

# The page's colours, as in _static/book.css and the runner's cells.css.
LIGHT_PAPER, PAPER, INK = "#fdfcf9", "#191b1f", "#dedcd6"
CURVES = {"#0072b2": "#3d9fe0", "#d55e00": "#f08033", "#009e73": "#2cc79b", "#56b4e9": "#a5dcf9"}
LARGE_PICTURE = re.compile(r"data:image/png;base64,\s*([^\"]{40000,})")


def in_the_dark(colour: str) -> str:
    """Black becomes the ink, white the paper, and a grey lies between. Other colours are data."""
    red, green, blue = to_rgb(colour)
    if not red == green == blue:
        return CURVES.get(colour, colour)
    share = (1 - red) ** 0.85  # a faint grey needs a little more on a dark ground
    return to_hex(tuple(share * np.array(to_rgb(INK)) + (1 - share) * np.array(to_rgb(PAPER))))


def _dark_style(svg: str) -> str:
    """Variables carry the colours, for a selector cannot reach into the copies of a marker."""
    dark, rules = f"fill:{INK};", ""
    for part, code in sorted(set(re.findall(r"\b(fill|stroke): #(\w{6})", svg))):
        light = LIGHT_PAPER if code == "ffffff" else f"#{code}"
        dark += f"--{code}:{in_the_dark(f'#{code}')};"
        rules += f'[style*="{part}: #{code}"]{{{part}:var(--{code},{light})!important}}'
    return f"<style>:target{{{dark}}}{rules}</style>"


def _as_webp(picture: re.Match[str]) -> str:
    Image.open(BytesIO(b64decode(picture[1]))).save(packed := BytesIO(), "webp", quality=90)
    return f"data:image/webp;base64,{b64encode(packed.getvalue()).decode()}"


def _rounded(coordinates: re.Match[str]) -> str:
    return " ".join(re.sub(r"(\.\d\d)\d+", r"\1", coordinates[0]).split())


def as_svg(figure: Figure) -> str:
    with rc_context({"svg.hashsalt": "book"}):  # the same figure then has the same name
        figure.savefig(drawn := StringIO(), format="svg", dpi=200, transparent=True)
    svg = re.sub(r"(?s)^.*?<svg|<metadata>.*?</metadata>|<!--.*?-->", "", drawn.getvalue())
    svg = re.sub(r"\b[dxy]=\"[^\"]*", _rounded, re.sub(r">\s+<", "><", svg))
    svg = LARGE_PICTURE.sub(_as_webp, svg)
    return '<svg id="dark"' + svg.replace("</svg>", f"{_dark_style(svg)}</svg>")
