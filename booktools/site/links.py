"""Sphinx extension: the buttons that lead to the book's repository and to a live notebook.

The theme's own need a branch's name, and break on a GitLab subgroup.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ConfigError
from sphinx.util.typing import ExtensionMetadata

PUBLIC_BINDER = "https://mybinder.org"
PUBLIC_HOSTS = ("github.com", "gitlab.com")
HOST_ALIASES = re.compile(rf"^(?:www|ssh|altssh)\.(?={'|'.join(PUBLIC_HOSTS)})")


@dataclass(frozen=True)
class Repository:
    """Where a repository is on the web. It keeps no part of an address that may be a secret."""

    host: str
    path: str
    branch: str = "HEAD"  # the default branch, whatever its name

    @property
    def url(self) -> str:
        return f"https://{self.host}/{self.path}"

    def pages(self, file: str) -> dict[str, str]:
        """The pages about a file, under the words of their buttons."""
        title = f"On {file}: "
        if "github" in self.host:
            base, issue = self.url, {"title": title}
        elif "gitlab" in self.host:
            base, issue = f"{self.url}/-", {"issue[title]": title}
        else:
            return {"Repository": self.url}
        return {
            "Repository": self.url,
            "Show source": f"{base}/blob/{self.branch}/{file}?plain=1",
            "Open issue": f"{base}/issues/new?{urlencode(issue)}",
        }

    def on_binderhub(self, hub: str, file: str) -> str:
        source = {
            "github.com": f"gh/{self.path}",
            "gitlab.com": f"gl/{quote(self.path, safe='')}",
        }.get(self.host, f"git/{quote(self.url, safe='')}")
        return f"{hub}/v2/{source}/{quote(self.branch, safe='')}?urlpath=lab/tree/{file}"

    def on_jupyterhub(self, hub: str, file: str) -> str:
        query = {"repo": self.url, "urlpath": f"lab/tree/{self.path.split('/')[-1]}/{file}"}
        if self.branch != "HEAD":
            query["branch"] = self.branch
        return f"{hub}/hub/user-redirect/git-pull?{urlencode(query, safe='/')}"


def parse_repository(address: str) -> Repository | None:
    """Read an address as git or a browser gives it, or return None if it is no such address."""
    match = re.fullmatch(
        r"(?:(?P<scheme>[a-z+]+)://)?(?:.*@)?(?P<host>[\w-]+(?:\.[\w-]+)+)"
        r"(?P<port>:\d+(?=/))??(?(scheme)/|[:/])/?(?P<path>[\w.-]+(?:/[\w.-]+?)+?)(?:\.git)?"
        r"(?:(?:/-)?/tree/(?P<branch>[\w./-]+?))?/*(?:[?#].*)?",
        address.strip(),
        flags=re.IGNORECASE,
    )
    if match is None:
        return None
    host = HOST_ALIASES.sub("", match["host"].lower())
    if host == "github.com" and match["path"].count("/") != 1:
        return None
    if match["port"] and match["scheme"].startswith("http"):
        host += match["port"]
    return Repository(host, match["path"], match["branch"] or "HEAD")


def find_repository(root: Path, settings: Mapping[str, str]) -> Repository | None:
    """The repository that BOOK_REPO_URL names, or else an origin on GitHub or GitLab."""
    if address := settings.get("BOOK_REPO_URL", "").strip():
        if repository := parse_repository(address):
            return repository
        # The address is not repeated, as it may hold a token and the log may be public.
        raise ConfigError("BOOK_REPO_URL must have the form https://github.com/OWNER/REPOSITORY")
    # A copy inside another checkout, such as the students' edition, must not take its origin.
    if not (root / ".git").exists() or not shutil.which("git"):
        return None
    command = ["git", "remote", "get-url", "origin"]
    origin = parse_repository(
        subprocess.run(command, cwd=root, capture_output=True).stdout.decode()
    )
    return origin if origin and origin.host in PUBLIC_HOSTS else None


def find_hubs(settings: Mapping[str, str]) -> dict[str, str]:
    """The address of each place that runs a chapter, under the word on its button."""
    hubs = {}
    for name, setting in [("Binder", "BOOK_BINDERHUB_URL"), ("JupyterHub", "BOOK_JUPYTERHUB_URL")]:
        if address := settings.get(setting, "").strip():
            parts = urlsplit(address if "://" in address else f"https://{address}")
            # A JupyterHub's address is often copied from one of its pages, under /hub or /user.
            prefix = re.split(r"/(?:hub|user)(?:/|$)", parts.path)[0].rstrip("/")
            hubs[name] = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{prefix}"
            if not re.fullmatch(r"https?://[\w.-]+(:\d+)?[\w./~%-]*", hubs[name]):
                raise ConfigError(f"{setting} must have the form https://hub.example.edu")
    return hubs or {"Binder": PUBLIC_BINDER}


def add_buttons(
    repository: Repository,
    hubs: dict[str, str],
    app: Sphinx,
    pagename: str,
    template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    def menu(label: str, tooltip: str, icon: str, links: dict[str, str]) -> None:
        buttons = [{"type": "link", "text": text, "url": url} for text, url in links.items()]
        context["header_buttons"].append(
            {"type": "group", "label": label, "tooltip": tooltip, "icon": icon, "buttons": buttons}
        )

    if doctree is None:
        return
    file = f"{pagename}.md"
    if "kernelspec" in app.env.metadata[pagename]:
        launch = {"Binder": repository.on_binderhub, "JupyterHub": repository.on_jupyterhub}
        links = {name: launch[name](hub, file) for name, hub in hubs.items()}
        menu("launch-buttons", "Run this chapter", "fas fa-rocket", links)
    menu("source-buttons", "Source and issues", "fab fa-git-alt", repository.pages(file))


def setup(app: Sphinx) -> ExtensionMetadata:
    hubs = find_hubs(os.environ)
    if repository := find_repository(Path(app.srcdir), os.environ):
        app.connect("html-page-context", partial(add_buttons, repository, hubs))
    elif hubs != find_hubs({}):
        raise ConfigError("A hub needs a repository to fetch the book from: set BOOK_REPO_URL too")
    return {}
