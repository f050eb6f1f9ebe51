"""One batch of notebooks as they really arrive. Full automatic marks are 3 + 2."""

import json
import re
from copy import deepcopy

import pytest
from bs4 import BeautifulSoup

AWAITING = "awaiting marks: 1b, 2b"
MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>"
CASES = {}


def case(total, status="", needs_kernel=True):
    """Register a change to the solved notebook, with its total and the start of its status."""

    def register(change):
        CASES[change.__name__] = change, total, status, needs_kernel
        return change

    return register


@case(5, AWAITING)
def resaved_by_colab(paper):
    paper.notebook.update(nbformat_minor=0, metadata={"colab": {}, "kernelspec": {"name": "conda"}})
    paper.add("1a", "!pip install --quiet numpy\nimport math")
    for number, cell in enumerate(paper.cells):
        del cell["id"]
        cell["metadata"] = {"id": f"x{number}"}


@case(5, AWAITING, needs_kernel=False)
def resaved_on_windows(paper):
    paper.notebook["metadata"]["kernelspec"] = {"name": ".venv", "language": "python"}
    for cell in paper.cells:
        cell["source"] = cell["source"].replace("\n", "\r\n").splitlines(keepends=True)
    return json.dumps(paper.notebook, indent=1).replace("\n", "\r\n").encode("utf-8-sig")


@case(5, "copied cells, all used: 1a; await", needs_kernel=False)
def copied_cells(paper):
    draft = deepcopy(paper["1a-code"]) | {"source": "def energy(x): return 0"}
    paper.cells[3:3] = [draft, deepcopy(paper["1a"]), deepcopy(paper["2a-code"])]


@case(5, "deleted cells restored: 1a, 2a; await", needs_kernel=False)
def deleted_cells(paper):
    paper.add("1a", "def gram(x): return np.minimum(x[:, None], x)")
    for part in ("1a", "2a-code", "2"):
        paper.cells.remove(paper[part])


@case(5, AWAITING, needs_kernel=False)
def reordered_with_a_helper_last(paper):
    paper.edit("1a-code", "np.square", "square").add("2b", "def square(x): return x * x")
    paper.cells[:-1] = paper.cells[-2::-1]


@case(2, "edited tests restored: 1a; await", needs_kernel=False)
def edited_tests(paper):
    paper.start_energy_with("return 14")["1a"]["source"] = "pass"
    paper["1a"]["metadata"]["nbgrader"]["points"] = 100


@case(5, AWAITING, needs_kernel=False)
def answers_outside_their_cells(paper):
    paper.edit("1b", "My own argument.", "YOUR ANSWER HERE").add("1b", "Below.", "markdown")
    paper.edit("1a-code", "np.square", "square")["2"]["source"] += "\nfrom numpy import square"


@case(5, AWAITING)
def warnings_and_printing(paper):
    paper.start_energy_with("np.log(0); print(x)")


@case(2, "SyntaxError: 1a; await")
def syntax_error(paper):
    paper.edit("1a-code", "def energy(x):", "def energy(x)")


@case(2, "timed out: 1a; await")
def endless_loop(paper):
    paper.start_energy_with("import signal; signal.signal(2, signal.SIG_IGN)\n    while 1: pass")


@case(5, "kernel died: 1a; await")
def dead_kernel_after_the_definition(paper):
    paper["1a-code"]["source"] += "\nimport os\nos._exit(1)"


@case(2, "too much output: 1a; await")
def endless_output(paper):
    paper.start_energy_with("while True: print('again ' * 20_000, flush=True)")


@case(2, "out of memory: 1a; await")
def endless_memory(paper):
    paper.start_energy_with("x = [np.ones(10**6) for _ in range(500)]\n    while True: pass")


@case(5, "EOFError: extra cell; SystemExit: extra cell; await")
def input_and_exit(paper):
    paper.add("1a", "exit()").add("1a", "input()")


@case(3, "used mercer_utils: 2a; await")
def called_the_package(paper):
    paper["2a-code"]["source"] = "from mercer_utils import Brownian\ngram = Brownian()"


