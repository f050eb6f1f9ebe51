"""As much of Binder as runs without Docker: its files, in a clean environment, in a browser."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import venv
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from booktools.pages import code_cells, read_notebook
from booktools.site.links import PUBLIC_BINDER, Repository

CHAPTER = "chapters/01-kernels.md"
# JupyterLab would otherwise draw only the cells in view.
DRAW_ALL_CELLS = {"windowingMode": "none"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def clone(tmp_path_factory, pytestconfig):
    copy = tmp_path_factory.mktemp("binder") / "book"
    litter = shutil.ignore_patterns(".*", "_build", "build", "*.egg-info", "__pycache__")
    return shutil.copytree(pytestconfig.rootpath, copy, ignore=litter)


@pytest.fixture(scope="module")
def environment(clone):
    """The variables of an environment made by the steps that Binder takes."""
    prefix = clone.parent / "environment"
    venv.create(prefix, with_pip=True, symlinks=True)
    variables = {
        name: value for name, value in os.environ.items() if not re.match("PYTHON|JUPYTER", name)
    }
    variables["PATH"] = f"{prefix / 'bin'}{os.pathsep}{variables['PATH']}"
    # Keep the user's own settings and kernels out, and this server's files in.
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
        variables[name] = str(clone.parent / name)
    run("pip", "install", "--no-compile", "-r", "binder/requirements.txt", cwd=clone, env=variables)
    run("binder/postBuild", cwd=clone, env=variables)
    return variables


@pytest.fixture(scope="module")
def lab(clone, environment):
    """The address and the token of a running JupyterLab."""
    settings = clone.parent / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text(json.dumps(DRAW_ALL_CELLS))
    command = ["binder/start", "jupyter-lab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += ["--port=0", "--LabApp.extension_manager=readonly"]
    log = clone.parent / "lab.log"
    with (
        log.open("w") as stream,
        subprocess.Popen(command, cwd=clone, env=environment, stderr=stream) as server,
    ):
        try:
            while not (found := re.search(r"(http://127\S+)/lab\?token=(\w+)\s", log.read_text())):
                assert server.poll() is None, log.read_text()
                time.sleep(0.2)
            yield found.groups()
        finally:
            server.terminate()


def test_repo2docker_accepts_the_configuration(clone):
    report = run(sys.executable, "-m", "repo2docker", "--no-build", clone)
    python = (clone / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    for part in (f"python={python}", "binder/requirements.txt", "binder/postBuild", "binder/start"):
        assert part in report


def test_the_launch_link_opens_a_chapter_that_runs(visit, lab, clone, complaints):
    link = Repository("github.com", "owner/book").on_binderhub(PUBLIC_BINDER, CHAPTER)
    (path,) = parse_qs(urlsplit(link).query)["urlpath"]
    server, token = lab
    tab = visit(f"{server}/{path}?token={token}")
    notebook = tab.locator(".jp-Notebook")
    expect(notebook.get_by_text(re.compile(r"^Theorem\s\d")).first).to_be_visible()
    expect(notebook.locator(".katex").first).to_be_visible()
    assert ":::" not in notebook.inner_text()

    expect(tab.locator("#jp-main-statusbar")).to_contain_text("Idle")
    tab.get_by_role("menuitem", name="Run", exact=True).click()
    tab.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    count = len(code_cells(read_notebook(clone / CHAPTER)))
    errors = notebook.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    expect(notebook.get_by_text(f"[{count}]:").or_(errors).first).to_be_attached()
    assert errors.all_inner_texts() == []
    assert "[ok]" in notebook.inner_text()

    slider = notebook.locator(".explore").first
    before = slider.locator("img:visible").get_attribute("src")
    slider.get_by_role("slider").press("ArrowRight")
    assert slider.locator("img:visible").get_attribute("src") != before
    assert not [text for text in complaints if text.startswith("script error")]


def test_a_downloaded_notebook_runs_away_from_the_repository(site, environment, tmp_path):
    download = shutil.copy((site / "_sources" / CHAPTER).with_suffix(".ipynb"), tmp_path)
    run("jupyter", "execute", download, cwd=tmp_path, env=environment)
