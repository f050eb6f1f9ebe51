"""The feature maps, and kernel ridge regression on numbers or classes, for scikit-learn.

A grid search can vary ``kernel`` over a list of kernels, or vary a parameter of one kernel under a
name such as ``kernel__lengthscale``. This module needs scikit-learn, and is imported only when
asked for.
"""

import copy
import dataclasses
from typing import Any, Literal, Self, get_args

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import (
    BaseEstimator,
    ClassifierMixin,
    ClassNamePrefixFeaturesOutMixin,
    MultiOutputMixin,
    RegressorMixin,
    TransformerMixin,
)
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ._inputs import Array, Rng, as_numbers, as_weights
from ._labels import columns_of, require_same_axes, require_same_rows
from .features import FeatureMap, binning_features, fourier_features, nystrom_features
from .features.fourier import Sampling
from .kernels import Gaussian, Kernel
from .regression import kernel_ridge
from .regression.choice import choose_ridge
from .regression.copies import Readings
from .regression.kernel import ridge_with_intercept
from .regression.leave_one_out import errors_from_gram
from .regression.levels import as_levels
from .rkhs.sites import find_sites
from .rkhs.values import as_columns

__all__ = ["KernelFeatures", "KernelRidgeClassifier", "KernelRidgeRegressor"]

Method = Literal["fourier", "nystrom", "binning"]
_DEFAULT_KERNEL = Gaussian()
# As multiples of k(x, x): from the least at which a fit keeps five digits, to a constant fit.
_AUTO = 10.0 ** np.arange(-11, 2.1, 0.5)


class _KernelEstimator(BaseEstimator):  # type: ignore[misc]
    """Shows a kernel's parameters to scikit-learn. Kernels are immutable, so setting one copies."""

    kernel: Kernel

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The parameters; if `deep`, also the kernel's, as ``kernel__lengthscale`` and so on."""
        own: dict[str, Any] = super().get_params(deep=False)
        return own | _parameters(self.kernel, "kernel") if deep else own

    def set_params(self, **params: Any) -> Self:
        """Set any parameter that :meth:`get_params` lists. Values are checked by ``fit``."""
        nested = {name: params.pop(name) for name in sorted(params) if name.startswith("kernel__")}
        super().set_params(**params)
        for name, value in nested.items():
            if name not in (known := _parameters(self.kernel, "kernel")):
                raise ValueError(f"{name} is not a parameter of {self.kernel}: it has {[*known]}")
            self.kernel = _replaced(self.kernel, name.split("__")[1:], value)
        return self

    def _require_valid_kernel(self) -> None:
        for part in self.kernel, *_parameters(self.kernel, "kernel").values():
            if refusal := getattr(part, "_refusal", None):
                raise refusal

    def _points(self, X: ArrayLike) -> Any:
        check_is_fitted(self)
        return _validated(self, X, reset=False)


