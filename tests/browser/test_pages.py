"""Every page, at both widths and in both colour schemes.

Setting a chapter's mathematics is the slow part, so one load serves all that is asked of a page.
"""

from html.parser import HTMLParser
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pygments import highlight
from pygments.lexers.python import PythonLexer

from booktools.checks.browser import cut_parts, page_problems
from booktools.site.cells import IndentedLines

PHONE = {"width": 390, "height": 800}
A4_INSIDE_MARGINS = {"width": 642, "height": 971}
CONTENT = "article, .bd-search-container"
# MathJax's glyphs are most of a page, and slow every later step.
DROP_FORMULAS = """() =>
    document.querySelectorAll(".math mjx-container").forEach(box => box.replaceWith("x"))"""
# axe would spend its time on thousands of plain words. The first in each style stands for all.
THIN_OUT = """content => {
    const WORD = /[\\p{L}\\p{N}]/u; // axe does not judge punctuation
    const seen = new Set(), repeats = new Set();
    const visit = (element, around) => {
        if (element.matches("a, button, label, summary, th, h1, h2, h3, svg")) return;
        const {color, backgroundColor, fontSize} = getComputedStyle(element);
        const kind = [around, element.tagName, element.className, color, backgroundColor, fontSize];
        const children = [...element.children];
        children.forEach(child => visit(child, kind.join()));
        const isPlain = element.matches("span, p, em, strong, code, sup")
            && element.getAttributeNames().every(name => name === "class")
            && children.every(child => repeats.has(child));
        const hasWords = [...element.childNodes].some(child => WORD.test(child.data ?? ""));
        if (isPlain && (!hasWords || seen.has(kind.join()))) repeats.add(element);
        else if (hasWords) seen.add(kind.join());
    };
    visit(document.querySelector(content), "");
    repeats.forEach(element => element.remove());
}"""


