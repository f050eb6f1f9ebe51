"""Read the table of terms, whose form is described at the top of chapters/terms.txt."""

import re
import unicodedata
from dataclasses import dataclass, field


class TermError(ValueError):
    """A line of the table that cannot be read, or that leads nowhere."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Entry:
    """A line of the table. It has a `label`, and perhaps `words` within that, or else a `see`."""

    line: int
    term: str
    label: str = ""
    words: str = ""
    see: str = ""
    other_names: list[str] = field(default_factory=list)
    subentries: list["Entry"] = field(default_factory=list)


def plain(text: str) -> str:
    """The words of a text, without case, accents or punctuation: how terms match and sort."""
    letters = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W_]+", letters))


def read_table(text: str) -> list[Entry]:
    """The main entries in alphabetical order. Each knows the terms that say to see it."""
    entries: list[Entry] = []
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        entry, siblings = _read_line(number, line), entries
        if line[0].isspace():
            if not entries or entries[-1].see or entry.see:
                raise TermError(number, "a subentry needs a place, and so does its main entry")
            siblings = entries[-1].subentries
        if any(plain(other.term) == plain(entry.term) for other in siblings):
            raise TermError(number, f"'{entry.term}' is listed twice")
        siblings.append(entry)

    placed = {entry.term: entry for entry in entries if not entry.see}
    for entry in entries:
        entry.subentries.sort(key=lambda subentry: plain(subentry.term))
        if entry.see:
            if entry.see not in placed:
                raise TermError(entry.line, f"'{entry.see}' is not a main entry with a place")
            placed[entry.see].other_names += [entry.term, *entry.other_names]
    return sorted(entries, key=lambda entry: plain(entry.term))


def _read_line(number: int, line: str) -> Entry:
    columns = [column.strip() for column in line.replace("'", "’").split("|")]
    if len(columns) not in (2, 3) or not all(map(plain, columns)):
        raise TermError(number, "expected `term | place` or `term | place | other names`")
    term, place, *others = columns
    names = [name.strip() for name in "".join(others).split(";") if name.strip()]
    if place.startswith("see "):
        return Entry(number, term, see=place.removeprefix("see ").strip(), other_names=names)
    label, _, words = place.partition("/")
    return Entry(number, term, label.strip(), words.strip(), other_names=names)
