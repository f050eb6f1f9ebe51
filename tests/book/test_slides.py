"""What a deck quotes from the book, and what happens when that is gone."""

import re

import pytest
from bs4 import BeautifulSoup

from booktools.slides.chapter import Chapter, DeckError
from booktools.slides.deck import write_deck

CODE = """\
import matplotlib.pyplot as plt


def double(x):
    y = 2 * x

    return y


four = double(2)
print(four)"""
CHAPTER = """\
```{code-cell} ipython3
---
tags: [hide-input]
mystnb:
  image: {alt: A line.}
  figure: {name: fig-line, caption: A caption.}
---
plt.plot([0, 1])
plt.show()
```

::::{admonition} Stop and think
:class: question

Why isn't $x$ small?

:::{admonition} Answer
:class: answer dropdown

Because.
:::
::::
"""
THEORY = """\
:::{prf:theorem} Known
:label: thm-known
:class: cited

Suppose [this](index.md).

$$
a = b.
$$ (eq-same)

1. One.
2. Two.

So both.
:::
"""
DECK = """\
## A claim

@figure fig-line

+ An item on $a < b$.

. . .

@statement thm-known

Notes: Recall [](thm-known).
"""


@pytest.fixture(scope="module")
def book(new_book):
    book = new_book()
    book.write("01-first", text=THEORY)
    book.write("02-second", CODE, text=CHAPTER)
    book.write("03-third", text="")
    book.write("04-fourth", text="")
    (book.root / "slides/02-second.md").write_text(DECK)
    (book.root / "slides/03-third.md").write_text("## Stale\n@equation eq-gone\n")
    (book.root / "slides/04-fourth.md").unlink()
    book.status, book.log = book.build()
    return book


@pytest.fixture
def shown(book, tmp_path):
    def render(text):
        (source := tmp_path / "deck.md").write_text(f"## Title\n{text}\n")
        chapter = Chapter(book.root / "_build/html/chapters/02-second.html", "../")
        page = BeautifulSoup(write_deck(source, chapter, tmp_path).read_bytes(), "html.parser")
        return page.select_one(".room")

    return render


def words(element):
    return " ".join(element.get_text().split())


def test_a_lost_label_or_a_missing_deck_fails_the_build(book):
    warnings = [line for line in book.log.splitlines() if "WARNING: " in line]
    assert book.status != 0
    assert len(warnings) == 2, book.log
    assert "03-third.md: on 'Stale'" in warnings[0] and "eq-gone" in warnings[0]
    assert "04-fourth.md: the file is missing" in warnings[1]


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("@statement thm-known", r"Suppose this. (1.1)\[ a = b. \] One. Two. So both."),
        ("@statement thm-known part 2", r"Suppose this. (1.1)\[ a = b. \] Two."),
        ("@statement thm-known Suppose ... eq-same", r"Suppose this. (1.1)\[ a = b. \]"),
        ("@statement thm-known So both", "here] So both."),
    ],
)
def test_a_statement_is_quoted_whole_or_in_part(shown, line, ending):
    text = words(shown(line))
    assert text.startswith("Theorem 1.1 (Known)") and text.endswith(ending)


def test_lines_from_inside_a_function_start_at_the_margin(shown):
    assert shown("@code y = 2 ... return").pre.text == "y = 2 * x\n\nreturn y"


def test_a_part_keeps_its_number(shown):
    assert [item["value"] for item in shown("@statement thm-known part 2").select("li")] == ["2"]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("@equation eq-same", r"(1.1)\[ a = b \]"),
        ("@question Why isn't $x$", r"Stop and think Why isn’t \(x\) small? Answer Because."),
        ("@code double", "def double(x): y = 2 * x return y"),
        ("@code four = ... print", "four = double(2) print(four)"),
        ("@cell four =", " ".join(CODE.split())),
        ("@output four =", "4"),
        ("By [](eq-same) and [](fig-line), <b>", "By (1.1) and Figure 2.1, <b>"),
    ],
)
def test_a_line_shows_what_it_names(shown, line, text):
    assert words(shown(line)) == text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@figure thm-known", "nothing of that kind"),
        ("@statement thm-known part 3", "has 2 numbered parts"),
        ("@question How", "in 0 places"),
        ("@code plt.plot", "in 0 places"),  # it is folded
        ("@code double(", "in 2 places"),
        ("@code four = ... import", "do not follow"),
        ("@theorem thm-known", "not a way to quote"),
    ],
)
def test_a_bad_quotation_is_refused(shown, line, message):
    with pytest.raises(DeckError, match=message):
        shown(line)


def test_a_built_deck_has_its_steps_its_notes_and_all_its_files(book):
    folder = book.root / "_build/html/slides"
    deck = BeautifulSoup((folder / "02-second.html").read_bytes(), "html.parser")
    assert [words(step)[:11] for step in deck.select(".fragment")] == ["An item on ", "Theorem 1.1"]
    assert words(deck.select(".notes")[1]) == "Recall Theorem 1.1. Figure 2.1 A caption."
    addresses = [tag.get("href") or tag["src"] for tag in deck.select("[href], [src]")]
    assert "../chapters/01-first.html#thm-known" in addresses
    files = {address.partition("#")[0] for address in addresses} - {"?print-pdf"}
    assert [name for name in files if not (folder / name).is_file()] == []


def test_each_chapter_and_no_other_page_leads_to_its_deck(book):
    for name in ("01-first", "02-second"):
        (button,) = book.page(name).select("a[href*='slides/']")
        assert button["href"] == f"../slides/{name}.html"
    assert not book.page("index").select("a[href*='slides/']")


def test_a_decimal_that_is_typed_on_a_slide_stands_in_its_chapter_or_its_output(pytestconfig):
    def decimals(text):
        return set(re.findall(r"\d+\.\d+", text))

    root = pytestconfig.rootpath
    for deck in root.glob("slides/*.md"):
        shown = re.sub(r"(?ms)^Notes:.*?(?=^## |\Z)", "", deck.read_text("utf-8"))
        sources = root / "chapters" / deck.name, root / f"tests/expected/{deck.stem}.yml"
        known = decimals(" ".join(source.read_text("utf-8") for source in sources))
        assert not decimals(shown) - known, deck.name
