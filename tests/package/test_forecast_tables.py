"""A table as people save it gives the points of a clean one, or a message that names the cause."""

import io
import re

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import mercer_utils as mu
from mercer_utils.forecasting.table import read_table

rng = np.random.default_rng(0)
X = pd.DataFrame(
    {
        "area": rng.uniform(500, 3000, 60).round(1),
        "town": rng.choice(["Ayr", "Bath", "Cork"], 60),
        "garden": rng.random(60) < 0.5,
    }
)
y = (X.area / 10 + 50 * X.garden + rng.normal(0, 10, 60)).rename("price")
classes = pd.Series(np.where(y > 200, "dear", "cheap"))


def points(X, y=y):
    table = read_table(X, y, None)
    return table.encoder.fit_transform(table.X)


def notes(X, y=y, task=None):
    return " ".join(read_table(X, y, task).notes)


def with_entry(column, value):
    return column.astype(object).where(column.index != 7, value)


def test_numbers_are_standardised_and_each_word_has_an_axis():
    expected = np.c_[(X.area - X.area.mean()) / X.area.std(ddof=0), pd.get_dummies(X.town)]
    assert_allclose(points(X), np.c_[expected, ~X.garden, X.garden])
    assert notes(X) == ""


@pytest.mark.parametrize(
    "same",
    [
        X.assign(year=2020, country="UK", empty=np.nan),
        X.assign(town=X.town.where(X.index % 2 == 0, " " + X.town.str.upper())),
        X.assign(garden=X.garden.map({True: "yes", False: "no"})),
        X.assign(area=pd.Timestamp("2020", tz="UTC") + pd.to_timedelta(X.area, "h")),
        X.astype({"town": "category"}),
        X.convert_dtypes(),
        X.to_numpy(),
        X.to_numpy().tolist(),
        X.set_axis([2, 1, 0], axis=1),
        pl.DataFrame(X.to_dict("list")),
    ],
)
def test_other_forms_give_the_same_points(same):
    assert_allclose(points(same), points(X), atol=1e-9)


@pytest.mark.parametrize(
    "name, column",
    [
        ("Unnamed: 0", np.arange(60)),
        ("number", rng.permutation(60) + 1000),
        ("house_id", rng.choice(10**6, 60, replace=False)),
        ("address", [f"{n} High Street" for n in range(60)]),
    ],
)
def test_an_identifier_is_left_out_and_named(name, column):
    assert_allclose(points(X.assign(**{name: column})), points(X))
    assert repr(name) in notes(X.assign(**{name: column}))


def test_whole_numbers_that_all_differ_are_not_thereby_an_identifier():
    assert notes(X.assign(area=rng.choice(10**6, 60, replace=False))) == ""


def test_rows_with_no_label_and_copies_are_left_out_and_counted():
    text = pd.concat([X.assign(price=y)] * 2).to_csv(index=False) + ",,,\n,,,\n"
    table = pd.read_csv(io.StringIO(text))
    label = table.pop("price")
    assert_allclose(points(table, label), points(X))
    assert "2 of 122" in notes(table, label) and "60 of 120" in notes(table, label)


def test_a_column_that_a_clone_sees_as_constant_does_not_move_new_rows():
    rare = X.assign(pool=np.where(X.index > 55, 1e6, 0))
    encoder = read_table(rare, y, None).encoder.fit(rare[:50])
    assert_allclose(encoder.transform(rare), encoder.transform(rare.assign(pool=0)))


def test_a_nearly_blank_column_puts_no_new_row_farther_out_than_a_training_row_could_be():
    faint = X.assign(ink=np.where(X.index == 0, 1.0, 0))
    encoder = read_table(faint, y, None).encoder.fit(faint)
    assert encoder.transform(faint)[0, 1] == pytest.approx(np.sqrt(59))
    assert_allclose(encoder.transform(faint.assign(ink=255))[:, 1], np.sqrt(60))


def test_rows_that_agree_by_chance_are_kept():
    assert len(points(X[["town", "garden"]], classes)) == 60


def test_the_model_takes_gaps_new_words_and_columns_in_any_order():
    gappy = X.assign(area=X.area.mask(X.index < 3), town=X.town.mask(X.index > 56))
    model = mu.forecast(gappy, classes).model
    new = pd.DataFrame({"garden": True, "town": ["Derby", None], "area": [2900, 600]})
    assert_array_equal(model.predict(new), ["dear", "cheap"])
    assert model.predict(new.assign(area=np.nan)).shape == (2,)


