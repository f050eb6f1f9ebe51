"""Course folders that releases made open whole."""

import re
import runpy
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from nbgrader.apps.api import NbGraderAPI
from traitlets.config import Config
from traitlets.utils.importstring import import_item

import mercer_utils
from homework import MASTERS
from homework.course.folder import read_notebook


def unpack(office, name):
    shutil.rmtree(office.course.root)
    with zipfile.ZipFile(Path(__file__).with_name(name)) as archive:
        archive.extractall(office.course.root)
    return office.course.root


def settings_of(course):
    config = Config()
    runpy.run_path(str(course.config_file), {"get_config": lambda: config})
    return config


def markers_page(course, student):
    """The page as the formgrader finds it, through the course's own settings."""
    path = course.notebook("autograded", "hw1", student)
    about = {"assignment_id": "hw1", "student": student, "index": 0}
    render = import_item(settings_of(course).HTMLExporter.filters["marking_page"])
    return render(read_notebook(path), about | {"metadata": {"path": str(path.parent)}})


def test_a_course_of_the_first_release_opens_whole(office):
    """The zip holds a course that commit 4498e16 made from the small set. Never make it again."""
    root = unpack(office, "first-release-course.zip")
    table = root / "grades/hw1.csv"
    kept = [*root.glob("submitted/**/*.ipynb"), *root.glob("autograded/**/*.ipynb")]
    stored, rows = [path.read_bytes() for path in kept], office.rows()
    header = table.read_text("utf-8").splitlines()[0]
    assert len(list(root.glob("submitted/Zoë/hw1/earlier/*"))) == 1
    assert [row["total"] for row in rows.values()] == ["7.5", "", "8", "8.5"]
    table.unlink()
    shutil.rmtree(root / "feedback")

    assert office.release("--seed", 7) == 0
    office.say("grade", "hw1", "--timeout", 20, "--memory", 1, "--jobs", 1)
    assert table.read_text("utf-8").startswith(header)
    assert {key: {c: row[c] for c in rows[key]} for key, row in office.rows().items()} == rows
    assert [path.read_bytes() for path in kept] == stored
    assert "8.5 of 10 points" in markers_page(office.course, "Zoë")
    assert "State the criterion." in office.feedback("Zoë")
    assert "changed since marked" in office.rows("term")["Zoë"]["status"]
    office.say("grade", "hw1", "--rerun")
    assert {key: {c: row[c] for c in rows[key]} for key, row in office.rows().items()} == rows

    # That release named a student after the whole of a Canvas file.
    office.roster('Student,ID,Section\n"Li, Di",4711,A\n')
    office.download({"lidi_4711_90002_hw1-1.ipynb": office.version("Again.")})
    office.say("rename", "4711", "Di Li")
    assert office.totals() == {"bo": "7.5", "cy": "", "Di Li": "8", "Zoë": "8.5"}
    assert "Nearly." in office.feedback("Di Li") and office.tickets() == {}


def test_a_course_of_the_second_release_opens_whole(office):
    """The zip holds a course that commit 317b13a made from the small set. Never make it again."""
    root = unpack(office, "second-release-course.zip")
    # The clone is updated where it stands, and marking may go on before any command is run.
    settings = office.course.config_file.read_text("utf-8")
    here = settings.replace("'/srv/book'", ascii(str(MASTERS.parents[1])))
    office.course.config_file.write_text(here, "utf-8")
    totals = {"Cy Oz": "10", "Lí, Ada": "13", "Ng, Bo": "5.9"}
    for student, total in totals.items():
        page = markers_page(office.course, student)
        assert re.search(rf'id="total">{total} of 13 points', page)
        assert "The Hessian is a positive multiple" in page
    assert 'alt="Page 1 of proof.png"' in markers_page(office.course, "Lí, Ada")

    tables = {table: office.rows(table) for table in ("hw1", "term")}
    kept = {path: path.read_bytes() for path in root.glob("submitted/**/*.*")}
    for folder in ("grades", "feedback"):
        shutil.rmtree(root / folder)
    assert office.release() == 0
    assert office.totals() == totals | {"Wu, Di": ""}
    assert {table: office.rows(table) for table in tables} == tables
    assert {path: path.read_bytes() for path in kept} == kept
    assert "Clear." in office.feedback("Lí, Ada")
    assert list(office.tickets()) == ["stranger"]
    assert "Ng, Bo has until 2026-10-31 17:00" in office.say("policy", "hw1")
    renaming = re.search(r"^(\d+) .* rename", office.say("restore"), re.M)[1]
    office.say("restore", renaming)
    assert office.totals()["Oz, Cy"] == "10"


@pytest.mark.parametrize("release", ["first", "second"])
def test_any_command_gives_a_stored_course_the_markers_page(office, release):
    unpack(office, f"{release}-release-course.zip")
    assert not settings_of(office.course).HTMLExporter
    office.say("students")
    assert "marking_page" in settings_of(office.course).HTMLExporter.filters


def test_the_settings_find_a_clone_that_has_moved(office, monkeypatch):
    book, path = Path(mercer_utils.__file__).parents[1], office.course.config_file
    path.write_text(path.read_text("utf-8").replace(ascii(str(book)), "'/gone'"), "utf-8")
    monkeypatch.setattr(sys, "path", [each for each in sys.path if Path(each).resolve() != book])
    import_item("homework.marking")  # so that both modules are put back afterwards
    for module in ("homework", "homework.marking"):
        monkeypatch.delitem(sys.modules, module)
    assert "marking_page" in settings_of(office.course).HTMLExporter.filters


def test_without_the_markers_page_nbgraders_autograde_finds_nothing_to_run(office, monkeypatch):
    office.download({"ada.ipynb": office.version("Mine.")})
    assert NbGraderAPI(config=settings_of(office.course)).get_submitted_students("hw1") == {"ada"}
    monkeypatch.setitem(sys.modules, "homework.marking", None)
    nbgrader = NbGraderAPI(config=settings_of(office.course))
    assert not nbgrader.get_submitted_students("hw1")
    assert "No notebooks were matched" in nbgrader.autograde("hw1", "ada")["log"]
