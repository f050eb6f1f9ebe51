"""The PDFs and photographs that came with a notebook, as pictures for a page.

They are drawn here, so that the marker's browser opens no file of a student's.
"""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

import pillow_heif
import pypdfium2
from PIL import Image, ImageOps

from homework.course.folder import write

LONGER_SIDE = 1800  # pixels: enough for handwriting
MOST_PAGES = 40
FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "TIFF", "BMP", "HEIF")

pillow_heif.register_heif_opener()  # the format of many phones


@dataclass
class Scan:
    path: Path
    pages: list[str] = field(default_factory=list)  # as data: addresses
    is_whole: bool = False


def linked_file(address: str, files: list[Path]) -> Path | None:
    """The one file that a link means, though a platform may have added to its name."""
    if re.match(r"(?i)https?:", address):
        return None

    def plain(name: str) -> str:
        return re.sub(r"[\s_+]+", "_", name).casefold()

    wanted = Path(plain(re.split(r"[/\\:]", unquote(address))[-1]))
    renamed = rf"(.*[_-])?{re.escape(wanted.stem)}(-\d+|_\(\d+\))?{re.escape(wanted.suffix)}"
    found = [path for path in files if plain(path.name) == wanted.name]
    found = found or [path for path in files if re.fullmatch(renamed, plain(path.name))]
    return found[0] if len(found) == 1 else None


def cached_scan(path: Path, cache: Path) -> Scan:
    """Draw a file only once, because most commands write every feedback page again."""
    kept = _place(path, cache)
    if kept.exists():
        return Scan(path, *json.loads(kept.read_bytes()))
    scan = read_scan(path)
    write(kept, json.dumps([scan.pages, scan.is_whole]))
    return scan


def prune_scans(cache: Path, files: Iterable[Path]) -> None:
    """Delete the pictures of all but these files."""
    for stale in set(cache.glob("*.json")) - {_place(path, cache) for path in files}:
        stale.unlink()


def _place(path: Path, cache: Path) -> Path:
    return cache / f"{sha256(path.suffix.encode() + path.read_bytes()).hexdigest()}.json"


def read_scan(path: Path) -> Scan:
    """As many pages of a file as can be drawn, which may be none."""
    scan = Scan(path)
    try:
        if path.suffix.lower() == ".pdf":
            with closing(pypdfium2.PdfDocument(path)) as document:
                for index in range(min(len(document), MOST_PAGES)):
                    page = document[index]
                    drawn = page.render(scale=LONGER_SIDE / max(page.get_size()))
                    scan.pages.append(_address(drawn.to_pil()))
                scan.is_whole = len(document) <= MOST_PAGES
        else:
            with Image.open(path, formats=FORMATS) as photograph:
                photograph.thumbnail((LONGER_SIDE, LONGER_SIDE))
                scan.pages.append(_address(ImageOps.exif_transpose(photograph)))
                scan.is_whole = (
                    photograph.format != "TIFF" or getattr(photograph, "n_frames", 1) == 1
                )
    except Exception:  # a damaged file can raise anything, and the page says that it is not whole
        scan.is_whole = False
    return scan


def _address(picture: Image.Image) -> str:
    paper = Image.new("RGBA", picture.size, "white")
    paper.alpha_composite(picture.convert("RGBA"))
    paper.convert("RGB").save(content := BytesIO(), "JPEG", quality=80)
    return f"data:image/jpeg;base64,{b64encode(content.getvalue()).decode()}"
