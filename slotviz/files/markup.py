"""Documents for people, in HTML or Markdown. Whatever text goes in stays text."""

import base64
import html
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from xml.etree.ElementTree import Element, tostring

_STYLE = """
body{font:16px/1.5 system-ui,sans-serif;max-width:62rem;margin:2rem auto;padding:0 1rem;color:#1c2030}
h1{margin-bottom:.3rem}h2{margin-top:2rem;border-bottom:2px solid #e0a52e}
table{border-collapse:collapse;margin:1rem 0}td,th{border:1px solid #d0d4e0;padding:.3rem .7rem;text-align:left}
td{overflow-wrap:break-word;max-width:34rem}summary{cursor:pointer;padding:.4rem 0}
h1,h2,h3,p,li{overflow-wrap:anywhere}ul{padding-left:1.2rem}
th{background:#f1f3f9}pre{background:#f1f3f9;padding:.6rem;white-space:pre-wrap;overflow-wrap:anywhere}
.notice{background:#fff3d0;border-left:5px solid #e0a52e;padding:.6rem 1rem;font-weight:600}
.row{display:flex;flex-wrap:wrap;gap:.8rem}figure{margin:0}.pictures figure{flex:1 1 14rem;max-width:44rem}
img{width:100%}figcaption{font-size:.85rem;color:#555c70}figure pre{line-height:1.05;margin:0}
.wide{overflow-x:auto}.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr));gap:1.2rem}
.cards h3{margin:.2rem 0 0}.cards p{margin:.2rem 0}.cards pre{font-size:.75rem;max-height:4.5rem;overflow:auto}
"""
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(text: object) -> str:
    return _CONTROL.sub("\ufffd", str(text))


def _data_url(image: bytes) -> str:
    kind = {b"\x89PNG": "png", b"RIFF": "webp"}.get(image[:4], "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"


class Html:
    def __init__(self, title: str, language: str = "en") -> None:
        self.parts = [
            f'<!doctype html>\n<html lang="{self.escape(language.replace("_", "-"))}"><meta charset="utf-8">',
            self._tag("title", title),
            f"<style>{_STYLE}</style>",
            '<meta name="viewport" content="width=device-width,initial-scale=1">',
        ]
        self.heading(title, 1)

    @staticmethod
    def escape(text: object) -> str:
        return html.escape(printable(text))

    def _tag(self, name: str, text: object, attributes: str = "") -> str:
        return f"<{name}{attributes}>{self.escape(text)}</{name}>"

    def heading(self, text: str, level: int = 2) -> None:
        self.parts.append(self._tag(f"h{level}", text))

    def paragraph(self, text: str) -> None:
        self.parts.append(self._tag("p", text))

    def notice(self, text: str) -> None:
        self.parts.append(self._tag("p", text, ' class="notice"'))

    def items(self, lines: Iterable[str]) -> None:
        if items := "".join(self._tag("li", line) for line in lines):
            self.parts.append(f"<ul>{items}</ul>")

    def code(self, text: str) -> None:
        self.parts.append(self._tag("pre", text))

    def table(self, head: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
        lines = ["".join(self._tag("th", cell) for cell in head)]
        for row in rows:
            lines.append("".join(self._tag("td", cell) for cell in row))
        body = "\n".join(f"<tr>{line}</tr>" for line in lines)
        self.parts.append(f'<div class="wide"><table>{body}</table></div>')

    @contextmanager
    def folded(self, title: str, is_open: bool = False) -> Iterator[None]:
        self.parts.append(f"<details{' open' if is_open else ''}>{self._tag('summary', title)}")
        yield
        self.parts.append("</details>")

    def folded_table(self, title: str, head: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
        with self.folded(title):
            self.table(head, rows)

    @contextmanager
    def group(self, kind: str = "") -> Iterator[None]:
        """Keeps what is added together. The groups within one of the kind `cards` stand side by side."""
        self.parts.append(f'<div class="{kind}">')
        yield
        self.parts.append("</div>")

    def picture(self, image: bytes, description: str) -> None:
        self.parts.append(f'<img alt="{self.escape(description)}" src="{_data_url(image)}">')

    def drawing(self, svg: Element) -> None:
        self.parts.append(f'<div class="wide">{printable(tostring(svg, "unicode"))}</div>')

    def diagrams(self, drawings: dict[str, str]) -> None:
        figures = (
            f"<figure>{self._tag('figcaption', name)}{self._tag('pre', art)}</figure>"
            for name, art in drawings.items()
        )
        self.parts.append(f'<div class="row">{"".join(figures)}</div>')

    def pictures(self, images: dict[str, bytes]) -> None:
        """Each a PNG or a JPEG."""
        figures = (
            f'<figure><img alt="{self.escape(name)}" src="{_data_url(image)}">'
            f"{self._tag('figcaption', name)}</figure>"
            for name, image in images.items()
        )
        self.parts.append(f'<div class="row pictures">{"".join(figures)}</div>')

    def __str__(self) -> str:
        return "\n".join(self.parts) + "\n</html>\n"


class Markdown:
    def __init__(self, title: str) -> None:
        self.parts: list[str] = []
        self.heading(title, 1)

    @staticmethod
    def escape(text: object) -> str:
        line = html.escape(" ".join(printable(text).split()), quote=False)
        return re.sub(r"[\\`*_\[\]|#~$]|:(?=//)|^[-+=]", lambda m: "\\" + m[0], line)

    def heading(self, text: str, level: int = 2) -> None:
        self.parts.append(f"{'#' * level} {self.escape(text)}")

    def paragraph(self, text: str) -> None:
        self.parts.append(self.escape(text))

    def notice(self, text: str) -> None:
        self.parts.append(f"> **{self.escape(text)}**")

    def table(self, head: Sequence[object], rows: Sequence[Sequence[object]]) -> None:
        lines = [f"| {' | '.join(map(self.escape, row))} |" for row in [head, *rows]]
        self.parts.append("\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]]))

    def diagrams(self, drawings: dict[str, str]) -> None:
        for name, art in drawings.items():
            self.parts += [self.escape(name), "\n".join(f"    {line}" for line in art.split("\n"))]

    def __str__(self) -> str:
        return "\n\n".join(self.parts) + "\n"
