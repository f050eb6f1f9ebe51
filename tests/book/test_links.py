"""The buttons to the repository and to a live notebook."""

import re
import subprocess

import pytest
from sphinx.errors import ConfigError

from booktools.site.links import find_hubs, find_repository, launch_links
from launch.first_cell import first_cell, is_first_cell
from launch.repository import Repository, install_source, parse_repository

FILE, NOTEBOOK = "chapters/01-one.md", "chapters/01-one.ipynb"
TAGS = "repository", "Binder", "Colab", "JupyterHub"
COLAB = "https://colab.research.google.com/github"


def clone_of(origin, folder):
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    subprocess.run(["git", "remote", "add", "origin", origin], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/owner/my.book",
        " https://www.GitHub.com/owner/my.book.git/\n",
        "github.com/owner/my.book",
        "https://github.com/owner/my.book?tab=readme-ov-file#top",
        "https://name:secret@github.com/owner/my.book.git",
        "git@github.com:owner/my.book.git",
        "ssh://git@ssh.github.com:443/owner/my.book.git",
    ],
)
def test_an_address_may_be_written_in_any_usual_way(address):
    assert parse_repository(address) == Repository("github.com", "owner/my.book")


@pytest.mark.parametrize(
    "address", ["owner/book", "/srv/book", "https://secret@github.com/owner", 'a.org/b/c"><i>']
)
def test_a_bad_address_is_refused_and_not_repeated(address, tmp_path):
    with pytest.raises(ConfigError, match="BOOK_REPO_URL must have the form") as refusal:
        find_repository(tmp_path, {"BOOK_REPO_URL": address})
    assert address not in str(refusal.value)


def test_the_setting_outranks_the_origin(tmp_path):
    root = clone_of("git@gitlab.com:staff/full.git", tmp_path)
    assert find_repository(root, {"BOOK_REPO_URL": ""}).url == "https://gitlab.com/staff/full"
    students = "https://github.com/course/students"
    assert find_repository(root, {"BOOK_REPO_URL": students}).url == students
    (inner := root / "edition").mkdir()
    assert find_repository(inner, {}) is None


@pytest.mark.parametrize("origin", ["/srv/git/book.git", "git@git.example.edu:staff/book.git"])
def test_an_origin_elsewhere_is_not_used(origin, tmp_path):
    assert find_repository(clone_of(origin, tmp_path), {}) is None


def test_gitlab_links_keep_the_subgroup_and_the_branch():
    repository = parse_repository("https://gitlab.com/uni/maths/book/-/tree/spring")
    home = "https://gitlab.com/uni/maths/book"
    assert repository.pages(FILE)["Show source"] == f"{home}/-/blob/spring/{FILE}?plain=1"
    assert repository.pages(FILE)["Open issue"].startswith(f"{home}/-/issues/new?")
    assert launch_links(repository, {"Binder": "https://b.edu"}, NOTEBOOK) == {  # and no Colab
        "Binder": f"https://b.edu/v2/gl/uni%2Fmaths%2Fbook/notebooks?urlpath=lab/tree/{NOTEBOOK}"
    }


def test_a_jupyterhub_pulls_the_notebooks_into_a_folder_of_their_own():
    repository = Repository("github.example.edu", "owner/book")  # which Colab cannot open
    assert launch_links(repository, {"JupyterHub": "https://hub.example.edu"}, NOTEBOOK) == {
        "JupyterHub": "https://hub.example.edu/hub/user-redirect/git-pull"
        "?repo=https%3A//github.example.edu/owner/book&branch=notebooks&targetPath=book-notebooks"
        f"&urlpath=lab/tree/book-notebooks/{NOTEBOOK}"
    }


@pytest.mark.parametrize(
    ("address", "source"),
    [
        ("https://name:secret@github.com/owner/book", "git+https://github.com/owner/book.git"),
        ("git@gitlab.com:uni/book/-/tree/spring", "git+https://gitlab.com/uni/book.git@spring"),
        ("file:///srv/book", "git+file:///srv/book"),
        ("", ""),
    ],
)
def test_the_package_is_installed_from_an_address_without_secrets(address, source, tmp_path):
    assert install_source(tmp_path, {"BOOK_REPO_URL": address}) == source


@pytest.mark.parametrize("ending", ["", "/", "/hub/login?next=x", "/user/me/lab"])
@pytest.mark.parametrize("scheme", ["", "https://"])
def test_one_setting_replaces_the_public_binder(scheme, ending):
    hubs = find_hubs({"BOOK_JUPYTERHUB_URL": f"{scheme}example.edu/jupyter{ending}"})
    assert hubs == {"JupyterHub": "https://example.edu/jupyter"}


def test_a_bad_hub_is_refused():
    with pytest.raises(ConfigError, match="BOOK_BINDERHUB_URL must have the form"):
        find_hubs({"BOOK_BINDERHUB_URL": "our hub"})


@pytest.mark.parametrize("page", ["index", "homework"])
def test_a_page_speaks_of_buttons_only_where_they_are(page, pytestconfig):
    text = (pytestconfig.rootpath / f"chapters/{page}.md").read_text("utf-8")
    always = re.sub(r":::\{only\}.*?:::", "", text, flags=re.DOTALL)
    needs_repository = "rocket|Binder|Colab button|Open issue|the first installs"
    assert re.search(needs_repository, text) and not re.search(needs_repository, always)


@pytest.mark.parametrize(("source", "verb"), [("git+file:///srv/book", "Install"), ("", "Check")])
def test_the_first_cell_offers_to_install_only_if_it_can(source, verb):
    code = first_cell(source).source
    assert code.startswith(f"# @title {verb} ") and is_first_cell(code)


def test_the_buttons_of_a_built_book(new_book):
    book = new_book()
    book.write("01-one", "x = 1")
    book.write("02-prose", text="".join(f":::{{only}} {tag}\nHas {tag}.\n:::\n" for tag in TAGS))
    status, log = book.build(BOOK_BINDERHUB_URL="binder.example.edu")
    assert status != 0 and "set BOOK_REPO_URL too" in log

    clone_of("https://name:secret@github.com/owner/book.git", book.root)
    status, log = book.build()
    assert status == 0, log
    page = book.page("01-one")
    buttons = {a.text.strip(): a["href"] for a in page.select(".dropdown-menu a[href^=http]")}
    assert buttons == {
        "Binder": f"https://mybinder.org/v2/gh/owner/book/notebooks?urlpath=lab/tree/{NOTEBOOK}",
        "Colab": f"{COLAB}/owner/book/blob/notebooks/colab/{NOTEBOOK}",
        "Repository": "https://github.com/owner/book",
        "Show source": f"https://github.com/owner/book/blob/HEAD/{FILE}?plain=1",
        "Open issue": "https://github.com/owner/book/issues/new?title=On+chapters%2F01-one.md%3A+",
    }
    said = book.page("02-prose").article.text
    assert [tag for tag in TAGS if f"Has {tag}." in said] == ["repository", "Binder", "Colab"]
    assert "secret" not in str(page) and "mybinder" not in str(book.page("02-prose"))
    for copy in (NOTEBOOK, f"colab/{NOTEBOOK}"):
        text = (book.root / "_build/notebooks" / copy).read_text("utf-8")
        assert "git+https://github.com/owner/book.git" in text and "secret" not in text