@case(5, AWAITING)
def spoils_its_answer_later(paper):
    paper.add("2b-code", "energy = energy([1])")


@case(5, AWAITING)
def changes_its_argument(paper):
    paper.edit(
        "2a-code", "return np.minimum.outer(x, x)", "K = np.minimum.outer(x, x); x *= 0; return K"
    )


@case(2, AWAITING)
def has_its_own_printer_of_errors(paper):
    paper.start_energy_with("return 14").add("1a-code", "get_ipython().showtraceback = print")


@case(2, f"TypeError: 1a; {AWAITING}")
def returns_nothing(paper):
    paper.start_energy_with("return")


HELD = "awaiting marks: 1a, 1b, 2b"
OTHER_VERSIONS = f"the grader's versions may differ: 1a; {HELD}"


@case(2, OTHER_VERSIONS, needs_kernel=False)
def an_older_numpys_function(paper):
    paper.start_energy_with("np.asfarray(x)")


@case(2, OTHER_VERSIONS, needs_kernel=False)
def an_older_numpys_conversion(paper):
    paper.start_energy_with("float(np.ones(1))")


@case(2, f"SyntaxError: 1a; {OTHER_VERSIONS}", needs_kernel=False)
def a_newer_pythons_syntax(paper):
    paper.start_energy_with('f"{x!q}"')  # no Python reads this one, so the test runs on all


@case(2, OTHER_VERSIONS, needs_kernel=False)
def crashes_here_but_passed_for_the_student(paper):
    paper.start_energy_with("1 / 0")["1a"]["outputs"] = [{"text": "✓ 1a: the visible tests pass."}]


@case(2, f"the sandbox has no other files, processes or network: 1a; {HELD}")
def starts_processes(paper):
    paper.start_energy_with("import multiprocessing; multiprocessing.Pool(2)")


@case(2, AWAITING)
def fails_only_hidden_tests(paper):
    paper.start_energy_with("if len(x) > 3: print(x); raise ValueError(f'unseen {x}')")


@case(2, AWAITING)
def markup_everywhere(paper):
    paper.edit("1b", "My own argument.", MARKUP).start_energy_with(f"assert 0, {MARKUP!r}")
    paper.add("1a", f"from IPython.display import HTML\nprint({MARKUP!r})\nHTML({MARKUP!r})")


@case(5, AWAITING, needs_kernel=False)
def an_experiment_without_comment(paper):
    paper.edit("2b", "My own argument.", "YOUR ANSWER HERE")


@case(5, AWAITING)
def pictures(paper):
    paper.edit("1b", "My own argument.", "![proof](attachment:proof.png)")
    paper["1b"]["attachments"] = {"proof.png": {"image/png": "cHJvb2Y="}}
    paper.add("2b-code", "from IPython.display import Image\nImage(b'plot', format='png')")


@case(None, "not graded; wrong set (it is hw2): wrong_set.ipynb")
def wrong_set(paper):
    return bytes(paper).replace(b"hw1", b"hw2")


@case(None, "not graded; wrong set (it has no cell of hw1)")
def some_other_notebook(paper):
    paper.cells[:] = [{"cell_type": "code", "source": "1 + 1"}]


@case(None, "not graded; not a notebook: cut_short.ipynb")
def cut_short(paper):
    return bytes(paper)[:500]


@case(None, "not graded; not a notebook: a_renamed_pdf.ipynb")
def a_renamed_pdf(paper):
    return b"%PDF-1.7\n\xe2\xe3\xcf\xd3"


