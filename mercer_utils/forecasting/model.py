"""Choose the kernel, and fit the estimator whose error is forecast."""

from typing import Any

import numpy as np
from sklearn.pipeline import Pipeline

from .._inputs import Array
from ..kernels import Kernel, Matern
from ..sklearn import KernelRidgeClassifier, KernelRidgeRegressor
from .table import Table
from .within import Curve

# Each smoothness, with a length scale in units of about the root of the number of columns.
_CANDIDATES = (0.5, 4.0), (1.5, 0.5), (1.5, 2.0), (1.5, 8.0)
_ROWS_TO_CHOOSE = 1000


def choose_kernel(table: Table, points: Array, targets: Array) -> Kernel:
    """The candidate of least squared leave-one-out error."""
    unit = 2.0 ** round(np.log2(table.columns) / 2)
    rows = np.random.default_rng(0).permutation(len(points))[:_ROWS_TO_CHOOSE]
    return min(
        (Matern(smoothness, length * unit) for smoothness, length in _CANDIDATES),
        key=lambda k: Curve(k(points[rows]), targets[rows], table.are_classes).best(len(rows))[1],
    )


def fit_model(table: Table, kernel: Kernel) -> Any:
    if table.are_classes:
        fit: Any = KernelRidgeClassifier(kernel, "auto")
    else:
        fit = KernelRidgeRegressor(kernel, "auto", fit_intercept=True)
    return Pipeline([("encode", table.encoder), ("fit", fit)]).fit(table.X, table.y)
