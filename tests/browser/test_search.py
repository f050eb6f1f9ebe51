"""Search, as a reader uses it: what comes first, how it reads, and where it leads."""

import re

import pytest
from playwright.sync_api import expect

from booktools.checks.browser import page_problems

HITS = "#search-results > li:not(.unset)"

# Queries, and the page and the anchor of the place that must come first for each.
FIRST = {
    "Kuhn; Kühn; Kuehn; kuhn's theorem; KÜHN’S": "05-eigenvalue-decay#thm-kuhn",
    "Nystrom; Nystroem; inducing points": "11-features-in-practice#features-that-look-at-the-data",
    "Karhunen-Loeve; KL expansion": "14-random-functions#thm-karhunen-loeve",
    "Bochner; bochn; Bohner": "09-bochner#thm-bochner",
    "Theorem 10.2; thm 10.2; Thm.10.2; 10.2; Lemma 10.2; RFF; kitchen sinks": (
        "10-fourier-features#thm-fourier-features"
    ),
    "(2.1); eq. 2.1; equation (2.1)": "02-mercer#equation-eq-integral-operator",
    "Exercise 3.2; ex 3.2": "03-norm#ex-norm-rescale",
    "Figure 2.1; fig. 2.1": "02-mercer#fig-mercer-terrain",
    "chapter 9; ch9": "09-bochner#bochner-s-theorem",
    "§2.7; section 2.7": "02-mercer#the-trace",
    "kernel_ridge; mu.kernel_ridge(k, X, Y)": "api#mercer_utils.kernel_ridge",
    "mu.mercer; mercer()": "api#mercer_utils.mercer",
    "Kernel.from_function; from_function; custom kernel": "api#mercer_utils.Kernel.from_function",
    "mercer; Mercer's theorem": "02-mercer#thm-mercer",
    "RBF; squared exponential; radial basis function": "01-kernels#eg-gaussian-kernel",
    "RBF eigenvalues": "05-eigenvalue-decay#ex-gaussian-decay",
    "kriging; GP": "04-sup-norm#the-same-band-from-a-gaussian-process",
    "KRR; Tikhonov regularization": "01-kernels#thm-ridge",
    "NTK; infinite width limit": "12-ntk#thm-ntk",
    "PSD; what is a kernel?": "01-kernels#def-kernel",
    "degrees of freedom": "06-gram-matrix#def-effective-dimension",
    "how to run the code; install": "index#running-the-chapters",
    "slides; dark mode": "index#using-the-site",
    "slides for chapter 9; lecture 9; Bochner slides": "slides/09-bochner#",
    "hw2; HW 02; problem set 2; homework #2; problem 3 of hw2": "homework#hw2",
    "the third problem set; third homework": "homework#hw3",
}
SYMBOLS = {
    "λ": "the ridge, and the fit",
    "sigma": "the standard deviation of the noise",
    "Σ": "the covariance operator",
    r"\mu_m": "its positive eigenvalues",
    "𝒩(λ)": "the effective dimension",
}
PLACE_OF_FIRST_HIT = """query => {
    const {page, anchor} = Results.ranking.search(query).hits[0]?.place ?? {};
    return `${page}#${anchor}`.replace(/chapters.|\\.html/g, "");
}"""


@pytest.fixture(autouse=True)
def no_complaints(complaints):
    yield
    assert not complaints


def ask(tab, query):
    """Type a query on the page of search, and give what the page then says of it."""
    tab.locator("article input").fill(query)
    tab.wait_for_function("query => Results.query === query", arg=query)
    tab.evaluate("() => Results.shown")
    return tab.get_by_role("status").filter(has_text="found").inner_text()


def test_what_a_query_gives(visit, address, site):
    tab = visit(f"{address}/search.html?q=Kuhn")
    expect(tab.locator(HITS).first).to_contain_text("Theorem 5.6. Kühn’s theorem on the cube")
    wanted = {query: place for queries, place in FIRST.items() for query in queries.split("; ")}
    assert {query: tab.evaluate(PLACE_OF_FIRST_HIT, query) for query in wanted} == wanted

    for query, meaning in SYMBOLS.items():
        ask(tab, query)
        expect(tab.locator(HITS).first).to_contain_text(meaning)

    # Excerpts are sentences, with their formulas set.
    ask(tab, "Mercer's theorem")
    first = tab.locator(f"{HITS} .excerpt").first
    expect(first).to_contain_text("be a continuous kernel on a compact metric space")
    assert first.locator("mjx-container").count() > 1
    tab.get_by_role("button", name="More results").click()
    expect(tab.locator(f"{HITS} > a").nth(10)).to_be_focused()
    assert not re.search(r"\\|[{}]", tab.locator("#search-results").inner_text())
    index = (site / "searchindex.js").read_text("utf-8")
    assert not re.search(r">>>|plt\.show|The drawing|Check passed|Skip to main|\[source\]", index)

    assert "There is no Theorem 10.1." in ask(tab, "Theorem 10.1")
    expect(tab.locator(HITS).first).to_contain_text("Example 10.1")
    assert "Nothing was found for “quagga”" in ask(tab, "quagga")
    assert tab.locator(HITS).count() == 0
    expect(tab.locator("#search-help a[href$='terms.html']")).to_be_visible()

    markup = "<img/src='quagga'>\"&amp; \\("
    assert markup in ask(tab, f"{markup} Theorem 99.9")
    assert tab.locator("article img").count() == 0


def test_from_a_folder_the_keyboard_leads_into_a_folded_proof(visit, site):
    tab = visit((site / "chapters/references.html").as_uri())
    assert tab.evaluate("typeof searchIndex") == "undefined"
    assert tab.locator("script[src*=searchindex]").count() == 0
    tab.keyboard.press("Control+k")
    tab.keyboard.type("Fubini compactness and symmetry")
    tab.keyboard.press("Enter")
    expect(tab.locator(HITS).first).to_contain_text("Proof of Lemma 2.2")
    tab.keyboard.press("ArrowDown")
    tab.keyboard.press("Enter")
    tab.wait_for_url("**/02-mercer.html?*")
    tab.evaluate("() => Formulas.finished()")
    word = tab.locator(".argument.dropdown :target mark", has_text="Fubini")
    expect(word).to_be_in_viewport()
    assert tab.locator("details:not([open]) :target, :target .math mark").count() == 0
    tab.go_back()
    expect(tab.locator(HITS).first).to_contain_text("Proof of Lemma 2.2")


def test_on_a_phone_the_button_leads_to_hits_that_fit(visit, address):
    tab = visit(f"{address}/chapters/references.html", "phone")
    tab.locator(".bd-header-article .search-button__button").tap()
    tab.locator("input[type=search]:visible").fill("Hoffman Wielandt")
    tab.keyboard.press("Enter")
    link = tab.locator(f"{HITS} > a").first
    link.wait_for()
    assert page_problems(tab) == []
    link.tap()
    expect(tab.locator(":target mark", has_text="Wielandt")).to_be_in_viewport()
    assert "/background.html" in tab.url