class KernelFeatures(ClassNamePrefixFeaturesOutMixin, TransformerMixin, _KernelEstimator):  # type: ignore[misc]
    r"""A transformer to features with :math:`\varphi(x)\cdot\varphi(y) \approx k(x, y)`.

    ``transform`` takes shape (n, d) to shape (n, count), in float64.

    Parameters
    ----------
    kernel : Kernel
    count : int
        The number of features.
    method : {"fourier", "nystrom", "binning"}
        The map: :func:`~mercer_utils.fourier_features`, :func:`~mercer_utils.nystrom_features` or
        :func:`~mercer_utils.binning_features`. Each says which kernels it takes.
    form : {"phase", "pairs"}
    sampling : {"iid", "orthogonal", "sobol"}
        These two are as for :func:`~mercer_utils.fourier_features`. Other methods ignore them.
    random_state : int, Generator or RandomState, optional
        A seed gives the same map as that seed given as ``rng``.

    Attributes
    ----------
    map_ : FeatureMap
        The map that ``fit`` drew.

    Examples
    --------
    >>> import numpy as np
    >>> from mercer_utils.sklearn import KernelFeatures
    >>> from sklearn.linear_model import Ridge
    >>> from sklearn.model_selection import GridSearchCV
    >>> from sklearn.pipeline import make_pipeline
    >>> X = np.random.default_rng(0).uniform(0, 6, (100, 1))
    >>> model = make_pipeline(KernelFeatures(method="nystrom", count=20, random_state=0), Ridge())
    >>> grid = {"kernelfeatures__kernel__lengthscale": [0.01, 1, 100]}
    >>> GridSearchCV(model, grid).fit(X, np.sin(X[:, 0])).best_params_
    {'kernelfeatures__kernel__lengthscale': 1}
    """

    map_: FeatureMap

    def __init__(
        self,
        kernel: Kernel = _DEFAULT_KERNEL,
        count: int = 100,
        *,
        method: Method = "fourier",
        form: Literal["phase", "pairs"] = "phase",
        sampling: Sampling = "iid",
        random_state: Rng = None,
    ) -> None:
        self.kernel = kernel
        self.count = count
        self.method = method
        self.form = form
        self.sampling = sampling
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Draw the map. Only Nyström's method looks at the values in `X`, and none at `y`."""
        self._require_valid_kernel()
        points = _validated(self, X)
        k, dim, rng = self.kernel, points.shape[1], self.random_state
        if self.method == "fourier":
            if self.form not in ("phase", "pairs"):
                raise ValueError(f"form must be 'phase' or 'pairs', both real, not {self.form!r}")
            self.map_ = fourier_features(
                k, dim, self.count, rng=rng, form=self.form, sampling=self.sampling
            )
        elif self.method == "nystrom":
            self.map_ = nystrom_features(k, points, self.count, rng=rng)
        elif self.method == "binning":
            self.map_ = binning_features(k, dim, self.count, rng=rng)
        else:
            raise ValueError(f"method must be one of {get_args(Method)}, not {self.method!r}")
        return self

    def transform(self, X: ArrayLike) -> Array:
        """The features of each row of `X`."""
        points = self._points(X)
        return self.map_(points)

    @property
    def _n_features_out(self) -> int:
        return self.map_.count


