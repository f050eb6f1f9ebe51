"""A forecast, in numbers, in words and as a figure."""

import textwrap
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from .._inputs import Array

Task = Literal["regression", "classification"]

_WIDTH = 56  # characters, to suit a slide


@dataclass(frozen=True, eq=False, repr=False)
class Forecast:
    """What `forecast` returns. Printing it gives a table, a verdict and any notes.

    Attributes
    ----------
    sizes : array of shape (sizes,)
        Numbers of labelled rows.
    error : array of shape (sizes,)
        The mean squared error in the label's units, or the share of mistakes, on new rows.
    low, high : array of shape (sizes,)
        An 80% band, which counts the sample's own luck and the doubt in going beyond it.
    linear : array of shape (sizes,)
        The error of linear ridge regression. It is NaN beyond the sample.
    constant : float
        The error of always answering the mean, or the commonest class.
    rows : int
        The number of rows that were used.
    present : float
        The error with that many rows.
    task : {"regression", "classification"}
    model : sklearn.pipeline.Pipeline
        Fitted on those rows, and taking rows like ``X``, less the labels. The forecast is of a
        clone's error.
        ``model[-1].kernel`` is the kernel, and ``model[:-1].transform`` encodes rows.
    notes : tuple of str
        How the table was read, and what was left out.
    """

    sizes: Array
    error: Array
    low: Array
    high: Array
    linear: Array
    constant: float
    rows: int
    present: float
    task: Task
    model: Any
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        rows = [["rows", "error", "80% band", "linear fit"]] + [
            [
                f"{self.sizes[i]:,.0f}",
                self._shown(self.error[i]),
                f"{self._shown(self.low[i])} to {self._shown(self.high[i])}",
                self._shown(self.linear[i]) if np.isfinite(self.linear[i]) else "",
            ]
            for i in self._printed()
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        table = ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
        constant = f"A constant gives {self._shown(self.constant)}."
        after = [textwrap.fill(text, _WIDTH) for text in (constant, self.verdict, *self.notes)]
        return "\n".join([f"{self._measure} on new rows:", *table, *after])

    @property
    def verdict(self) -> str:
        """What the largest size would buy, as far as the band shows."""
        last = self.sizes.argmax()
        now = f"the {self._shown(self.present)} at {self.rows:,} rows"
        if self.sizes[last] <= self.rows:
            return f"No size beyond the sample's was asked for, to compare with {now}."
        low, high = self.low[last], self.high[last]
        start = (
            f"With {self.sizes[last]:,.0f} rows, expect {self._shown(low)} to {self._shown(high)}."
        )
        if high < self.present:
            return f"{start} All of that band is below {now}, so more labels should help."
        return (
            f"{start} That band reaches {now}, so this sample does not show that more would help."
        )

    def plot(self, ax: Any = None) -> None:
        """Draw the curve and its band, beside a constant and a linear fit.

        Parameters
        ----------
        ax : matplotlib.axes.Axes, optional
            Where to draw. By default a new figure is made and shown.
        """
        import matplotlib.pyplot as plt
        from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

        axes = ax or plt.subplots(figsize=(6.4, 3.6), layout="constrained")[1]
        order = self.sizes.argsort()
        n, error = self.sizes[order], self.error[order]
        (curve,) = axes.plot(n, error, marker="." if len(n) < 6 else "", label="kernel fit")
        shade: dict[str, Any] = {"color": curve.get_color(), "alpha": 0.2, "linewidth": 0}
        axes.fill_between(n, self.low[order], self.high[order], label="80% band", **shade)
        axes.plot(n, self.linear[order], "--", marker=curve.get_marker(), label="linear fit")
        axes.axhline(self.constant, color="0.3", linestyle=":", label="constant")
        axes.axvline(self.rows, color="0.6", linewidth=0.8, label="rows in hand")
        axes.set(xscale="log", xlabel="labelled rows", ylabel=self._measure.lower())
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.xaxis.set_minor_formatter(NullFormatter())
        if error.min() > 0 and self.constant > 5 * error.min():
            axes.set_yscale("log")
            if self.constant < 300 * error.min():
                axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
            axes.yaxis.set_minor_formatter(NullFormatter())
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: self._shown(value)))
        axes.legend(
            loc="lower center", bbox_to_anchor=(0.5, 1), ncols=5, columnspacing=1, handlelength=2
        )
        if ax is None:
            plt.show()

    @property
    def _measure(self) -> str:
        return "Mean squared error" if self.task == "regression" else "Share of mistakes"

    def _shown(self, error: float) -> str:
        if self.task == "classification":
            return f"{error:.1%}"
        return f"{float(f'{error:.3g}'):,.0f}" if 100 <= error < 1e7 else f"{error:#.3g}"

    def _printed(self) -> Any:
        """Every size of a short list. Of a long one, the last and some around the sample's."""
        if len(self.sizes) <= 8:
            return range(len(self.sizes))
        aims = [*(self.rows * np.array([0.25, 0.5, 1, 2, 5])), self.sizes.max()]
        return dict.fromkeys(np.abs(np.log(self.sizes / aim)).argmin() for aim in aims)
