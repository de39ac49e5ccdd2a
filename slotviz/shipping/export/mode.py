"""Measuring one mode, and writing its books and its weights."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
import zstandard
from numpy.typing import NDArray

from slotviz.analysis.scan import Scope
from slotviz.analysis.simulate import runs_on_kernel
from slotviz.analysis.stats import STATED_RTP_ROUNDING, agrees_with_stated
from slotviz.analysis.strategies import best_strategy, measure_on, offers_of, options_taken
from slotviz.analysis.totals import Estimate, unseen_win, work_a_round
from slotviz.analysis.workers import on_processes, spans
from slotviz.books.header import published_header_of
from slotviz.books.sdk_terms import sdk_events
from slotviz.engine.python.play import Engine
from slotviz.errors import SlotvizError
from slotviz.game.model import Game
from slotviz.game.prizes import Prize
from slotviz.shipping.export.census import RTP_MARGIN, Census, take_census
from slotviz.shipping.export.rare import Book, RarePrizes, account_for_prizes
from slotviz.shipping.export.steering import replay
from slotviz.shipping.export.tenths import TENTH, between_tenths
from slotviz.shipping.export.weighting import PrizeInBooks, Selection, TooFewBooks, select_books, weights_for

Progress = Callable[[str, float | None], AbstractContextManager[Callable[[float], None]]]
CLOSE_MARGIN = 2 * RTP_MARGIN  # a measurement with a wider margin cannot confirm a stated RTP
_BOOKS_A_TASK = 50  # a bonus is tens of kilobytes, and several tasks' books wait in memory
_BOOKS_THAT_SUFFICE = (
    100  # a prize that is expected in more books than these is within a tenth of its odds by itself
)
# In ordinary rounds, for each option. Options that this cannot tell apart differ by a few tenths of a point at most.
_WORK_TO_COMPARE_CHOICES = 20_000_000
_WORK_TO_COMPARE_ON_THE_PLAIN_ENGINE = 200_000


@dataclass(frozen=True)
class MeasuredMode:
    engine: Engine
    census: Census
    rare: RarePrizes

    @property
    def rtp(self) -> Estimate:
        """Returns the measured RTP. Its interval allows for the largest prize whose odds are not known in full."""
        totals = self.census.totals
        largest = max(map(self.most_paid_by, self.rare.never_came + self.rare.at_least), default=0)
        unseen = unseen_win(largest, 0, totals.rounds)
        return self.rare.rtp(totals.cost)._replace(unseen=unseen / totals.cost)

    def could_matter(self, prize: Prize) -> bool:
        """Tells whether a prize that never came would be the top win, or could take the RTP out of its interval."""
        totals = self.census.totals
        most = self.most_paid_by(prize)
        share_of_the_rtp = unseen_win(most, 0, totals.rounds) / totals.cost
        return most > totals.top_win or share_of_the_rtp > self.rare.rtp(totals.cost).margin

    def most_paid_by(self, prize: Prize) -> float:
        return float(min(prize.value, self.engine.cap or prize.value))


@dataclass(frozen=True)
class ExportedMode:
    name: str
    census: Census
    measured: Estimate
    rtp: float  # of the weighted books
    is_as_stated: bool  # rather than as measured
    top_win: float
    forced: list[str]  # the titles of the prizes whose books were forced
    at_least: list[str]  # and of those among them that may come more often than their weights say
    choices: list[str]  # the option that the books take at each of the game's offers


def _with_best_choices(game: Game, mode: str, scope: Scope, progress: Progress) -> Engine:
    """Returns the mode's engine. A book cannot ask the player, so it takes the choices that the RTP is stated for."""
    seed = scope.start.seed
    if not offers_of(game):
        return Engine(game, seed, mode)
    work = _WORK_TO_COMPARE_CHOICES if runs_on_kernel(game) else _WORK_TO_COMPARE_ON_THE_PLAIN_ENGINE
    rounds = scope.rounds or int(work / work_a_round(float(game.mode(mode).cost)))
    with progress(f"Comparing the choices of {mode}", None):
        measure = measure_on(game, seed, mode, range(rounds), scope.jobs, lambda message: None)
        return Engine(game, seed, mode, best_strategy(game, measure))


def measure_mode(game: Game, mode: str, books: int, scope: Scope, progress: Progress) -> MeasuredMode:
    engine = _with_best_choices(game, mode, scope, progress)
    with progress(f"Measuring {engine.mode_name}", scope.rounds) as show:
        census = take_census(engine, books, scope, show)
    with progress(f"Forcing the rare prizes of {engine.mode_name}", 1) as show:
        return MeasuredMode(engine, census, account_for_prizes(engine, census, show))