class KernelRidgeRegressor(MultiOutputMixin, RegressorMixin, _KernelEstimator):  # type: ignore[misc]
    r""":func:`~mercer_utils.kernel_ridge` as a regressor: it solves :math:`(K + n\lambda I)a = y`.

    ``y`` has shape (n,) or (n, columns).

    Parameters
    ----------
    kernel : Kernel
    ridge : float, sequence of floats, or "auto"
        :math:`\lambda`; scikit-learn's ``alpha`` is :math:`n\lambda`. From a sequence, ``fit``
        chooses by exact leave-one-out, so a grid search need only vary the kernel. A row is
        left out with all of its weight, so there a weight of 2 differs from a repeat. ``"auto"``
        chooses one ridge for all columns, from 27 that run from :math:`10^{-11}` to :math:`100`
        times the mean of :math:`k(x, x)`.
    fit_intercept : bool
        Whether to add a constant that the ridge does not penalise.

    Attributes
    ----------
    function_ : KernelFit
        The fit, with its ``norm``, ``coefficients`` and ``loo_errors``.
    ridge_ : float, or array of shape (columns,)
        The ridge that was used.
    intercept_ : float, or array of shape (columns,)
        The constant that ``predict`` adds to ``function_``; 0 without ``fit_intercept``.

    Examples
    --------
    >>> import numpy as np
    >>> from mercer_utils import Gaussian
    >>> from mercer_utils.sklearn import KernelRidgeRegressor
    >>> X = np.linspace(0, 6, 50)[:, None]
    >>> y = np.sin(X[:, 0]) + 0.3 * (-1) ** np.arange(50)
    >>> model = KernelRidgeRegressor(Gaussian(), ridge=[1e-8, 1e-2, 1e2]).fit(X, y)
    >>> model.ridge_, model.predict([[2.0]]).round(1)
    (0.01, array([0.9]))
    >>> model = KernelRidgeRegressor(fit_intercept=True).fit(X, y + 100, sample_weight=1 + X[:, 0])
    >>> model.predict([[2.0], [50.0]]).round()
    array([101., 100.])
    """

    def __init__(
        self,
        kernel: Kernel = _DEFAULT_KERNEL,
        ridge: ArrayLike = 1e-3,
        *,
        fit_intercept: bool = False,
    ) -> None:
        self.kernel = kernel
        self.ridge = ridge
        self.fit_intercept = fit_intercept

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit the function to the rows of `X` and `y`. A weight of 2 is a repeated row."""
        self._require_valid_kernel()
        if self.fit_intercept not in (True, False):
            raise ValueError(f"fit_intercept must be True or False, not {self.fit_intercept!r}")
        require_same_rows(X, y)
        require_same_rows(X, sample_weight, ("X", "sample_weight"))
        require_same_rows(y, sample_weight, ("y", "sample_weight"))
        points, targets = _validated(self, X, y=y, multi_output=True)
        as_numbers(y, "y")
        if sample_weight is not None:
            weights = (
                np.full(len(points), sample_weight) if np.isscalar(sample_weight) else sample_weight
            )
            sample_weight = as_weights(weights, len(points), "sample_weight")
        ridge = self.ridge
        if _is_auto(ridge):
            columns = as_columns(as_numbers(targets, "y"))
            ridge = _one_ridge(
                self.kernel, points, columns, ridge, sample_weight, self.fit_intercept
            )
        problem = self.kernel, points, targets, ridge, sample_weight
        self.intercept_: float | Array = 0.0
        if self.fit_intercept:
            self.function_, self.intercept_ = ridge_with_intercept(*problem)
        else:
            self.function_ = kernel_ridge(*problem)
        self.ridge_ = self.function_.ridge
        return self

    def predict(self, X: ArrayLike) -> Array:
        """The fitted function at each row of `X`."""
        points = self._points(X)
        return self.function_(points) + self.intercept_


class KernelRidgeClassifier(ClassifierMixin, _KernelEstimator):  # type: ignore[misc]
    r"""Kernel ridge regression on the indicator of each class. The class of highest score wins.

    The constant is not penalised, so a large ridge gives the commonest class. The scores of a row
    sum to 1, but they are not probabilities: they may be negative.

    Parameters
    ----------
    kernel : Kernel
    ridge : float, sequence of floats, or "auto"
        :math:`\lambda`. From a sequence, ``fit`` chooses one for all classes, by the squared
        leave-one-out error of the scores, which is steadier than the count of mistakes.
        ``"auto"`` is the sequence that `KernelRidgeRegressor` uses.

    Attributes
    ----------
    classes_ : array of shape (classes,)
    function_ : KernelFit
    intercept_ : array of shape (classes,)
        The scores are ``function_(X) + intercept_``.
    ridge_ : float
        The ridge that was used.

    Examples
    --------
    >>> from mercer_utils.sklearn import KernelRidgeClassifier
    >>> X, y = [[0], [1], [2], [3], [4], [5]], ["out", "out", "in", "in", "out", "out"]
    >>> KernelRidgeClassifier().fit(X, y).predict([[0.5], [2.5]]).tolist()
    ['out', 'in']
    """

    def __init__(self, kernel: Kernel = _DEFAULT_KERNEL, ridge: ArrayLike = 1e-3) -> None:
        self.kernel = kernel
        self.ridge = ridge

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit the scores to the rows of `X` and their classes `y`."""
        self._require_valid_kernel()
        require_same_rows(X, y)
        points, labels = _validated(self, X, y=y)
        check_classification_targets(labels)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        indicators = np.eye(len(self.classes_))[codes]
        # Scores are compared with each other, so they must all be shrunk alike.
        ridge = _one_ridge(self.kernel, points, indicators, self.ridge)
        self.function_, self.intercept_ = ridge_with_intercept(
            self.kernel, points, indicators, ridge, None
        )
        self.ridge_ = self.function_.ridge
        return self

    def decision_function(self, X: ArrayLike) -> Array:
        """The score of each class, or with two classes the second's less the first's."""
        scores = self._scores(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: ArrayLike) -> Any:
        """The class of highest score at each row of `X`."""
        winners = self._scores(X).argmax(axis=1)
        return self.classes_[winners]

    def _scores(self, X: ArrayLike) -> Array:
        points = self._points(X)
        return self.function_(points) + self.intercept_


