"""The error that more labels would give."""

from importlib.util import find_spec
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from .._inputs import Array, frozen
from ..kernels import Kernel
from ..kernels.base import require_kernel
from ..regression.sizes import as_sizes
from .beyond import REACH, band_of_shares, band_of_squares, extend
from .result import Forecast, Task

_LEAST_SIZE = 10
_STEPS_TO_DOUBLE = 2  # of the sizes at which the curve is computed
_SLOW = 1000  # rows, from which a forecast takes seconds


def forecast(
    X: Any,
    y: Any,
    sizes: ArrayLike | None = None,
    *,
    kernel: Kernel | None = None,
    task: Literal["regression", "classification"] | None = None,
) -> Forecast:
    r"""Say what error kernel ridge regression would have with more labelled rows, or with fewer.

    Within the sample's :math:`N` rows the curve is that of `sample_learning_curve` at the best
    ridge, and for classes the share of mistakes that follows from it. Beyond, it goes on from the
    height :math:`E_N` and the log-log slope :math:`-s` at which it leaves the sample, and the slope
    fades like :math:`n^{-0.1}`:

    .. math:: \log E_{tN} = \log E_N - s\, \frac{1 - t^{-0.1}}{0.1}

    This needs scikit-learn and pandas, which the extra ``sklearn`` installs.

    Parameters
    ----------
    X : data frame, or array of shape (N, d) or (N,)
        Numbers, words, booleans and times, with or without gaps. Numbers are standardised, and
        each word gets an axis. A column that looks like an identifier is left out, and named.
    y : name of a column of X, or series, or array of shape (N,)
        The labels, which are numbers or classes. Rows with no label are left out, and 50 must
        remain. Of more than 3,000, a random 3,000 are used. If no column has the name, the error
        says what ``read_csv`` needs to find it.
    sizes : float, or sequence of floats, optional
        Numbers of rows, from 10 to :math:`10 N`. By default they span that range.
    kernel : Kernel, optional
        A kernel on the encoded rows. By default, the best of four Matérn kernels by leave-one-out.
    task : {"regression", "classification"}, optional
        By default words, booleans and categories are classes, and so are whole numbers that take
        at most ten values, each more than once.

    Returns
    -------
    Forecast
        Print it, or call its ``plot``.

    Notes
    -----
    New rows must be drawn like the old ones, and independently. The forecast is for this model,
    and cannot foresee structure that is too fine or too rare for the sample to show.

    Examples
    --------
    From a CSV file, whose name would stand in place of ``path``:

    >>> import io, pandas, sklearn.datasets
    >>> from mercer_utils import forecast
    >>> path = io.StringIO(sklearn.datasets.load_wine(as_frame=True).frame.to_csv(index=False))
    >>> table = pandas.read_csv(path)
    >>> result = forecast(table, "alcohol")
    >>> result.task, result.rows
    ('regression', 178)

    Then ``result.plot()`` draws it. From arrays:

    >>> from mercer_utils.data import digits
    >>> images, labels = digits()
    >>> result = forecast(images[::9], labels[::9], sizes=[50, 200, 2000])
    >>> result.task, result.error.round(2)
    ('classification', array([0.19, 0.05, 0.01]))
    """
    if not (find_spec("sklearn") and find_spec("pandas")):
        raise ImportError('forecast needs scikit-learn and pandas: pip install ".[sklearn]"')
    from .model import choose_kernel, fit_model
    from .table import read_table
    from .within import Curve

    if task not in (None, *get_args(Task)):
        raise ValueError(f"task must be one of {get_args(Task)}, not {task!r}")
    if kernel is not None:
        require_kernel(kernel)
    table = read_table(X, y, task)
    count, are_classes = len(table.y), table.are_classes
    known = _sizes_up_to(count)
    wanted = np.union1d(known, count * np.array([1.5, 2, 3, 5, 7, REACH]) // 1)
    if sizes is not None:
        wanted = _within_reach(sizes, count)

    points, targets = table.encoder.fit_transform(table.X), table.targets()
    unit = 1.0 if are_classes else float(np.ptp(targets))  # keeps fourth powers within range
    targets = targets / unit
    kernel = kernel or choose_kernel(table, points, targets)
    curve = Curve(kernel(points), targets, are_classes)
    errors, squares = np.transpose([curve.at(n) for n in _shown(known, "kernel fit")])
    losses = curve.losses()
    curve = Curve(points @ points.T, targets, are_classes)
    linear = [curve.at(n).error for n in _shown(known, "linear fit")]
    del curve

    slope = max(np.log(squares[-2] / squares[-1]) / np.log(known[-1] / known[-2]), 0)
    factors = np.maximum(wanted / count, 1)
    within = np.interp(np.log(wanted), np.log(known), errors)
    error, _ = extend(within, slope, factors)
    if are_classes:
        low, high = band_of_shares(within, count, slope, factors)
    else:
        low, high = band_of_squares(within, losses, slope, factors)
    line = np.interp(np.log(wanted), np.log(known), linear, right=np.nan)
    constant = 1 - targets.mean(axis=0).max() if are_classes else targets.var(ddof=1)
    return Forecast(
        sizes=frozen(wanted),
        error=frozen(error * unit**2),
        low=frozen(low * unit**2),
        high=frozen(high * unit**2),
        linear=frozen(line * unit**2),
        constant=float(constant * unit**2),
        rows=count,
        present=float(errors[-1] * unit**2),
        task="classification" if are_classes else "regression",
        model=fit_model(table, kernel),
        notes=tuple(table.notes),
    )


def _sizes_up_to(count: int) -> Any:
    steps = np.arange(_STEPS_TO_DOUBLE * np.log2(count / (1.2 * _LEAST_SIZE)))[::-1]
    return np.append(_LEAST_SIZE, np.rint(count / 2 ** (steps / _STEPS_TO_DOUBLE))).astype(int)


def _within_reach(sizes: ArrayLike, count: int) -> Array:
    wanted = np.atleast_1d(as_sizes(sizes))
    if wanted.min() < _LEAST_SIZE or wanted.max() > REACH * count:
        raise ValueError(
            f"sizes must lie between {_LEAST_SIZE} and {REACH * count:,}, which is {REACH} times "
            f"the {count:,} rows that are used. Forecasts have been tested no further"
        )
    return wanted


def _shown(sizes: Any, label: str) -> Any:
    if sizes[-1] < _SLOW:
        return sizes
    from ..plots import progress

    return progress(sizes, label)
