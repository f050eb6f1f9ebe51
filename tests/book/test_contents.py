"""The table of contents, the expected outputs and the API reference leave nothing out."""

import inspect
import re
import sys
import tomllib
from importlib import import_module
from runpy import run_module

import pytest

from booktools.checks.expected import record_path
from booktools.pages import listed_notebooks, listed_pages
from booktools.site.api import NAMESPACES, topic_members


@pytest.fixture
def root(pytestconfig):
    return pytestconfig.rootpath


def test_every_page_is_listed(root):
    assert set(root.glob("chapters/*.md")) <= set(listed_pages(root))


def test_a_chapter_has_the_number_of_its_file(root):
    numbers = [int(page.name[:2]) for page in listed_pages(root) if page.name[0].isdigit()]
    assert numbers == list(range(1, len(numbers) + 1))


def test_expected_outputs_belong_to_notebooks(root):
    records = {record_path(page) for page in listed_notebooks(root)}
    assert set(root.glob("tests/expected/*")) == records


def test_the_api_reference_has_every_public_name_once(root):
    page = (root / "chapters/api.md").read_text(encoding="utf-8")
    topics = re.findall(r"api-topic:: (\w+)", page)
    documented = [name for topic in topics for name in topic_members(topic)]
    homes = [import_module(f"mercer_utils.{name}") for name in NAMESPACES]
    public = [
        f"{home.__name__}.{name}"
        for home in [import_module("mercer_utils"), *homes]
        for name in home.__all__
        if not inspect.ismodule(getattr(home, name))
    ]
    assert sorted(documented) == sorted(public)


def test_every_released_label_is_still_on_its_page(root):
    released = tomllib.loads((root / "tests/book/released-labels.toml").read_text(encoding="utf-8"))
    for name, labels in released.items():
        page = (root / f"chapters/{name}.md").read_text(encoding="utf-8")
        defined = re.findall(r"(?:^:label: |^\(|\$\$ \(|^ +name: )([\w-]+)", page, re.MULTILINE)
        assert not set(labels) - set(defined), name


@pytest.mark.parametrize("name", ["checks.expected", "notebooks.publish", "site.preview"])
def test_a_command_gives_its_own_name_in_its_help(name, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [name, "--help"])
    monkeypatch.delitem(sys.modules, f"booktools.{name}", raising=False)  # or runpy warns
    with pytest.raises(SystemExit, match="^0$"):
        run_module(f"booktools.{name}", run_name="__main__")
    assert f"usage: python -m booktools.{name}" in capsys.readouterr().out
