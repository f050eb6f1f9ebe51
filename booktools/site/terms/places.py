"""Find the place in the book that an entry of the index names."""

from dataclasses import dataclass
from functools import cache

from docutils import nodes
from sphinx.environment import BuildEnvironment

from booktools.site.terms.table import Entry, TermError, plain


@dataclass(frozen=True)
class Place:
    """The site links to `anchor`, by `name`. The PDF gives the page that `paragraph` is on."""

    page: str
    anchor: str
    name: str
    paragraph: str


class Places:
    """The pages of a book that has been read and numbered."""

    def __init__(self, env: BuildEnvironment) -> None:
        self._env = env
        self._doctree = cache(env.get_doctree)
        statements = getattr(env, "proof_list", {})
        self._labels = {
            **env.domaindata["std"]["anonlabels"],
            **{name: entry[:2] for name, entry in env.domaindata["py"]["objects"].items()},
            **{name: (box["docname"], name) for name, box in statements.items()},
        }

    def find(self, entry: Entry) -> Place:
        if entry.label not in self._labels:
            raise TermError(entry.line, f"nothing has the label '{entry.label}'")
        page, anchor = self._labels[entry.label]
        node = self._doctree(page).next_node(lambda each: anchor in _ids(each))
        if entry.words:
            node = _with_words(node, plain(entry.words))
        # A function's signature has no paragraph within it, but is followed by one.
        paragraph = node and node.next_node(nodes.paragraph, include_self=True, siblings=True)
        if paragraph is None:
            raise TermError(entry.line, f"{entry.label} has no paragraph with '{entry.words}'")
        first = paragraph["ids"][0]
        return Place(page, next(iter(node["ids"]), first), self._name(page, node), first)

    def _name(self, page: str, node: nodes.Element) -> str:
        """That of the nearest numbered box or section, such as Theorem 2.3, or else of the page."""
        sections = self._env.toc_secnumbers.get(page, {})
        while node is not None:
            for anchor in node["ids"]:
                for kind, numbers in self._env.toc_fignumbers.get(page, {}).items():
                    if anchor in numbers:
                        return f"{node.get('realtype', kind).title()} {_dotted(numbers[anchor])}"
                if number := sections.get(f"#{anchor}"):
                    return f"§{_dotted(number)}"
            node = node.parent
        return f"Chapter {_dotted(sections[''])}" if sections else self._env.titles[page].astext()


def _ids(node: nodes.Node) -> list[str]:
    return list(node["ids"]) if isinstance(node, nodes.Element) else []


def _dotted(number: tuple[int, ...]) -> str:
    return ".".join(map(str, number))


def _with_words(scope: nodes.Element, words: str) -> nodes.Element | None:
    """What has these words as its heading, or else in bold, or else anywhere."""
    for title in scope.findall(nodes.title):
        if plain(title.astext()) == words:
            return title.parent
    paragraphs = list(scope.findall(nodes.paragraph))
    for paragraph in paragraphs:
        if any(plain(bold.astext()) == words for bold in paragraph.findall(nodes.strong)):
            return paragraph
    return next((each for each in paragraphs if f" {words} " in f" {plain(each.astext())} "), None)