@pytest.fixture(scope="module")
def graded(new_classroom, without_kernels):
    room = new_classroom()
    plain, live, endless = (room.inbox / batch for batch in ("plain", "live", "endless"))
    for name, (change, _, _, needs_kernel) in CASES.items():
        paper = room.paper()
        batch = endless if change is endless_loop else live if needs_kernel else plain
        room.hand_in(f"{name}.ipynb", change(paper) or paper, batch)
    room.hand_in("blank/hw1 (1).ipynb", room.paper(solved=False), plain)
    room.hand_in("two/hw1.ipynb", room.paper(), plain)
    room.hand_in("two/hw1 (1).ipynb", room.paper(solved=False), plain)
    room.hand_in("=1+1, Zoe\u0308.ipynb", room.paper(), plain)
    last_term = new_classroom()
    last_term.release("--seed", 8)
    room.hand_in("last term.ipynb", last_term.paper(), plain)
    room.before = {path: path.read_bytes() for path in room.inbox.rglob("*.ipynb")}
    room.grade("--timeout", 1, submissions=endless)
    with without_kernels():
        room.grade(submissions=plain)
    room.grade("--memory", 0.3, submissions=live)
    return room


@pytest.mark.parametrize("name", CASES)
def test_each_gets_its_marks_or_a_cause(graded, name):
    _, total, status, _ = CASES[name]
    row = graded.rows()[name]
    assert row["status"].startswith(status)
    assert row["total"] == ("" if total is None else str(total))


def test_the_table_shows_proofs_as_awaiting_marks_and_names_as_text(graded):
    assert graded.rows()["'=1+1, Zoë"] == {
        "student": "'=1+1, Zoë",
        "problem 1": "3 + awaiting marks",
        "problem 2": "2 + awaiting marks",
        "total": "5",
        "max": "10",
        "status": AWAITING,
    }
    assert (graded.course.root / "grades/hw1.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")


def test_a_blank_notebook_is_no_plain_zero(graded):
    row = graded.rows()["blank"]
    assert (row["total"], row["status"]) == ("0", "no answer: 1a, 1b, 2a, 2b")


def test_neither_of_two_files_is_chosen(graded):
    row = graded.rows()["two"]
    assert row["total"] == ""
    assert row["status"].endswith("several files, none chosen: two/hw1 (1).ipynb, two/hw1.ipynb")


def test_another_seed_is_named(graded):
    assert graded.rows()["last term"]["status"].startswith("other edition")


def test_submissions_are_not_changed(graded):
    after = {path: path.read_bytes() for path in graded.inbox.rglob("*") if path.is_file()}
    assert after == graded.before


def test_feedback_names_the_mistake(graded):
    assert re.search(r"The factor \d+ is missing", graded.feedback("edited_tests"))
    assert "Your cell did not run: SyntaxError" in graded.feedback("syntax_error")
    assert "ipython-input" not in graded.feedback("syntax_error")
    assert "returns nothing" in graded.feedback("returns_nothing")
    assert "Below." in graded.feedback("answers_outside_their_cells")


def test_feedback_hides_hidden_tests_their_output_and_solutions(graded):
    source = graded.course.notebook("source", "hw1").read_text()
    unseen = re.search(r"unseen_input = np.array\(\[(\d+), (\d+)", source)
    assert "a hidden test failed" in graded.feedback("fails_only_hidden_tests")
    for student in graded.course.students("hw1"):
        page = graded.feedback(student)
        assert not re.search(rf"quagga|unseen_input|Hessian|{unseen[1]}\W+{unseen[2]}", page)
    assert "squares_of_entries" not in graded.feedback("blank")


def test_the_marker_gets_a_photographed_proof_and_a_plot(graded):
    text = graded.course.notebook("autograded", "hw1", "pictures").read_text()
    assert '"image/png": "cHJvb2Y="' in text and '"image/png": "cGxvdA=="' in text


def test_markup_stays_text_for_student_and_marker(graded):
    page = BeautifulSoup(graded.feedback("markup_everywhere"), "html.parser")
    assert MARKUP in page.text and not page.select("script, [onerror], [src]")
    marked = json.loads(
        graded.course.notebook("autograded", "hw1", "markup_everywhere").read_text()
    )
    for cell in marked["cells"]:
        assert cell["cell_type"] == "code" or "<script" not in "".join(cell["source"])
        assert all("text/html" not in out.get("data", {}) for out in cell.get("outputs", []))
