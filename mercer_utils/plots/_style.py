"""The look of the figures."""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.lines import Line2D

from .._inputs import as_positive, as_real

COLOUR_MAPS: dict[str, list[tuple[float, str]]] = {
    "amount": [(0, "#1581c400"), (1, "#1581c4")],
    "signed": [(0, "#1581c4"), (0.5, "#1581c400"), (0.5, "#de661000"), (1, "#de6610")],
}


def use_style() -> None:
    """Draw all later figures in the book's style.

    Colours are safe for colour-blind readers, and each comes with its own line style.
    In a notebook, figures are rendered at twice the screen's resolution. Two more colour maps let
    the page show through where the value is zero: ``"amount"`` and ``"signed"``.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> from mercer_utils.plots import use_style
    >>> with plt.rc_context():
    ...     use_style()
    ...     print(plt.rcParams["figure.figsize"])
    [6.4, 3.6]
    """
    if "inline" in plt.get_backend():
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        set_matplotlib_formats("retina")  # type: ignore[no-untyped-call]
    plt.style.use(Path(__file__).with_name("book.mplstyle"))
    for name, stops in COLOUR_MAPS.items():
        if name not in colormaps:
            colormaps.register(LinearSegmentedColormap.from_list(name, stops, N=255))


def slope_guide(
    ax: Axes,
    slope: float,
    through: tuple[float, float],
    span: tuple[float, float],
    label: str | None = None,
) -> Line2D:
    r"""Draw the power law :math:`y = y_0 (x / x_0)^{\text{slope}}` as a dashed grey line.

    Parameters
    ----------
    ax : matplotlib.axes.Axes
        Where to draw. On log-log axes the guide is straight.
    slope : float
        The exponent.
    through : (float, float)
        A point :math:`(x_0, y_0)` of the line, with positive coordinates.
    span : (float, float)
        The positive values of :math:`x` at which the line starts and ends.
    label : str, optional
        The line's entry in the legend.

    Returns
    -------
    matplotlib.lines.Line2D
        The line, which can be restyled with its ``set`` method.

    Examples
    --------
    >>> from matplotlib.figure import Figure
    >>> from mercer_utils.plots import slope_guide
    >>> ax = Figure().add_subplot(xscale="log", yscale="log")
    >>> line = slope_guide(ax, -2, through=(1, 3), span=(1, 10), label="$m^{-2}$")
    >>> print(line.get_ydata()[[0, -1]])
    [3.   0.03]
    """
    x0, y0 = _positive_pair(through, "through")
    # Many points, so that the curve is right on axes of any scale.
    x = np.geomspace(*_positive_pair(span, "span"), num=64)
    y = y0 * (x / x0) ** as_real(slope, "slope")
    (line,) = ax.plot(x, y, color="0.3", linestyle=(0, (5, 3)), linewidth=1.1, label=label)
    return line


def _positive_pair(pair: tuple[float, float], name: str) -> tuple[float, float]:
    if np.shape(pair) != (2,):
        raise ValueError(f"{name} must be a pair of numbers, not {pair!r}")
    return as_positive(pair[0], f"{name}[0]"), as_positive(pair[1], f"{name}[1]")