def auto_ridges(diagonal: Array) -> Array:
    """The candidates for ``ridge="auto"``, given k(x, x) at the rows."""
    return np.asarray(_AUTO * (diagonal.mean() or 1.0))


def _is_auto(ridge: ArrayLike) -> bool:
    return isinstance(ridge, str) and ridge == "auto"


def _one_ridge(
    k: Kernel, X: Array, y: Array, ridge: ArrayLike, weights: Any = None, intercept: bool = True
) -> ArrayLike:
    """The ridge of least leave-one-out error, summed over the columns of y."""
    diagonal = k.diag(X)
    ridges = auto_ridges(diagonal) if _is_auto(ridge) else as_levels(ridge, "ridge")
    if ridges.ndim == 0:
        return ridges
    # The constant changes no fit, and keeps the points where k vanishes.
    lifted = k + (float(diagonal.mean()) / len(X) or 1.0) if intercept else k
    sites = find_sites(lifted, X, weights=weights)
    if np.count_nonzero(sites.weights) < 2:
        raise ValueError("leave-one-out needs more than one sample")
    live = (sites.weights > 0)[:, None]
    gram, targets = sites.gram(), live * (y - intercept * sites.weights @ y / len(y))
    targets /= np.abs(targets).max() or 1.0
    # A list may stop too soon, and is tested past its ends. Below "auto" there is no sound ridge.
    least = len(X) * ridges[0] if _is_auto(ridge) else 0.0

    def mean_errors(_: Array, shifts: Array, readings: Readings) -> Array:
        shifts = np.maximum(shifts, least)
        errors = errors_from_gram(sites, gram, targets, shifts, readings, intercept)
        return np.asarray(errors.mean(axis=2, keepdims=True))

    codes = np.unique(y, axis=0, return_inverse=True)[1].ravel().astype(float)
    return choose_ridge(ridges, sites.sample, codes, sites.weights, mean_errors).ridge


def _validated(estimator: BaseEstimator, X: ArrayLike, **options: Any) -> Any:
    """scikit-learn's checks, in the words that its users know, and then the package's own."""
    require_same_axes(columns_of(X), getattr(estimator.kernel, "_axes", None), "X")
    checked = validate_data(estimator, X, **options)
    as_numbers(X, "X")  # the original: scikit-learn drops masks and rounds large integers
    return checked


def _parameters(part: Any, path: str) -> dict[str, Any]:
    """The fields of a kernel, and of the kernels that it is made from, by their full names."""
    found: dict[str, Any] = {}
    if isinstance(part, Kernel) and dataclasses.is_dataclass(part):
        for field in dataclasses.fields(part):
            name, value = f"{path}__{field.name}", getattr(part, field.name)
            found |= {name: value, **_parameters(value, name)}
    return found


def _replaced(kernel: Any, path: list[str], value: Any) -> Any:
    """A copy of the kernel, with the field at the end of the path set to the value."""
    name, *rest = path
    inner = _replaced(getattr(kernel, name), rest, value) if rest else value
    try:
        return dataclasses.replace(kernel, **{name: inner})
    except (TypeError, ValueError, AttributeError) as error:
        # By scikit-learn's rule any value may be set, and it is `fit` that objects.
        unchecked = copy.copy(kernel)
        vars(unchecked).update({name: inner, "_refusal": error})
        return unchecked
