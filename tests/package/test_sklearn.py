"""The adapter keeps scikit-learn's contract, and computes what the package computes."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge, RidgeClassifierCV
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

import mercer_utils as mu
from mercer_utils.sklearn import KernelFeatures, KernelRidgeClassifier, KernelRidgeRegressor

X = np.random.default_rng(0).uniform(-2, 2, (120, 2))
y = np.sin(2 * X[:, 0]) + X[:, 1]


def known_differences(estimator):
    reason = "leave-one-out omits a row with all of its weight, but only one of several repeats"
    chooses = isinstance(estimator, KernelRidgeRegressor) and np.ndim(estimator.ridge)
    return {"check_sample_weight_equivalence_on_dense_data": reason} if chooses else {}


@parametrize_with_checks(
    [
        KernelFeatures(count=20),
        KernelFeatures(mu.Matern(1.5), 20, method="nystrom"),
        KernelFeatures(mu.Laplace(), 20, method="binning"),
        KernelRidgeClassifier(),
        KernelRidgeClassifier(ridge=(1e-4, 1e-2)),
        KernelRidgeRegressor(),
        KernelRidgeRegressor(fit_intercept=True),
        KernelRidgeRegressor(ridge="auto"),
        KernelRidgeRegressor(mu.Matern(2.5, 3), ridge=(1e-4, 1e-2)),
    ],
    expected_failed_checks=known_differences,
)
@pytest.mark.filterwarnings("ignore:The ridge .* won at an end")
def test_the_checks_of_check_estimator(estimator, check):
    check(estimator)


def test_importing_the_package_imports_neither_scikit_learn_nor_matplotlib():
    code = "import sys, mercer_utils; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "mercer_utils.kernels" in loaded
    assert not {"sklearn", "matplotlib", "pandas"} & set(loaded)


def test_the_regressor_agrees_with_kernel_ridge_of_scikit_learn():
    ours = KernelRidgeRegressor(mu.Gaussian(2), ridge=1e-3).fit(X, y)
    theirs = KernelRidge(kernel="rbf", gamma=1 / 8, alpha=len(X) * 1e-3).fit(X, y)
    assert_allclose(ours.predict(X / 2), theirs.predict(X / 2), atol=1e-10)


@pytest.mark.parametrize("intercept", [False, True])
def test_a_pickled_regressor_grows_with_the_sample_and_not_with_its_square(intercept):
    points = np.random.default_rng(1).normal(size=(600, 4))
    model = KernelRidgeRegressor(fit_intercept=intercept).fit(points, points[:, 0])
    values, stored = model.predict(points[:9]), pickle.dumps(model)
    assert len(stored) < 6 * points.nbytes
    loaded = pickle.loads(stored)
    assert_array_equal(loaded.predict(points[:9]), values)
    assert_array_equal(loaded.function_.coefficients, model.function_.coefficients)


def test_a_seed_gives_the_maps_of_the_package():
    k = mu.Laplace()
    maps = {
        "fourier": mu.fourier_features(k, 2, 16, rng=3, form="pairs", sampling="sobol"),
        "nystrom": mu.nystrom_features(k, X, 16, rng=3),
        "binning": mu.binning_features(k, 2, 16, rng=3),
    }
    for method, phi in maps.items():
        step = KernelFeatures(k, 16, method=method, form="pairs", sampling="sobol", random_state=3)
        assert_array_equal(step.fit_transform(X), phi(X))


@pytest.mark.parametrize("sampling", ["iid", "orthogonal", "sobol"])
def test_a_legacy_random_state_is_accepted(sampling):
    first, second = (
        KernelFeatures(sampling=sampling, random_state=np.random.RandomState(0)).fit_transform(X)
        for _ in range(2)
    )
    assert_array_equal(first, second)


@pytest.mark.parametrize(
    "grid",
    [
        {"kernel": [mu.Gaussian(0.01), mu.Gaussian(1), mu.Laplace(100)]},
        {"kernel__lengthscale": [0.01, 1, 100]},
        {"kernel": [mu.Gaussian(7)], "kernel__lengthscale": [0.01, 1, 100]},
    ],
)
def test_a_grid_search_finds_the_kernel(grid):
    for steps in [KernelRidgeRegressor()], [KernelFeatures(random_state=0), Ridge(1e-2)]:
        model = make_pipeline(StandardScaler(), *steps)
        name = model.steps[1][0]
        search = GridSearchCV(model, {f"{name}__{key}": grid[key] for key in grid}).fit(X, y)
        assert search.best_estimator_[name].kernel == mu.Gaussian(1)
        assert search.best_score_ > 0.9


def test_the_parts_of_a_composite_kernel_can_be_set():
    k = 2 * mu.Gaussian() + mu.Polynomial(1)
    model = KernelRidgeRegressor(k)
    model.set_params(kernel__left__kernel__lengthscale=3, kernel__left__factor=5)
    assert clone(model).kernel == 5 * mu.Gaussian(3) + mu.Polynomial(1)
    assert k == 2 * mu.Gaussian() + mu.Polynomial(1)
    with pytest.raises(ValueError, match="kernel__gamma is not a parameter.*kernel__right__degree"):
        model.set_params(kernel__gamma=1)


@pytest.mark.parametrize("estimator", [KernelRidgeRegressor, KernelFeatures])
def test_a_bad_value_can_be_set_and_is_refused_by_fit(estimator):
    model = estimator(2 * mu.Gaussian()).set_params(kernel__kernel__lengthscale=-1)
    assert model.get_params()["kernel__kernel__lengthscale"] == -1
    with pytest.raises(ValueError, match="lengthscale must be positive"):
        clone(model).fit(X, y)
    assert model.set_params(kernel__kernel__lengthscale=[1, 2]).fit(X, y).kernel == 2 * mu.Gaussian(
        [1, 2]
    )


def test_data_frames_keep_their_names_and_another_order_is_refused():
    frame = pd.DataFrame(X, columns=["a", "b"])
    step = KernelFeatures(count=2).set_output(transform="pandas")
    assert list(step.fit_transform(frame)) == ["kernelfeatures0", "kernelfeatures1"]
    model = pickle.loads(pickle.dumps(KernelRidgeRegressor().fit(frame, pd.Series(y))))
    assert_array_equal(model.predict(frame), KernelRidgeRegressor().fit(X, y).predict(X))
    for use in step.transform, model.predict:
        with pytest.raises(ValueError, match="same order"):
            use(frame[["b", "a"]])


@pytest.mark.parametrize(
    ("estimator", "points", "message"),
    [
        (KernelFeatures(method="rff"), X, "method must be one of"),
        (KernelFeatures(form="complex"), X, "form must be"),
        (KernelRidgeRegressor("rbf"), X, "must be a Kernel"),
        (KernelRidgeRegressor(), np.ma.masked_less(X, 0), "masked"),
        (KernelRidgeRegressor(), [[2**60 + i, 0.5] for i in range(120)], "subtract an offset"),
    ],
)
def test_bad_input_is_named(estimator, points, message):
    with pytest.raises((TypeError, ValueError), match=message):
        estimator.fit(points, y)


@pytest.mark.parametrize("edges", [[0], [-1, 0.5]])
def test_the_classifier_with_a_linear_kernel_is_the_ridge_classifier_of_scikit_learn(edges):
    classes = np.array(["low", "middle", "high"])[np.digitize(y, edges)]
    ridges = np.geomspace(1e-4, 10, 30)
    ours = KernelRidgeClassifier(mu.Polynomial(1), ridges).fit(X, classes)
    theirs = RidgeClassifierCV(len(X) * ridges).fit(X, classes)
    assert len(X) * ours.ridge_ == pytest.approx(theirs.alpha_)
    assert_array_equal(ours.predict(X / 2), theirs.predict(X / 2))
    # Its targets are -1 and 1, where ours are 0 and 1.
    scores = ours.decision_function(X)
    assert_allclose(scores if scores.ndim == 1 else 2 * scores - 1, theirs.decision_function(X))


@pytest.mark.parametrize("intercept", [False, True])
def test_an_automatic_ridge_is_the_best_of_a_list_that_scales_with_the_kernel(intercept):
    rng = np.random.default_rng(0)
    x, weights = rng.uniform(0, 6, (60, 1)), rng.integers(0, 4, 60)
    labels = np.where(weights, 5 + np.sin(x[:, 0]) + 0.3 * rng.standard_normal(60), 1e200)
    auto, listed = (
        KernelRidgeRegressor(7e9 * mu.Gaussian(), ridge, fit_intercept=intercept)
        for ridge in ("auto", 7e9 * np.geomspace(1e-11, 100, 27))
    )
    assert_allclose(*(model.fit(x, labels, weights).ridge_ for model in (auto, listed)))