def serious_violations(tab):
    """In the content, for the theme's menus are not ours. This spoils the page for other uses."""
    tab.evaluate(DROP_FORMULAS)
    tab.evaluate(THIN_OUT, CONTENT)
    # Preloading fetches a style sheet's imports from the wrong folder, which the console reports.
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(tab, {"include": [CONTENT]}, options).response["violations"]
    return [
        f"{violation['id']}: {node['html'][:150]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]


def frame(slider):
    """The picture on show. Playwright refuses if there are several."""
    return slider.locator("img:visible").get_attribute("src")


def press_through(slider):
    """Each key press shows a new frame, and names it."""
    control, address = slider.get_by_role("slider"), slider.page.url
    control.press("Home")
    frames, values = [], []
    for _ in range(slider.locator("img").count()):
        frames.append(frame(slider))
        values.append(control.get_attribute("aria-valuetext"))
        assert slider.locator("label b").text_content() == values[-1]
        control.press("ArrowRight")
    assert len(set(frames)) == len(set(values)) == len(frames)
    assert slider.page.url == address  # the theme turns the page on an arrow key


def tap_both_ends(slider):
    control, images = slider.get_by_role("slider"), slider.locator("img")
    size = control.bounding_box()
    for x, image in [(3, images.first), (size["width"] - 3, images.last)]:
        control.tap(position={"x": x, "y": size["height"] / 2})
        assert frame(slider) == image.get_attribute("src")


def cut_in_print(tab):
    """A browser lays out the paper without running scripts, so nothing may be set again."""
    tab.evaluate("Formulas.follow = () => {}")
    window = tab.viewport_size
    frames = {slider: frame(slider) for slider in tab.locator(".explore").all()}
    tab.emulate_media(media="print")
    tab.set_viewport_size(A4_INSIDE_MARGINS)
    problems = [f"in print: {problem}" for problem in cut_parts(tab)]
    for slider, on_screen in frames.items():
        assert frame(slider) == on_screen and slider.locator("input").is_hidden()
    tab.evaluate(DROP_FORMULAS)
    tab.emulate_media(media="screen")
    tab.set_viewport_size(window)
    return problems


class Links(HTMLParser):
    """A page's anchors and links. A whole tree of every page would take far longer to build."""

    def __init__(self, path):
        super().__init__()
        self.anchors, self.links = set(), []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.anchors.add(attributes.get("id"))
        if tag == "a" and "href" in attributes:
            self.links.append(urlsplit(attributes["href"]))


def broken_links(site):
    pages = {path: Links(path) for path in site.rglob("*.html") if "_static" not in path.parts}
    anchors = {path: page.anchors for path, page in pages.items()}
    for path, page in pages.items():
        for link in page.links:
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            has_anchor = not link.fragment or unquote(link.fragment) in anchors.get(target, ())
            if not link.scheme and not (target.is_file() and has_anchor):
                yield f"{path.relative_to(site)}: {link.geturl()}"


@pytest.fixture
def plant(visit, address, site):
    """Open a page of the site with some HTML in place of its text."""

    def open_planted(html, device="desktop"):
        page = BeautifulSoup((site / "chapters/references.html").read_bytes(), "html.parser")
        page.article.string = "PLANTED"
        body = str(page).replace("PLANTED", html)
        tab = visit(f"{address}/search.html", device)
        tab.route("**/new.html", lambda route: route.fulfill(body=body, content_type="text/html"))
        tab.goto(f"{address}/chapters/new.html")
        return tab

    return open_planted


def faults(tab, device):
    found = page_problems(tab)
    for slider in tab.locator(".explore").all():
        {"desktop": press_through, "phone": tap_both_ends}[device](slider)
    if device == "desktop":
        found += cut_in_print(tab)
    return found + serious_violations(tab)


@pytest.mark.parametrize(("device", "scheme"), [("desktop", "light"), ("phone", "dark")])
def test_a_page_has_no_fault(visit, address, complaints, any_page, device, scheme):
    tab = visit(f"{address}/{any_page}", device, color_scheme=scheme)
    expect(tab.locator("html")).to_have_attribute("data-theme", scheme)
    complaints += faults(tab, device)
    assert not complaints, "\n".join(complaints)


@pytest.mark.parametrize(("device", "scheme"), [("desktop", "dark"), ("phone", "light")])
def test_the_other_pairs_of_width_and_colours(visit, address, complaints, device, scheme):
    """No colour depends on the width, so one page stands for all."""
    tab = visit(f"{address}/index.html", device, color_scheme=scheme)
    tab.wait_for_url("**/chapters/index.html")
    assert faults(tab, device) + complaints == []


def test_a_turned_phone_fits_the_chapter_and_keeps_the_place(visit, address):
    tab = visit(f"{address}/chapters/07-learning-rates.html", "turned phone")
    assert page_problems(tab) == []
    theorem = tab.locator("#thm-small-noise")
    theorem.evaluate("box => box.scrollIntoView()")
    tab.wait_for_function("history.state?.spot.index > 0")
    top = theorem.bounding_box()["y"]
    tab.set_viewport_size(PHONE)
    assert page_problems(tab) == []
    assert theorem.bounding_box()["y"] == pytest.approx(top, abs=10)


def test_every_internal_link_leads_somewhere(site):
    assert list(broken_links(site)) == []


@pytest.mark.parametrize(
    ("html", "report"),
    [
        (r'<span class="math">\(\unknown\)</span>', "MathJax error"),
        (r'<span class="math">\(x^1^2\)</span>', "MathJax error"),
        (r'<span class="math">\(\frac{1}{2\)</span>', "MathJax error"),
        ("<p>$x</p>", "stray dollar"),
        ("<p>:::{prf:theorem}</p>", "raw directive"),
        ("<p>See {numref}<code>fig</code></p>", "raw directive"),
        ('<p style="width: 3000px; position: absolute; left: 0">Wide</p>', "scrolls sideways"),
        ('<p style="color: #eee">Faint</p>', "color-contrast"),
        (
            "<style>p + p em { color: #eee }</style>" + "<p>A <em>word</em></p>" * 3,
            "color-contrast",
        ),
        ('<img alt="x" src="https://outside.invalid/x.png">', "outside request"),
        ('<img alt="x" src="missing.png">', "console error"),
    ],
)
def test_a_planted_fault_is_found(plant, complaints, html, report):
    tab = plant(html)
    assert report in "\n".join(page_problems(tab) + serious_violations(tab) + complaints)


SUM = " + ".join(f"x_{{{index}}}" for index in range(40))
WIDE = {
    "formula": rf'<div class="math">\[{SUM}\]</div><p><span class="math">\({SUM}\)</span></p>',
    "table": f'<div><table class="table"><tr>{"<td>eigenfunction</td>" * 12}</tr></table></div>',
    "code": f"<pre>{'eigenvalue + ' * 20}</pre>",
}
SPOILERS = {
    "formula": "div.math { width: 8em; overflow: auto !important } div.math > * { width: 30em }",
    "table": "td { display: table-cell !important }",
    "code": "pre { white-space: pre !important }",
}


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_wide_things_fit_and_are_reported_once_they_are_cut(plant, device):
    tab = plant("".join(WIDE.values()), device)
    assert page_problems(tab) == []
    for kind, spoiler in SPOILERS.items():
        assert f"cut {kind}" not in "".join(cut_parts(tab))
        tab.add_style_tag(content=spoiler)
        assert f"cut {kind}" in "".join(cut_parts(tab))


def test_a_display_breaks_anew_in_a_narrowed_window(plant):
    tab = plant(WIDE["formula"])
    assert page_problems(tab) == []
    before = tab.locator("div.math").bounding_box()["height"]
    tab.set_viewport_size(PHONE)
    assert page_problems(tab) == []
    assert tab.locator("div.math").bounding_box()["height"] > 1.5 * before


# A formula's signs, in the lines in which they stand.
LINES = """formula => {
    const lines = formula.querySelectorAll("mjx-linebox");
    if (lines.length) return [...lines].map(line => line.textContent);
    const pieces = [...formula.querySelectorAll("mjx-math > :not(mjx-break)")];
    const left = index => pieces[index].getBoundingClientRect().left;
    return pieces.map((piece, i) => (i && left(i) <= left(i - 1) ? "\\n" : "") + piece.textContent)
        .join("").split("\\n");
}"""
INLINE_BREAKS = {
    r"n \ge 1": ["n≥1"],
    r"1.25 \times 10^{-7} = \|x - y\|^2 + (w \cdot x)_+": ["1.25×10−7=", "‖x−y‖2+", "(w⋅x)+"],
}
DISPLAY_BREAKS = {
    r"a = b + c + d + e + f , \qquad g = h + i + j + k + l": ["a=b+c+d+e+f,", "g=h+i+j+k+l"],
    r"u = abcdefghijklmnopq + 2\, r\, stuvwxyzabcdefghijk": [
        "u=abcdefghijklmnopq",
        "+2rstuvwxyzabcdefghijk",
    ],
}


def test_formulas_break_between_their_parts(plant):
    # In running text, every place that allows a break is made to take one.
    html = [rf'<p><span class="math">\({tex}\)</span></p>' for tex in INLINE_BREAKS]
    html += [rf'<div class="math">\[{tex}\]</div>' for tex in DISPLAY_BREAKS]
    tab = plant("".join(html), "phone")
    assert page_problems(tab) == []
    tab.add_style_tag(content="article p { width: 0 }")
    found = [
        ["".join(normalize("NFKC", line).split()) for line in formula.evaluate(LINES)]
        for formula in tab.locator(".math").all()
    ]
    assert found == [*INLINE_BREAKS.values(), *DISPLAY_BREAKS.values()]


def test_a_line_of_code_wraps_under_its_own_indent(plant):
    code = f"if x:\n{' ' * 12}y = {'eigenvalue + ' * 9}1\n"
    tab = plant(highlight(code, PythonLexer(), IndentedLines()), "phone")
    assert tab.locator("article pre").text_content() == code
    start = tab.locator("article pre").get_by_text("y", exact=True).bounding_box()
    terms = [term.bounding_box() for term in tab.get_by_text("eigenvalue", exact=True).all()]
    assert terms[-1]["y"] > start["y"] and min(term["x"] for term in terms) > start["x"]


def test_what_is_cut_only_in_print_is_reported(plant):
    tab = plant(f"{''.join(WIDE.values())}<style media=print>{''.join(SPOILERS.values())}</style>")
    assert page_problems(tab) == []
    report = "".join(cut_in_print(tab))
    assert [kind for kind in WIDE if f"cut {kind}" not in report] == []


@pytest.mark.parametrize(("columns", "faults"), [(12, []), (30, ["formula too wide to read"])])
def test_a_matrix_shrinks_to_fit_but_not_without_limit(plant, columns, faults):
    row = " &amp; ".join("x" * columns)
    tab = plant(rf'<div class="math">\[\begin{{matrix}}{row}\end{{matrix}}\]</div>', "phone")
    assert [problem.split(":")[0] for problem in page_problems(tab)] == faults


def test_eighty_columns_of_code_fit_on_one_line_even_in_a_solution(plant):
    code = f"<pre>x</pre><pre>{'x' * 80}</pre><pre>{'x' * 100}</pre>"
    title = '<p class="admonition-title">Solution</p>'
    tab = plant(f'<div class="solution dropdown admonition">{title}<div>{code}</div></div>')
    assert page_problems(tab) == []
    short, full, long = (line.bounding_box()["height"] for line in tab.locator("article pre").all())
    assert short == full < long


def test_a_planted_link_is_found(tmp_path):
    links = ["#here", "a.html#here", "#gone", "b.html"]
    (tmp_path / "a.html").write_text("".join(f'<a id="here" href="{to}"></a>' for to in links))
    assert list(broken_links(tmp_path)) == ["a.html: #gone", "a.html: b.html"]
