"""The generated notebooks reach their branch, and nothing else is touched or given away."""

import shutil
import subprocess

import pytest

from booktools.notebooks.publish import PublishError, publish


def git(folder, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=folder, encoding="utf-8").strip()


@pytest.fixture
def origin(tmp_path):
    git(tmp_path, "init", "--quiet", "--bare", "origin")
    return tmp_path / "origin"


@pytest.fixture
def book(origin, monkeypatch):
    for variable in ("AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"):
        monkeypatch.setenv(f"GIT_{variable}", "test")
    git(origin.parent, "init", "--quiet", root := origin.with_name("book"))
    git(root, "remote", "add", "origin", origin.as_uri())
    (root / ".gitignore").write_text("_build/\n")
    (root / "_build/notebooks").mkdir(parents=True)
    for name in ("README.md", "old.md"):
        (root / "_build/notebooks" / name).write_text(name)
    git(root, "add", ".gitignore")
    git(root, "commit", "--quiet", "--message", "Start")
    return root


def test_each_change_adds_a_commit_that_a_hub_can_pull(book, origin):
    assert publish(book) and not publish(book)
    (book / "_build/notebooks/old.md").rename(book / "_build/notebooks/new.md")
    assert publish(book)
    assert git(origin, "ls-tree", "--name-only", "notebooks").split() == ["README.md", "new.md"]
    assert git(origin, "rev-list", "--all", "--count") == "2"  # and none of the book's history
    assert git(book, "status", "--short") == "" and git(book, "rev-list", "--count", "HEAD") == "1"


@pytest.mark.parametrize("amended", [False, True])
def test_a_branch_with_work_of_somebody_else_is_left_alone(book, origin, amended):
    if amended:
        publish(book)
        message = git(origin, "log", "-1", "--format=%B", "notebooks")
        git(book, "commit", "--quiet", "--amend", "--message", message)
    git(book, "push", "--quiet", "--force", "origin", "HEAD:refs/heads/notebooks")
    with pytest.raises(PublishError, match="not made by this command"):
        publish(book)
    assert git(origin, "rev-parse", "notebooks") == git(book, "rev-parse", "HEAD")


def test_a_failure_says_why_and_repeats_no_token(book, origin):
    git(book, "remote", "set-url", "origin", f"file://name:secret@{origin}-gone")
    with pytest.raises(PublishError, match="git ls-remote failed") as refusal:
        publish(book)
    assert "secret" not in str(refusal.value)
    shutil.rmtree(book / "_build")
    with pytest.raises(PublishError, match="run `make book` first"):
        publish(book)
