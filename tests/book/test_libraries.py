"""The fetching of the libraries and typefaces that the site serves."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from booktools.site import libraries
from booktools.site.libraries import CHECKOUT, NPM_FILES, copy_served, fetch


@pytest.fixture
def checkout(tmp_path):
    for name in NPM_FILES:
        shutil.copy(CHECKOUT / name, tmp_path)
    return tmp_path


@pytest.fixture
def offline(monkeypatch, tmp_path):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "empty"))


def test_each_package_is_pinned_by_its_hash_and_to_no_registry():
    wanted = json.loads((CHECKOUT / "package.json").read_bytes())["dependencies"]
    locked = json.loads((CHECKOUT / "package-lock.json").read_bytes())["packages"]
    assert locked.pop("")["dependencies"] == wanted
    assert {name: locked[f"node_modules/{name}"]["version"] for name in wanted} == wanted
    assert all("integrity" in entry and "resolved" not in entry for entry in locked.values())


def test_each_file_that_is_served_has_a_licence_beside_or_above_it():
    files = [path for path in fetch().rglob("*") if path.is_file()]
    licensed = {path.parent for path in files if re.match("licen[cs]e", path.name, re.IGNORECASE)}
    assert files and [path for path in files if licensed.isdisjoint(path.parents)] == []


def test_only_new_pins_need_a_network(checkout, request):
    kept = shutil.copytree(fetch(), checkout / fetch().relative_to(CHECKOUT))
    request.getfixturevalue("offline")
    assert fetch(checkout) == kept
    lock = checkout / "package-lock.json"
    lock.write_bytes(lock.read_bytes().replace(b"sha512-", b"sha512-A", 1))
    with pytest.raises(SystemExit, match="(?i)not fetched.*connect to a network"):
        fetch(checkout)
    assert list(kept.parent.iterdir()) == [kept]


def test_two_builds_at_once_fetch_once(checkout, monkeypatch):
    installs = []

    def install(_, scratch):
        installs.append(scratch)
        sleep(0.2)
        (scratch / "index.js").write_text("export function stemmer() {}\n")
        return scratch

    (checkout / "table.toml").write_text('"stemmer/" = ["index.js"]')
    monkeypatch.setattr(libraries, "SERVED", checkout / "table.toml")
    monkeypatch.setattr(libraries, "_install", install)
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(fetch, [checkout] * 2)
    assert [first] == [second] == list(first.parent.iterdir()) and len(installs) == 1
    assert (first / "stemmer/index.js").read_text().count("const stemmer") == 1


@pytest.mark.parametrize(("line", "count"), [('"a/" = ["*.css"]', 0), ('"a.js" = ["*.json"]', 2)])
def test_a_pattern_that_misses_or_is_ambiguous_stops_the_build(checkout, line, count):
    with pytest.raises(SystemExit, match=f"gives {count} files"):
        copy_served(checkout, checkout / "served", line)
