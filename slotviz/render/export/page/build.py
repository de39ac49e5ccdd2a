"""From clips to the file."""

import base64
import hashlib
import itertools
import json
import re
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from string import Template
from typing import Any, Literal, NamedTuple

from slotviz import limits
from slotviz.files.atomic import write_file
from slotviz.files.folders import ASSETS
from slotviz.files.markup import Html
from slotviz.game.board import Cell
from slotviz.game.model import Game
from slotviz.help_text.paytable import Units, symbol_cards
from slotviz.help_text.rules import rules_of
from slotviz.help_text.sheet import diagram, facts_of
from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.clip import SPEEDS, Clip
from slotviz.render.export.page.dock import dock_of
from slotviz.render.export.page.reels import Recorder, moments_of, reel_of, settled_at, started_at, stills_of
from slotviz.render.export.page.store import PageStore, css, too_large
from slotviz.render.paytable import draw_symbol
from slotviz.render.shapes import Size, blank
from slotviz.render.soundtrack import MUSIC_LEVEL, cue_samples, music_of, samples_of
from slotviz.render.stage.draw import Stage, layout_of
from slotviz.rounds.summary import spelled
from slotviz.theme.media import Sound
from slotviz.timeline.pairing import titles_of
from slotviz.timeline.show import Cast
from slotviz.timeline.step import Step
from slotviz.timeline.steps.choice import OfferChoiceStep
from slotviz.timeline.timeline import Timeline

Kind = Literal["round", "stops", "demo", "chosen demo"]
PAGE_SIZE = (1280, 720)
PAGE_FPS = 30
_ICON = 168  # pixels, for a symbol in the paytable
_LONGEST_ROUND = 32_000  # seconds, since a call holds 16-bit numbers


class Chapter(NamedTuple):
    """One round, or one stop of a playlist."""

    clip: Clip
    paytable: Game | None = None
    with_rules: bool = True  # books bring their pays and lines, but not their rules
    opens: float | None = None  # paused at this moment
    # The rest is of a demo. A plain Spin deals it, unless this names a mode. With None, only a choice leads to it.
    dealt_by: str | None = ""
    options: tuple[
        str, ...
    ] = ()  # that the player chooses from. The chapters of those not drawn follow this one.


def export_page(
    path: Path, chapters: Iterable[Chapter], kind: Kind, size: Size = PAGE_SIZE, fps: int | None = None
) -> Generator[float, None, None]:
    """Yields its progress, from 0 to 1."""
    page = _Page(kind, size)
    planned = list(_planned(chapters, fps or PAGE_FPS))
    frames = 2 * sum(len(moments) for _, sides in planned for moments in sides)
    done = 0
    for chapter, _ in planned:
        page.keep_stills(chapter)
        yield 0
    for chapter, sides in planned:
        for _frame in page.add(chapter, sides):
            done += 1
            yield done / frames
    write_file(path, page.html(planned[0][0].clip))


def _openings(chapter: Chapter) -> list[float | None]:
    """Returns the moment at which each side stands when the page opens, if it opens paused."""
    if chapter.opens is None:
        return [None for _ in chapter.clip.sides]
    return [*chapter.clip.times_paired_with(chapter.opens)]


def _planned(chapters: Iterable[Chapter], fps: int) -> Iterator[tuple[Chapter, list[dict[int, float]]]]:
    """Yields each chapter with the moments to draw of each of its sides."""
    frames = 0.0
    for number, chapter in enumerate(chapters, 1):
        sides = chapter.clip.sides
        frames += sum(side.length for side in sides) * fps
        if frames > limits.PAGE_FRAMES or max(side.end for side in sides) > _LONGEST_ROUND:
            raise too_large(f"it passes the limit of {limits.PAGE_FRAMES:,} frames in round or stop {number}")
        yield (
            chapter,
            [moments_of(side, fps, opens) for side, opens in zip(sides, _openings(chapter), strict=True)],
        )


