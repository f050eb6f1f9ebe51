"""Sphinx extension: put the drawings that kernel.py made in place of a notebook's bitmaps."""

# Private hooks: `load_renderer` in MyST-NB, which otherwise takes a renderer from an entry point.

import re
from hashlib import sha256
from pathlib import Path
from typing import Any

import myst_nb.sphinx_
from bs4 import BeautifulSoup, Tag
from docutils import nodes
from myst_nb.core.render import MimeData, NbElementRenderer
from sphinx.application import Sphinx
from sphinx.util.osutil import relative_uri

PHONE = "(max-width: 576px)"


class Renderer(NbElementRenderer):  # type: ignore[misc]
    def render_mime_type(self, data: MimeData) -> list[nodes.Element]:
        drawings = data.output_metadata.get("drawings")
        if not drawings or data.mime_type not in ("image/png", "text/html"):
            return list(super().render_mime_type(data))
        alt = data.cell_metadata.get("mystnb", {}).get("image", {}).get("alt", "")
        is_slider = data.mime_type == "text/html"
        if not alt and not is_slider:  # a slider has a bitmap too, and one warning is enough
            self.logger.warning("figure has no alt text (mystnb: image: alt)", line=data.line)
        html = BeautifulSoup(data.string if is_slider else '<img alt="">', "html.parser")
        for image, (wide, narrow) in zip(html.find_all("img"), drawings, strict=False):
            words = f"{alt} {image['alt']}".strip()
            image.attrs |= self._keep(wide, "src") | {"alt": words, "loading": "lazy"}
            source = Tag(name="source", attrs=self._keep(narrow, "srcset") | {"media": PHONE})
            source.can_be_empty_element = True
            image.wrap(Tag(name="picture")).insert(0, source)
        return [nodes.raw("", f'<div class="drawing">{html}</div>', format="html")]

    def _keep(self, svg: str, attribute: str) -> dict[str, Any]:
        """Write a drawing into the site, and give the attributes that show it."""
        env = self.renderer.document.settings.env
        file = Path(env.app.outdir, "_images", f"{sha256(svg.encode()).hexdigest()[:16]}.svg")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(svg, "utf-8")
        # Exact in hundredths of an inch, so that the page does not move when the file arrives.
        points = re.findall(r'(width|height)="([\d.]+)pt"', svg[:400])
        size = {side: str(round(float(length) / 0.72)) for side, length in points}
        return size | {attribute: relative_uri(env.docname, f"_images/{file.name}")}


def setup(app: Sphinx) -> None:
    myst_nb.sphinx_.load_renderer = lambda name: Renderer
