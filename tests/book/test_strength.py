"""The chapters' checks catch mistakes in the package, and do not depend on a lucky seed.

`make test-faults` and `make test-seeds` run the slow tests here, for all pages or for PAGES.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from booktools.checks.replay import SEED_LINE, replay
from booktools.pages import listed_notebooks
from mercer_utils import CheckFailed

ROOT = Path(__file__).parents[2]
PAGES = {page.stem: page for page in listed_notebooks(ROOT)}
CHOSEN = [Path(name).stem for name in os.environ.get("PAGES", "").split()] or list(PAGES)
assert set(CHOSEN) <= set(PAGES), "PAGES must name notebooks that _toc.yml lists"
FAULTS = tomllib.loads((ROOT / "tests/faults.toml").read_text("utf-8"))["fault"]
TRIED = [fault for fault in FAULTS if fault["chapter"] in CHOSEN]
RANDOM = [name for name in CHOSEN if SEED_LINE.search(PAGES[name].read_text("utf-8"))]
REPLAY = "import sys; from booktools.checks.replay import *; replay(Path(sys.argv[1]))"


def planted(fault):
    source = (ROOT / "mercer_utils" / fault["file"]).read_text("utf-8")
    assert source.count(fault["right"]) == 1 and fault["right"] != fault["wrong"]
    return source.replace(fault["right"], fault["wrong"])


def ending(chapter, folder, fault=None):
    """What a chapter raises on a copy of the package, which has one mistake or none."""
    package = shutil.copytree(ROOT / "mercer_utils", folder / "mercer_utils")
    if fault:
        (package / fault["file"]).write_text(planted(fault), "utf-8")
    settings = os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}"}
    command = [sys.executable, "-P", "-c", REPLAY, PAGES[chapter]]
    done = subprocess.run(command, env=settings, capture_output=True, encoding="utf-8")
    return done.stderr if done.returncode else ""


@pytest.mark.faults
@pytest.mark.parametrize("fault", TRIED, ids=lambda fault: f"{fault['chapter']}: {fault['name']}")
def test_a_check_catches_the_fault(fault, tmp_path):
    """Another exception, a warning or a changed output does not count."""
    assert "CheckFailed: [FAILED]" in ending(fault["chapter"], tmp_path, fault)


@pytest.mark.faults
@pytest.mark.parametrize("chapter", sorted({fault["chapter"] for fault in TRIED}))
def test_no_check_fails_without_a_fault(chapter, tmp_path):
    assert ending(chapter, tmp_path) == ""


@pytest.mark.seeds
@pytest.mark.parametrize("seed", range(101, 121))
@pytest.mark.parametrize("page", RANDOM)
def test_no_check_fails_under_another_seed(page, seed):
    replay(PAGES[page], seed)


def test_a_replay_takes_the_seed_and_passes_on_a_failed_check(tmp_path):
    code = "from mercer_utils import check_at_most\nSEED = 0\ncheck_at_most('small', SEED, 3)"
    (page := tmp_path / "page.md").write_text(f"```{{code-cell}} ipython3\n{code}\n```\n")
    replay(page)
    with pytest.raises(CheckFailed):
        replay(page, seed=4)


def test_every_chapter_has_a_fault_and_each_can_be_planted():
    chapters = {name for name in PAGES if name[0].isdigit()} | {"in-brief"}
    assert {fault["chapter"] for fault in FAULTS} == chapters
    for fault in FAULTS:
        compile(planted(fault), fault["file"], "exec")