def write_mode(
    mode: MeasuredMode, books_file: Path, weights_file: Path, jobs: int, progress: Progress
) -> ExportedMode:
    engine = mode.engine
    census = mode.census
    name = engine.mode_name
    place = f"{engine.game.files[0]}: {census.books:,} books of the mode {name}"
    try:
        selection = select_books(census, mode.rare.books)
    except TooFewBooks as lack:
        raise SlotvizError(
            f"{place} have no room for every listed prize and size of win. Give --books at least {2 * lack.needed}."
        ) from None
    measured = mode.rtp
    stated = engine.game.stated_rtp(name)
    is_as_stated = bool(
        stated and measured.margin <= CLOSE_MARGIN and agrees_with_stated(measured.interval, stated)
    )
    wanted = float(stated) if stated and is_as_stated else measured.value
    rare_odds = {
        prize: odds for prize, odds in mode.rare.odds.items() if odds * census.books < _BOOKS_THAT_SUFFICE
    }
    with progress(f"Writing {name}", census.books) as show:
        prizes = _write_books(books_file, _BookWriter(engine, list(rare_odds)), selection, jobs, show)
    in_books = []
    for prize, found in prizes.items():
        ids, times = np.array(found).T
        in_books.append(PrizeInBooks(ids, times, rare_odds[prize]))
    cost = census.totals.cost
    rounds = selection.rounds
    weights = weights_for(rounds, mode.rare.class_shares, in_books, wanted * cost)
    rtp = float(np.average(rounds["win"], weights=weights)) / cost
    if abs(rtp - wanted) > STATED_RTP_ROUNDING:
        raise SlotvizError(
            f"{place} cannot be weighted to its RTP of {wanted:.2%}. "
            "Ask for more with --books, or play more with --rounds."
        )
    _write_weights(weights_file, rounds, weights)
    forced = list(dict.fromkeys(book.brings for book in selection.forced.values()))
    at_least = [prize.title for prize in mode.rare.at_least]
    top_win = float(rounds["win"].max())
    choices = options_taken(engine.game, engine.strategy)
    return ExportedMode(name, census, measured, rtp, is_as_stated, top_win, forced, at_least, choices)


class _Task(NamedTuple):
    ids: range
    numbers: list[int]  # of the rounds that they stand for
    forced: dict[int, Book]  # by id


@dataclass(frozen=True)
class _BookWriter:
    engine: Engine
    watched: list[Prize]

    def __call__(self, task: _Task) -> tuple[bytes, list[tuple[int, int, int]]]:
        """Returns the books' lines. Also returns each watched prize's place, a book that has it, and how often."""
        books = []
        found = []
        for book_id, number in zip(task.ids, task.numbers, strict=True):
            forced = task.forced.get(book_id)
            replayed = replay(self.engine, number, forced and forced.steer)
            played = replayed.round
            if played.payout % TENTH:
                raise between_tenths(self.engine.game, played)
            for place, prize in enumerate(self.watched):
                if times := replayed.times_of(prize):
                    found.append((place, book_id, times))
            books.append(
                {
                    "id": book_id,
                    "payoutMultiplier": int(played.payout * 100),
                    "events": sdk_events(played),
                    "slotviz": published_header_of(played, forced.brings if forced else ""),
                }
            )
        return msgspec.json.Encoder().encode_lines(books), found


def _write_books(
    path: Path, writer: _BookWriter, selection: Selection, jobs: int, show: Callable[[float], None]
) -> dict[Prize, list[tuple[int, int]]]:
    """Returns, for each watched prize, the books that have it and how often."""

    def task_for(ids: range) -> _Task:
        forced = {book_id: selection.forced[book_id] for book_id in ids if book_id in selection.forced}
        return _Task(ids, selection.rounds["round"][ids.start : ids.stop].tolist(), forced)

    prizes = defaultdict(list)
    tasks = map(task_for, spans(0, len(selection.rounds), _BOOKS_A_TASK))
    with (
        zstandard.ZstdCompressor().stream_writer(path.open("wb")) as file,
        closing(on_processes(writer, tasks, jobs)) as parts,
    ):
        for done, (lines, found) in enumerate(parts):
            file.write(lines)
            for place, book_id, times in found:
                prizes[writer.watched[place]].append((book_id, times))
            show(done * _BOOKS_A_TASK)
    return prizes


def _write_weights(path: Path, rounds: NDArray[Any], weights: NDArray[np.int64]) -> None:
    with path.open("w", encoding="ascii", newline="") as file:
        for book_id, (weight, win) in enumerate(zip(weights, rounds["win"], strict=True)):
            file.write(f"{book_id},{weight},{round(win * 100)}\n")
