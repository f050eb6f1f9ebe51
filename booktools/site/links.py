"""Sphinx extension: the buttons that lead to the book's repository and to a live notebook.

The theme's own need a branch's name, and break on a GitLab subgroup.
"""

# Private hooks: the theme's `header_buttons`.

import os
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ConfigError

from launch import repository as repositories
from launch.repository import Repository, SettingError

PUBLIC_BINDER = "https://mybinder.org"


def find_repository(root: Path, settings: Mapping[str, str]) -> Repository | None:
    """The book's repository. Sphinx reports a bad setting without a traceback."""
    try:
        return repositories.find_repository(root, settings)
    except SettingError as error:
        raise ConfigError(str(error)) from None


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


def launch_links(repository: Repository, hubs: dict[str, str], notebook: str) -> dict[str, str]:
    """The address of a generated notebook in each place that can run it."""
    on_hub = {"Binder": repository.on_binderhub, "JupyterHub": repository.on_jupyterhub}
    links = {name: on_hub[name](hub, notebook) for name, hub in hubs.items()}
    return links | ({"Colab": colab} if (colab := repository.on_colab(notebook)) else {})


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
    if "kernelspec" in app.env.metadata[pagename]:
        links = launch_links(repository, hubs, f"{pagename}.ipynb")
        menu("launch-buttons", "Run this chapter", "fas fa-rocket", links)
    menu(
        "source-buttons", "Source and issues", "fab fa-git-alt", repository.pages(f"{pagename}.md")
    )


def setup(app: Sphinx) -> None:
    hubs = find_hubs(os.environ)
    if repository := find_repository(Path(app.srcdir), os.environ):
        app.connect("html-page-context", partial(add_buttons, repository, hubs))
        for tag in ("repository", *launch_links(repository, hubs, "")):
            app.tags.add(tag)  # for `{only} Colab`, around words that speak of that button
    elif hubs != find_hubs({}):
        raise ConfigError("A hub needs a repository to fetch the book from: set BOOK_REPO_URL too")
