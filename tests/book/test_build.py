"""What the real configuration makes of a small book, and what it refuses."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

SLIDER = """\
---
tags: [hide-input]
mystnb:
  image: {alt: 'A "blank" picture.'}
  figure: {name: fig-blank, caption: Nothing moves.}
---
import matplotlib.pyplot as plt
from mercer_utils.plots import explore, use_style
use_style()
explore(lambda value: plt.subplots()[0], "size", [1, 2])"""

CHECK = """\
from mercer_utils import check
print("before")
check("a <sum>", -2, -2, atol=3e-8, rules_out={"no √2": 1})
print("after")"""

FOLDED_CHECK = """\
---
tags: [hide-input]
checks: [lem-first, thm-known]
verdict: The <sum> $1 + 1$ is two.
---
check("one and one", 1 + 1, 2, atol=0, rules_out={"eleven": 11})"""

STATEMENTS = """\
:::{prf:lemma}
:label: lem-first

$$
a = b
$$ (eq-first)
:::

:::{prf:theorem} Known
:label: thm-known
:class: cited

True.
:::

:::{prf:proof} of {prf:ref}`lem-first`
:class: dropdown

Clear.
:::

:::{exercise}
:label: ex-first

Try.
:::

:::{admonition} Hint
:class: hint dropdown

Nudge.
:::

:::{solution} ex-first
:class: dropdown

Solved.
:::

::::{admonition} Stop and think
:class: question

Why?

:::{admonition} Answer
:class: answer dropdown

Because.
:::
::::

:::{admonition} In brief
:class: theorem

Last words.
:::
"""
SHAPES = "(sec-shapes)=\n## Shapes\n\nA mode is mentioned.\n\nHere a **mode** is defined."
TERMS = """\
Ky & <Fan> | ex-first
Kühn's theorem | thm-known | decay rate
  modes of | sec-shapes / mode