class _Page:
    def __init__(self, kind: Kind, size: Size) -> None:
        self.kind = kind
        self.is_demo = kind in ("demo", "chosen demo")
        self.store = PageStore()
        self.sizes = {"wide": (max(size), min(size)), "tall": (min(size), max(size))}
        self.stages = defaultdict[tuple[str, int], Stage](Stage)  # by layout and side
        self.chapters: list[dict[str, Any]] = []
        self.paytables: list[list[dict[str, Any]]] = []
        self.first_mode = ""
        self.music: dict[Sound | None, int | None] = {None: None}

    def keep_stills(self, chapter: Chapter) -> None:
        """Stores the pictures of settled moments first, so that they get the better quality."""
        for number, (clip, opens) in enumerate(zip(chapter.clip.sides, _openings(chapter), strict=True)):
            for name, size in self.sizes.items():
                for t in stills_of(clip, opens):
                    canvas = Recorder(self.store, fleeting=False)
                    self.stages[name, number].paint(canvas, size, clip.timeline, t, clip.setting, clip.view)

    def reels(
        self, clip: Clip, moments: dict[int, float], side: int
    ) -> Generator[None, None, dict[str, Any]]:
        reels = {}
        for name, size in self.sizes.items():
            reels[name] = yield from reel_of(clip, moments, size, self.stages[name, side], self.store)
        return reels

    def beside(self, chapter: Chapter, moments: dict[int, float]) -> Generator[None, None, dict[str, Any]]:
        """Returns the right side of a pair."""
        _, clip = chapter.clip.sides
        _, opens = _openings(chapter)
        return {
            "titles": titles_of(chapter.clip.timeline, clip.timeline),
            "steps": [_times_of(clip.timeline.steps[index]) for index in clip.steps],
            "end": settled_at(clip.end),
            "opens": None if opens is None else settled_at(opens),
            "reels": (yield from self.reels(clip, moments, 1)),
        }

    def add(self, chapter: Chapter, sides: list[dict[int, float]]) -> Iterator[None]:
        clip = chapter.clip
        timeline = clip.timeline
        played = timeline.round
        say = timeline.cast.say
        reels = yield from self.reels(clip, sides[0], 0)
        beside = (yield from self.beside(chapter, sides[1])) if clip.beside else None
        in_turbo = Timeline(played, timeline.given_theme, timeline.cast.viewing._replace(turbo=True))
        cues = {
            cue: cue_samples(cue, timeline.theme)
            for cue in timeline.cues
            if clip.start <= cue.time < clip.end
        }
        name = str(len(self.chapters) + 1 if self.kind == "stops" else played.id)
        if chapter.dealt_by is None:
            name = f"{name}-{spelled(played.choices[0])}"
        if self.chapters and self.is_demo and played.mode != self.first_mode:
            name = f"{played.mode}-{name}"
        self.first_mode = self.first_mode or played.mode
        self.chapters.append(
            {
                "dealtBy": chapter.dealt_by,
                "choice": self.choice(chapter) if chapter.options else None,
                "name": name,
                "title": f"{name}. {clip.setting.heading}" if self.kind == "stops" else name,
                "steps": [self.step(timeline.steps[index], in_turbo.steps[index]) for index in clip.steps],
                "end": settled_at(clip.end),
                "opens": None if chapter.opens is None else settled_at(chapter.opens),
                "cost": float(played.cost * say.bet),
                "payout": float(played.payout * say.bet),
                "cues": [
                    (started_at(cue.time), self.store.sound(other))
                    for cue, other in cues.items()
                    if len(other)
                ],
                "reels": reels,
                "beside": beside,
                "paytable": chapter.paytable
                and self.paytable(chapter.paytable, chapter.with_rules, timeline.cast),
            }
        )

    def choice(self, chapter: Chapter) -> dict[str, Any]:
        """Returns the moment at which the chapter waits for the player, and the chapter that each option leads to."""
        clip = chapter.clip
        offer = next(step for step in clip.timeline.steps if isinstance(step, OfferChoiceStep))
        here = len(self.chapters)
        others = itertools.count(here + 1)
        options = [
            {
                "title": offer.say.title(title),
                "chapter": here if title == offer.event.chosen else next(others),
            }
            for title in chapter.options
        ]
        layouts = {name: layout_of(size, clip.timeline, clip.setting) for name, size in self.sizes.items()}
        boxes = {name: list(map(list, layout.pick_boxes(len(options)))) for name, layout in layouts.items()}
        return {"time": settled_at(offer.start + offer.opens) - 1, "options": options, "boxes": boxes}

    def step(self, step: Step[Any], in_turbo: Step[Any]) -> dict[str, Any]:
        words = step.words
        badge = step.say.badge
        music = music_of(step.theme, step.after.in_feature)
        if music and music not in self.music:
            self.music[music] = self.store.sound(samples_of(music))
        why = [
            {
                "heading": reason.heading,
                "lines": reason.lines,
                "amount": "" if reason.amount is None else badge(reason.amount),
                "colour": css(reason.colour) if reason.colour else "",
            }
            for reason in words.reasons
        ]
        return {
            "index": step.index,
            **_times_of(step),
            "turbo": round(step.duration / in_turbo.duration, 3),
            "title": words.title,
            "caption": words.caption,
            "amount": badge(words.amount) if words.amount else "",
            "why": why,
            "gain": float(step.gain),
            "lands": step.kind == "reveal",
            "music": self.music[music],
        }

    def icon(self, symbol: str, cast: Cast) -> int:
        picture = blank((_ICON, _ICON))
        draw_symbol(SurfaceCanvas(picture), Cell(symbol), cast, (_ICON / 2, _ICON / 2), _ICON)
        return self.store.texture(picture)

    def paytable(self, game: Game, with_rules: bool, cast: Cast) -> int:
        say = cast.say
        units = Units(game, "currency" if say.in_money else game.sheet.unit or "bets", say, cast.game)
        symbols = [
            {"title": row.title, "texture": self.icon(row.symbol, cast), "pays": row.pays}
            for row in symbol_cards(units)
        ]
        lines = [
            {"title": str(n), "diagram": diagram(line, game.heights)} for n, line in enumerate(game.lines, 1)
        ]
        sections: list[tuple[str, list[str], list[Any]]] = [
            ("", [units.legend], symbols),
            *(
                (heading, paragraphs, [])
                for heading, paragraphs in (rules_of(units) if with_rules else {}).items()
            ),
            (say("paytable.lines"), [], lines),
            (say("sheet.title"), [f"{name}: {value}" for name, value in facts_of(units)], []),
        ]
        table = [
            {"heading": heading, "paragraphs": texts, "cards": cards}
            for heading, texts, cards in sections
            if texts or cards
        ]
        if table not in self.paytables:
            self.paytables.append(table)
        return self.paytables.index(table)

    def html(self, first: Clip) -> str:
        cast = first.timeline.cast
        say = cast.say
        store = self.store
        key = "stop" if self.kind == "stops" else "round"
        dock = dock_of(first, store) if self.is_demo else None
        book = {
            "format": 1,
            "key": key,
            "chapters": self.chapters,
            "textures": store.textures,
            "sounds": store.sounds,
            "colours": list(map(css, store.colours)),
            "paytables": self.paytables,
            "demo": dock,
            "speeds": [(speed, say("unit.badge", bets=say.plain(Fraction(str(speed))))) for speed in SPEEDS],
            "musicLevel": MUSIC_LEVEL,
            "moreKeys": [
                (say("page.spins"), "↑ ↓"),
                (say("page.wins"), "J, H"),
                (say("page.ends"), "Home, End"),
                (say("page.frames"), ", ."),
            ],
            "old": say("page.old"),
        }
        template = Template(_asset("page.html"))
        spun = sum(chapter["dealtBy"] == "" for chapter in self.chapters)
        notices = {"demo": say("page.stored", n=spun), "chosen demo": say("page.chosen")}
        notice = notices.get(self.kind) or say("page.play_money")
        words = {
            "language": say.code.replace("_", "-"),
            "title": cast.game.title,
            "chapter_kind": say(f"page.{key}"),
            "notice": notice,
        }
        keys = (
            name for name in template.get_identifiers() if name.startswith(("page_", "bar_", "paytable_"))
        )
        words |= {name: say(name.replace("_", ".", 1)) for name in keys}
        code = {"style": _asset("page.css"), "script": _script()}
        return template.substitute(
            {name: Html.escape(text) for name, text in words.items()},
            **code,
            **{f"{name}_hash": _hash_of(text) for name, text in code.items()},
            book=json.dumps(book, separators=(",", ":")).replace("<", "\\u003c"),
            bytes=base64.b64encode(store.data).decode(),
        )


def _times_of(step: Step[Any]) -> dict[str, Any]:
    return {"start": started_at(step.start), "rests": [settled_at(step.start + rest) for rest in step.rests]}


def _asset(name: str) -> str:
    return (ASSETS / "page" / name).read_text(encoding="utf-8")


def _script() -> str:
    """Returns the page's modules as one. Each import gives way to the module that it names."""
    return re.sub(
        r'^import [^;]* from "\./(\w+\.js)";$', lambda line: _asset(line[1]), _asset("player.js"), flags=re.M
    )


def _hash_of(code: str) -> str:
    """The page's policy lets nothing else run, and nothing be fetched."""
    return f"sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}"