@pytest.mark.parametrize(
    "labels, task, are_classes, said",
    [
        (classes, None, True, ""),
        (classes.astype("category"), None, True, ""),
        (y > 200, None, True, ""),
        (y > 200, "regression", False, ""),
        (y // 100, None, True, "taken for classes"),
        (y // 100, "regression", False, ""),
        (y // 1, None, False, "taken for quantities"),
        (y.to_frame(), None, False, ""),
    ],
)
def test_how_labels_are_taken(labels, task, are_classes, said):
    assert read_table(X, labels, task).are_classes == are_classes
    assert said in notes(X, labels, task) if said else not notes(X, labels, task)


def test_spellings_of_one_class_are_joined():
    typed = with_entry(classes, f"{classes[7].upper()} ")
    assert_array_equal(read_table(X, typed, None).y, classes)
    assert repr(typed[7]) in notes(X, typed)


def test_doubtful_columns_are_named():
    assert "'price' of X is the label" in notes(X.assign(price=y))
    assert "'sold' holds dates" in notes(
        X.assign(sold=[f"{n % 20 + 1}.11.2024" for n in range(60)])
    )
    assert "'sold' holds dates" in notes(X.assign(sold=["3 Nov 2024", "May 14, 2024"] * 30))
    assert "such as '3 or more'" in notes(X.assign(beds=["1", "2", "3 or more"] * 20))


HOUSES = X.assign(price=y.round(2))
CSV = HOUSES.to_csv(index=False, lineterminator="\n")
EUROPEAN = HOUSES.to_csv(index=False, sep=";", decimal=",")


def from_file(text, **options):
    table = read_table(pd.read_csv(io.BytesIO(text.encode()), **options), "price", None)
    return np.c_[table.encoder.fit_transform(table.X), table.y]


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        "\ufeff" + HOUSES[["price", *X]].to_csv(index=False),
        CSV.replace(",", ", "),
        CSV.replace("price", "PRICE "),
        CSV.replace("\n", ",\n"),
        CSV + "Source: a survey\n",
    ],
)
def test_the_label_is_found_by_its_name(text):
    assert_allclose(from_file(text), np.c_[points(X), HOUSES.price])


@pytest.mark.parametrize(
    "text, advice, options",
    [
        (CSV.replace(",", ";"), "sep=';'", {"sep": ";"}),
        (CSV.replace(",", "\t"), r"sep='\t'", {"sep": "\t"}),
        (CSV.replace(",", " "), "sep=' '", {"sep": " "}),
        (EUROPEAN, "sep=';'", {"sep": ";", "decimal": ","}),
        ("The price of houses\n\n" + CSV, "header=1", {"header": 1}),
        ("Houses,,,\n,,,\n" + CSV, "header=2", {"header": 2}),
        (f"```csv\n{CSV}```\n", "header=1", {"header": 1}),
        ("Houses;;;\n" + CSV.replace(",", ";"), "sep=';', header=1", {"sep": ";", "header": 1}),
        (CSV.replace("\n", ",\n").replace(",\n", "\n", 1), "index_col=False", {"index_col": False}),
    ],
)
def test_a_misread_file_gets_the_option_that_reads_it(text, advice, options):
    with pytest.raises(ValueError, match=re.escape(f"give read_csv {advice}")):
        from_file(text)
    assert_allclose(from_file(text, **options), from_file(CSV))


def test_naming_the_label_leaves_the_table_whole():
    table = HOUSES.set_axis(range(4), axis=1)[::-1]
    assert_allclose(read_table(table, 3, None).y, HOUSES.price[::-1])
    assert table.shape == (60, 4)


@pytest.mark.parametrize(
    "X, y, message",
    [
        (X[:49], y[:49], "at least 50 labelled rows, but has 49"),
        (X, y[:55], "60 rows, but y has 55"),
        (X, y.sort_values(), "different orders"),
        (X, 0 * y + 3, "Every label is 3"),
        (X, with_entry(classes, "daer"), "Only one row has the class 'daer'"),
        (X, [*y[:59], y[:59].sum().round()], "is a total"),
        (X, [f"house {n}" for n in range(60)], "60 classes"),
        (X, with_entry(y, "?"), r"y looks like numbers .* such as '\?'"),
        (X, with_entry(y, np.inf), "y holds an infinite"),
        (X, X, "one column of labels"),
        (X.assign(area=with_entry(X.area, "-")), y, "'area' looks like numbers .* such as '-'"),
        (X.assign(area=X.area.map("${:,.2f}".format)), y, "'area' looks like numbers"),
        (X.assign(area=X.area.astype(str).str.replace(".", ",")), y, "'area' looks like numbers"),
        (X.assign(area=with_entry(X.area, np.inf)), y, "'area' holds an infinite"),
        (X.set_axis(["a", "b", "a"], axis=1), y, "two columns named 'a'"),
        (X[[]], y, "no column to learn from"),
        (HOUSES, "cost", r"no column 'cost'. Its columns are \['area', 'town'"),
        (HOUSES.assign(PRICE=1), "Price", "could mean any"),
        ("houses.csv", "price", "must be a data frame"),
        ("houses.csv", y, "must be a data frame"),
    ],
)
def test_a_bad_table_gets_a_message_that_names_the_cause(X, y, message):
    with pytest.raises(ValueError, match=message):
        mu.forecast(X, y)