Kullback | see Kühn's theorem
"""
INDEX = ":::{terms} terms.txt\n:::"
LINKS = "{prf:ref}`thm-known`, {eq}`eq-first`, {ref}`ex-first`"


@pytest.fixture(scope="module")
def book(new_book):
    book = new_book()
    book.write("01-links", text=LINKS + ", {numref}`fig-blank`\n\n" + SHAPES)
    book.write("02-results", SLIDER, CHECK, FOLDED_CHECK, text=STATEMENTS)
    book.write("terms", text=INDEX)
    (book.root / "chapters/terms.txt").write_text(TERMS, "utf-8")
    # As `make --jobs=2 site pdf` does.
    with ThreadPoolExecutor() as pool:
        latex = pool.submit(book.build, "--builder", "latex", "--path-output", "_build/for-pdf")
        statuses, book.logs = zip(book.build(), latex.result(), strict=True)
    assert statuses == (0, 0), book.logs
    return book


@pytest.fixture(scope="module")
def site(book):
    return {name: book.page(name) for name in ("01-links", "02-results")}


def test_numbers_go_by_chapter_and_run_on_through_parts(site):
    assert "Theorem 2.2, (2.1), Exercise 2.1, Figure 2.1" in site["01-links"].article.text
    whole = [link.text for link in site["01-links"].select("a.unbroken")]
    assert whole == ["Theorem 2.2", "Exercise 2.1", "Figure 2.1"]


def test_headings_mark_cited_results_and_skippable_proofs(site):
    headings = [title.text for title in site["02-results"].select(".admonition-title")]
    assert "Theorem 2.2  (Known) [cited, not proved here]" in headings
    assert "Proof of Lemma 2.1 [can be skipped on a first reading]" in headings


def test_a_slider_takes_its_caption_and_alt_text_from_its_cell(site):
    figure = site["02-results"].select_one("figure#fig-blank")
    assert "Nothing moves." in figure.figcaption.text
    assert [image["alt"] for image in figure.select(".explore img")] == [
        'A "blank" picture. size: 1',
        'A "blank" picture. size: 2',
    ]


def test_a_figure_is_a_vector_in_the_books_typeface_and_its_notebook_keeps_a_bitmap(book, site):
    picture = site["02-results"].select_one("figure#fig-blank picture")
    for address in picture.img["src"], picture.source["srcset"]:
        svg = (book.root / "_build/html/chapters" / address).read_text("utf-8")
        assert set(re.findall(r'href="#([A-Za-z-]+)-\w+"', svg)) == {"STIXTwoText-Regular"}
    notebook = json.loads((book.root / "_build/notebooks/chapters/02-results.ipynb").read_bytes())
    output = next(output for cell in notebook["cells"] for output in cell.get("outputs", []))
    assert set(output["data"]) == {"image/png", "text/html", "text/plain"}
    assert "drawings" not in output["metadata"]


def test_a_check_is_set_as_a_verdict_among_what_else_was_printed(site):
    parts = site["02-results"].select(".cell_output")[1].find_all(recursive=False)
    assert [part.text.strip() for part in parts] == [
        "before",
        "Check passed: a <sum>: measured −2, predicted −2, tolerance 3\xa0×\xa010−8. "
        "Rules out “no √2”.",
        "after",
    ]
    assert parts[1].sup.text == "−8"


def test_a_figure_stays_open_above_a_fold_that_is_named_after_it(site):
    figure = site["02-results"].select_one("figure#fig-blank")
    assert not figure.find_parent("details")
    assert figure.find_next("details").summary.text == "The drawing of Figure 2.1"


def test_a_verdict_unfolds_to_the_log_and_the_code(site):
    (fold,) = site["02-results"].select(".cell")[2].select("details")
    assert fold.summary.text == (
        r"Checked: The <sum> \(1 + 1\) is two. The checks of Lemma 2.1 and Theorem 2.2"
    )
    assert "Rules out “eleven”" in fold.select_one(".verdict").text
    assert "atol=0" in fold.select_one(".cell_input").text


def test_a_chapter_and_no_other_page_has_a_reading_time(book, site):
    assert "Allow about half an hour" in site["02-results"].select_one("h1 + .reading").text
    assert not book.page("terms").select(".reading")


def test_each_thing_that_can_be_referred_to_has_an_excerpt(book):
    script = (book.root / "_build/html/_excerpts/chapters/02-results.js").read_text("utf-8")
    excerpts = json.loads(script.partition(" = ")[2].rstrip(";\n"))
    assert set(excerpts) == {"lem-first", "thm-known", "equation-eq-first", "ex-first", "fig-blank"}
    assert "a = b" in excerpts["lem-first"] and " id=" not in "".join(excerpts.values())
    assert excerpts["fig-blank"].count("<img") == 1


def test_the_index_is_sorted_and_leads_to_definitions_and_search_knows_its_names(book, site):
    items = book.page("terms").select(".terms > ul > li")
    assert [item.text for item in items] == [
        "Kühn’s theorem, Theorem 2.2modes of, §1.1",
        "Kullback, see Kühn’s theorem",
        "Ky & <Fan>, Exercise 2.1",
    ]
    anchor = items[0].ul.a["href"].removeprefix("01-links.html#")
    assert site["01-links"].find(id=anchor).text == "Here a mode is defined."
    script = (book.root / "_build/html/searchindex.js").read_text("utf-8")
    first = json.loads(script.partition("=")[2].rstrip(";\n"))["terms"][0]
    assert first["names"] == ["Kühn’s theorem", "decay rate", "Kullback"]
    assert first["address"] == "chapters/02-results.html#thm-known"


def test_mathematics_and_all_else_loads_from_the_site_itself(site):
    page = site["02-results"]
    addresses = [tag.get("src") or tag["href"] for tag in page.select("script[src], link[href]")]
    assert any("mathjax/startup.js" in address for address in addresses)
    assert not [address for address in addresses if re.match("(https?:)?//", address)]


def test_without_a_repository_there_is_no_button_to_one_but_still_a_download(book, site):
    links = [link["href"] for link in site["02-results"].select(".article-header-buttons a")]
    downloads = [f"../_sources/chapters/02-results.{kind}" for kind in ("ipynb", "md")]
    assert links == ["../slides/02-results.html", downloads[0], "../notebooks.zip", downloads[1]]
    assert all((book.root / "_build/html/chapters" / link).is_file() for link in links)


def test_two_builds_at_once_execute_a_chapter_once(book):
    assert "".join(book.logs).count("executed 02-results") == 1


def test_latex_has_the_numbers_of_the_site_and_a_slider_as_one_picture(book):
    tex = (book.root / "_build/for-pdf/_build/latex/book.tex").read_text(encoding="utf-8")
    for heading in ("statement}{Lemma 2.1", "statement}{Theorem 2.2", "exercise}{Exercise 2.1"):
        assert rf"\begin{{book{heading}\mdseries" in tex
    targets = set(re.findall(r"\\hyperref\[\\detokenize\{(.*?)\}", tex))
    assert len(targets) >= 3 and targets <= set(re.findall(r"\\label\{\\detokenize\{(.*?)\}", tex))
    assert tex.count(r"\sphinxincludegraphics") == 1 and "Nothing moves. (size: 1.)" in tex
    assert r"\bookfit{3.5em}{a = b}" in tex
    assert "pyplot" not in tex and r"\PYG{n}{check}" in tex  # only folded code is left out
    assert r"\begin{bookstatement}{In brief}" in tex
    order = ["Try.", "Why?", "Last words", "{Hints}", "Nudge.", "Because.", "{Solutions}", "Solved"]
    assert sorted(order, key=tex.index) == order
    for kind, name in [("hint", "Exercise 2.1"), ("answer", "the question")]:
        there, back = f"chapters/02-results:{kind}-1", f"chapters/02-results:to-{kind}-1"
        assert rf"\bookpointer{{{there}}}" in tex and f"{back}}}{{{kind.title()} to {name}," in tex
        assert all(rf"\label{{\detokenize{{{label}}}}}" in tex for label in (there, back))
    assert r"Here a \bookterm{3}\sphinxstylestrong{mode}" in tex
    assert r"\subitem modes of, \pageref{term:3}" in tex and r"\item Ky \& " in tex


def test_a_chapter_runs_again_when_the_package_changes(new_book, pytestconfig):
    book = new_book()
    package = shutil.copytree(pytestconfig.rootpath / "mercer_utils", book.root / "mercer_utils")
    book.write("01-uses", "from mercer_utils.added import VALUE\nprint('value', VALUE)")
    for value in (1, 22):
        (package / "added.py").write_text(f"VALUE = {value}")
        status, log = book.build(PYTHONPATH=str(book.root))
        assert status == 0, log
        assert f"value {value}" in book.page("01-uses").article.text


def test_jupyter_book_2_is_named_as_the_cause(new_book):
    book = new_book()
    (record := book.root / "jupyter_book-2.1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: jupyter-book\nVersion: 2.1.0\n")
    status, log = book.python("-m", "booktools.checks.expected")
    assert status != 0 and "Traceback" not in log
    assert "Jupyter Book 2.1.0 is installed, but this book needs Jupyter Book 1" in log


def test_a_warning_a_figure_without_alt_text_and_a_lost_term_fail_the_build(new_book):
    book = new_book()
    book.write("01-warns", "import warnings\nwarnings.warn('careful')")
    book.write("02-bare", "import matplotlib.pyplot as plt\nplt.plot([0, 1])\nplt.show()")
    book.write("terms", text=f"{INDEX}\n\n{SHAPES}")
    (book.root / "chapters/terms.txt").write_text("a | thm-gone\nb | sec-shapes / unsaid")
    status, log = book.build()
    assert status != 0
    assert re.search("terms.txt:1.*nothing has the label 'thm-gone'", log)
    assert re.search("terms.txt:2.*sec-shapes has no paragraph with 'unsaid'", log)
    assert re.search("01-warns.md.*stderr was found", log)
    assert re.search("02-bare.md.*no alt text", log)


def test_an_exception_fails_the_build_and_is_shown(new_book):
    book = new_book()
    book.write("01-raises", "raise ValueError('no ' + 'good')")
    status, log = book.build()
    assert status != 0
    assert "01-raises" in log and "no good" in log


def test_a_preview_runs_one_page_and_survives_the_others(new_book):
    book = new_book()
    book.write("01-first")
    book.write("02-results", "open('was-run', 'w')", text=STATEMENTS + "{eq}`their-slip`")
    book.write("03-broken", text="(sec-broken)=\n## Broken\n:::{solution-start} ex-first\n:::")
    book.write("04-mine", "print(6 * 7)", text=LINKS + " {eq}`my-slip` sec-broken")
    preview = "-m", "booktools.site.preview", "chapters/04-mine.md", "--out", "out"
    status, log = book.python(*preview)
    assert status == 1
    assert "03-broken.md cannot be read" in log
    assert "my-slip" in log and "their-slip" not in log and "1 problem(s)" in log
    text = book.page("04-mine", site="out/html").article.text
    assert "42" in text and "Theorem 2.2, (2.1), Exercise 2.1" in text
    assert not list(book.root.rglob("was-run"))

    book.write("01-first", text="$$\nc = d\n$$ (my-slip)")
    status, log = book.python(*preview)
    assert status == 0, log
    assert "Exercise 2.1 (1.1)" in book.page("04-mine", site="out/html").article.text
