"""A forecast is the error that clones of its model have, and says no more than its band."""

import pickle
import sys
from dataclasses import replace

import numpy as np
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.linear_model import RidgeCV

import mercer_utils as mu
from mercer_utils.data import digits
from mercer_utils.forecasting.within import Curve
from mercer_utils.sklearn import KernelRidgeRegressor


def waves(count, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.uniform(-2, 2, (count, 2))
    return X, 100 + np.sin(2 * X[:, 0]) * X[:, 1] + 0.2 * rng.standard_normal(count)


@pytest.fixture(scope="module")
def result():
    return mu.forecast(*waves(100))


def refitted(model, X, y, n, sets, loss):
    rng = np.random.default_rng(1)
    splits = (np.split(rng.permutation(len(y)), [n]) for _ in range(sets))
    return np.mean(
        [loss(clone(model).fit(X[a], y[a]).predict(X[b]), y[b]).mean() for a, b in splits]
    )


def squares(found, true):
    return (found - true) ** 2


def test_the_band_holds_the_error_of_a_clone_on_ten_times_the_rows(result):
    error = refitted(result.model, *waves(4000, seed=1), 1000, 1, squares)
    assert result.sizes[-1] == 1000
    assert result.low[-1] < error < result.high[-1] < result.present


def test_at_the_size_of_the_sample_the_error_is_that_of_leaving_one_out(result):
    X, y = waves(100)
    assert result.constant == pytest.approx(y.var(ddof=1))
    points, fit = result.model[:-1].transform(X), result.model[-1]
    listed = clone(fit).set_params(ridge=np.geomspace(1e-11, 100, 27)).fit(points, y)
    assert fit.ridge_ == pytest.approx(listed.ridge_)
    assert result.present == pytest.approx(listed.function_.loo_errors.min(), rel=1e-6)
    line = RidgeCV(np.geomspace(1e-3, 1e4, 50)).fit(points, y)
    assert result.linear[result.sizes == 100] == pytest.approx(-line.best_score_, rel=1e-2)
    assert np.isnan(result.linear[result.sizes > 100]).all()


def test_the_share_of_mistakes_is_within_a_point_of_refitting():
    X, y = (part[::5] for part in digits())
    found = mu.forecast(X, y, [160], kernel=mu.Matern(1.5, 16))
    points = found.model[:-1].transform(X)
    mistakes = refitted(found.model[-1], points, y, 160, 30, np.not_equal)
    assert found.error[0] == pytest.approx(mistakes, abs=0.01)


@pytest.mark.filterwarnings("ignore:Some rows are equal")
def test_refits_replace_the_formula_where_it_fails():
    X = np.random.default_rng(0).integers(0, 2, (300, 5)).astype(float)
    y = X.sum(axis=1) % 2
    curve = Curve(mu.Gaussian()(X), y[:, None], are_classes=False)
    model = KernelRidgeRegressor(mu.Gaussian(), curve.ridges, fit_intercept=True)
    error, formula = curve.at(100)
    assert error > 5 * formula
    assert error == pytest.approx(refitted(model, X, y, 100, 100, squares), rel=0.3)


def test_the_sizes_that_are_asked_for_change_no_value(result):
    few = mu.forecast(*waves(100), [1000, 50])
    for name in "error", "low", "high":
        expected = [getattr(result, name)[result.sizes == n].item() for n in (1000, 50)]
        assert_allclose(getattr(few, name), expected)


@pytest.mark.parametrize("unit", [1e-100, 1e100])
def test_the_error_is_in_the_units_of_the_label(result, unit):
    X, y = waves(100)
    assert_allclose(mu.forecast(X * [1e6, 1e-6], y * unit).high, result.high * unit**2, rtol=1e-4)


def test_noise_promises_no_gain():
    rng = np.random.default_rng(0)
    found = mu.forecast(rng.normal(size=(100, 3)), rng.normal(size=100))
    assert found.low[-1] < found.constant < found.high[-1]
    assert "does not show" in found.verdict


@pytest.mark.parametrize("kernel", [None, mu.Gaussian(2)])
def test_exact_labels_give_no_warning_even_in_a_clone(kernel):
    x = np.random.default_rng(0).uniform(size=60)
    found = mu.forecast(x, 2 * x, kernel=kernel)
    assert clone(found.model).fit(x, 2 * x)[-1].ridge_ == found.model[-1].ridge_
    assert found.high[-1] < 1e-6 * found.constant


def test_no_mistakes_in_the_sample_is_no_promise_of_none():
    x = np.r_[np.linspace(0, 1, 30), np.linspace(5, 6, 30)]
    found = mu.forecast(x, x > 3)
    assert found.present == 0 == found.low[-1]
    # With a rate of 2%, 60 rows are all right three times in ten.
    assert 0.02 < found.high[found.sizes == 60] < 0.05


def test_the_verdict_follows_the_top_of_the_band(result):
    assert "should help" in result.verdict
    assert "does not show" in replace(result, present=result.high[-1]).verdict
    assert "No size beyond" in replace(result, rows=1000).verdict
    assert f"{result.low[-1]:.3g} to {result.high[-1]:.3g}" in " ".join(str(result).split())


@pytest.mark.parametrize("unit", [1e-30, 1, 1e7, 1e11])
def test_the_printed_forecast_is_narrow(result, unit):
    scaled = {name: unit * getattr(result, name) for name in ("error", "low", "high", "linear")}
    lines = str(replace(result, notes=("A long note. " * 9,), **scaled)).splitlines()
    assert max(map(len, lines)) <= 56


def test_the_figure_shows_the_curve_its_band_and_both_rivals(result):
    ax = Figure().add_subplot()
    result.plot(ax)
    drawn = {line.get_label(): line.get_ydata() for line in ax.lines}
    assert_allclose(drawn["kernel fit"], result.error)
    assert_allclose(drawn["linear fit"], result.linear)
    assert_allclose(drawn["constant"], result.constant)
    edge = ax.collections[0].get_paths()[0].vertices[:, 1]
    assert set(edge) == {*result.low, *result.high}


def test_the_model_can_be_stored(result):
    X, _ = waves(5, seed=2)
    assert_allclose(pickle.loads(pickle.dumps(result)).model.predict(X), result.model.predict(X))


def test_a_large_table_is_subsampled_and_shows_progress(monkeypatch):
    monkeypatch.setattr("mercer_utils.forecasting.table.MOST_ROWS", 60)
    monkeypatch.setattr(sys.modules["mercer_utils.forecasting.forecast"], "_SLOW", 60)
    shown = []
    monkeypatch.setattr(
        "mercer_utils.plots.progress", lambda items, label: shown.append(label) or items
    )
    found = mu.forecast(*waves(5000))
    assert found.rows == 60 and found.sizes[-1] == 600
    assert "60 of its 5,000 rows" in " ".join(str(found).split())
    assert "kernel fit" in shown


@pytest.mark.parametrize(
    "options, message",
    [
        ({"sizes": [1001]}, "between 10 and 1,000"),
        ({"sizes": [0.5]}, "not fractions"),
        ({"task": "classes"}, "task must be one of"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        mu.forecast(*waves(100), **options)


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    with pytest.raises(ImportError, match=r"\[sklearn\]"):
        mu.forecast(*waves(100))
