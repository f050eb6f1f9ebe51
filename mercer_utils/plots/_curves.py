"""Curves on one pair of axes.

The site runs this file in the browser, with another `_show`, so it imports nothing but NumPy.
"""

from collections.abc import Mapping
from typing import Literal, TypedDict

import numpy as np
from numpy.typing import ArrayLike


class Chart(TypedDict):
    """What is to be drawn, in lists that JSON can hold. `None` is a gap."""

    x: list[float | None]
    curves: list[tuple[str, list[float | None]]]
    xlabel: str
    ylabel: str
    log: str


def plot(
    x: ArrayLike,
    curves: Mapping[str, ArrayLike],
    xlabel: str = "",
    ylabel: str = "",
    log: Literal["", "x", "y", "xy"] = "",
) -> None:
    """Show named curves on one pair of axes, in a notebook or in a page that runs its own cells.

    Parameters
    ----------
    x : array of shape (n,)
    curves : dict
        Each curve's name in the legend, with its `n` values. A value that is not finite, or is
        not positive on a logarithmic axis, leaves a gap.
    xlabel, ylabel : str
        Plain text, as the names are.
    log : {"", "x", "y", "xy"}
        The axes that are logarithmic.

    Examples
    --------
    >>> import matplotlib.pyplot as plt
    >>> from mercer_utils.plots import plot
    >>> with plt.ion():  # go on without waiting for the window to close
    ...     plot([1, 2, 4], {"squares": [1, 4, 16]}, "n", "value", log="xy")
    >>> plt.close()
    """
    if log not in ("", "x", "y", "xy"):
        raise ValueError(f'log must be "", "x", "y" or "xy", not {log!r}')
    if not isinstance(curves, Mapping) or not curves:
        raise TypeError('curves must give each curve a name, as in {"squares": x**2}')
    if np.ndim(x) != 1:
        raise ValueError(f"x must have shape (n,), not {np.shape(x)}")
    for name, y in curves.items():
        if np.shape(y) != np.shape(x):
            raise ValueError(f'"{name}" has shape {np.shape(y)}, but x has shape {np.shape(x)}')
    drawn = [(str(name), _with_gaps(y, "y" in log)) for name, y in curves.items()]
    across = _with_gaps(x, "x" in log)
    _show(Chart(x=across, curves=drawn, xlabel=str(xlabel), ylabel=str(ylabel), log=log))


def _with_gaps(values: ArrayLike, is_log: bool) -> list[float | None]:
    if np.iscomplexobj(values):
        raise TypeError("complex values cannot be drawn: take their .real, .imag or abs")
    least = 0 if is_log else -np.inf
    return [float(v) if least < v < np.inf else None for v in np.asarray(values, dtype=float)]


def _show(chart: Chart) -> None:
    import matplotlib.pyplot as plt

    fig, ax = plt.subplots(figsize=(6.4, 3.1), layout="constrained")
    for name, y in chart["curves"]:
        ax.plot(np.array(chart["x"], dtype=float), np.array(y, dtype=float), label=name)
    scales = {f"{axis}scale": "log" for axis in chart["log"]}
    ax.set(xlabel=chart["xlabel"], ylabel=chart["ylabel"], **scales)
    widths = [len(name) + 8 for name, _ in chart["curves"]]  # in letters, of which 80 fit
    columns = len(widths) if sum(widths) <= 80 else 2 if max(widths) <= 40 else 1
    fig.legend(loc="outside upper center", ncols=columns)
    plt.show()
