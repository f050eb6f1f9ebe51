"""A figure with a slider, whose frames are drawn in advance."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from io import BytesIO
from itertools import islice
from numbers import Integral
from typing import Any, TypeVar

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from mercer_utils.plots._progress import progress

Value = TypeVar("Value")

MAX_FRAMES = 60
PIXEL_RATIO = 2  # image pixels to a CSS pixel
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

# In an untrusted notebook JupyterLab strips the handler and any attribute without a value, which
# leaves the opening frame as a still. It takes the arrow keys for itself unless told not to.
# The label lies under the track, which therefore stays put as the label changes.
SLIDER = """\
<div class="explore">{images}
<label style="display: flex; flex-direction: column-reverse; max-width: 36em">
<span style="text-align: center">{label}: <b aria-hidden="true">{value}</b></span>
<input type="range" min="0" max="{last}" value="{start}" aria-valuetext="{value}" autocomplete="off"
 style="width: 100%; height: 2.75em" data-lm-suppress-shortcuts="true" oninput="
  const frames = this.closest('.explore').querySelectorAll('img');
  frames.forEach((frame, index) => frame.hidden = index !== this.valueAsNumber);
  const value = frames[this.valueAsNumber].dataset.value;
  this.setAttribute('aria-valuetext', value);
  this.parentNode.querySelector('b').textContent = value;">
</label></div>"""


@dataclass(frozen=True)
class Frame:
    """One position of the slider: its value as text, its figure, and that in base 64."""

    value: str
    figure: Figure
    png: str
    width: int


@dataclass(frozen=True)
class Slider:
    """Frames that Jupyter shows as a slider, and that print as one still picture."""

    label: str
    frames: tuple[Frame, ...]
    start: int

    def __repr__(self) -> str:
        return f"<Slider for {self.label}: {', '.join(frame.value for frame in self.frames)}>"

    def _repr_png_(self) -> tuple[str, dict[str, Any]]:
        still = self.frames[self.start]
        return still.png, {"width": still.width}

    def _repr_html_(self) -> str:
        label = escape(self.label)
        images = "".join(
            f'<img alt="{label}: {escape(frame.value)}" data-value="{escape(frame.value)}" '
            f'width="{frame.width}"{"" if index == self.start else " hidden=hidden"} '
            f'src="data:image/png;base64,{frame.png}">'
            for index, frame in enumerate(self.frames)
        )
        value = escape(self.frames[self.start].value)
        last = len(self.frames) - 1
        return SLIDER.format(images=images, label=label, value=value, start=self.start, last=last)


def explore(
    draw: Callable[[Value], Figure], label: str, values: Iterable[Value], start: int = 0
) -> Slider:
    """Make a figure with a slider, which then needs neither Python nor a network.

    Every frame is drawn now. Fix the limits of the axes in ``draw``, so that only the data move.

    Parameters
    ----------
    draw : callable
        ``draw(value)`` returns a new Matplotlib figure, and does not show it.
    label : str
        What the slider changes, in plain text.
    values : iterable
        The slider's positions: between 2 and 60 numbers or strings.
    start : int
        The index in ``values`` of the frame that is shown first, and in print.

    Returns
    -------
    object
        The slider, which a notebook displays when it is the last expression of a cell.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> from mercer_utils.plots import explore
    >>> def draw(power):
    ...     fig, ax = plt.subplots()
    ...     ax.plot([x**power for x in range(5)])
    ...     return fig
    >>> explore(draw, "power", [0.5, 1, 2])
    <Slider for power: 0.5, 1, 2>
    """
    positions = list(islice(values, MAX_FRAMES + 1))
    if not 2 <= len(positions) <= MAX_FRAMES:
        raise ValueError(f"values must hold 2 to {MAX_FRAMES} items, one for each frame")
    if not isinstance(start, Integral) or not -len(positions) <= start < len(positions):
        raise ValueError(f"start must be an index into the {len(positions)} values, not {start!r}")
    frames = tuple(_frame(draw(value), value) for value in progress(positions, label))
    return Slider(label, frames, int(start) % len(frames))


def _frame(figure: Figure, value: object) -> Frame:
    if not isinstance(figure, Figure):
        raise TypeError(f"draw must return a Matplotlib figure, not {type(figure).__name__}")
    plt.close(figure)  # or the notebook would show every frame, one under another
    drawn, packed = BytesIO(), BytesIO()
    figure.savefig(drawn, format="tiff", dpi=PIXEL_RATIO * figure.dpi)
    # A palette of 256 colours looks the same, in a fraction of the bytes.
    image = Image.open(drawn).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)
    image.save(packed, format="png")
    png = b64encode(packed.getvalue()).decode()
    return Frame(_as_in_print(value), figure, png, image.width // PIXEL_RATIO)


def _as_in_print(value: object) -> str:
    """A number with a true minus sign, and with 10⁻⁶ for 1e-06."""
    if not isinstance(value, float | np.floating):
        return str(value).replace("-", "−") if isinstance(value, Integral) else str(value)
    digits, _, power = f"{value:.4g}".replace("-", "−", 1 if value < 0 else 0).partition("e")
    if not power:
        return digits
    return f"{digits} × 10{str(int(power)).translate(RAISED)}".removeprefix("1 × ")
