"""Any source's rounds in bulk, in order."""

import dataclasses
import hashlib
import json
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, TypeVar

import numpy as np

from slotviz.analysis.simulate import simulate
from slotviz.analysis.skim import Skimmer
from slotviz.analysis.workers import cores, on_processes, spans
from slotviz.books.files.index import Block
from slotviz.books.reader import Reader
from slotviz.engine.force import Force
from slotviz.engine.python.play import LAST_ROUND, Engine
from slotviz.errors import SlotvizError
from slotviz.rounds.round import Round, as_id
from slotviz.rounds.summary import EVENT_NAMES, ROW, WIN, Summary, SummaryTable, summarise, table_of
from slotviz.sources import Address, GameSource, Source
from slotviz.sources.books import BookSource
from slotviz.sources.mode_books import ModeBooks
from slotviz.startup import uncollected

Result = TypeVar("Result")
Loaded = Round | tuple[int | str, str]  # a round, or the id of a broken one and what is wrong
_SUMMARY_VERSION = 6  # raise it when a summary changes, so that cached ones are made again


@dataclass(frozen=True)
class Scope:
    """Which rounds to go through. No `rounds` means every book, or the command's usual number of a game."""

    start: Address = field(default_factory=Address)
    rounds: int | None = None
    jobs: int = field(default_factory=cores)
    tell: Callable[[str], None] = lambda message: None
    may_end_early: bool = False  # then it does not wait for the kernel's compiler

    def or_else(self, source: Source, usual: int) -> "Scope":
        if self.rounds is None and isinstance(source, GameSource):
            return dataclasses.replace(self, rounds=usual)
        return self


def _numbers(source: GameSource, scope: Scope) -> range:
    first = source.number(scope.start)
    if first + (scope.rounds or 0) > LAST_ROUND:
        raise SlotvizError(f"Rounds end at {LAST_ROUND}. Start earlier, or ask for fewer.")
    return range(first, first + (scope.rounds or 0))


def _block_parts(mode_books: ModeBooks, scope: Scope) -> Iterator[tuple[Block, slice]]:
    first = mode_books.place_of(scope.start.round)
    seen = 0
    for block in mode_books.index.blocks():
        stop = len(block.ids) if scope.rounds is None else min(len(block.ids), first + scope.rounds - seen)
        if stop <= 0:
            return
        if first - seen < stop:
            yield block, slice(max(0, first - seen), stop)
        seen += len(block.ids)


@dataclass(frozen=True)
class BookLoader:
    reader: Reader

    def __call__(self, task: tuple[Block, slice]) -> Iterator[Loaded]:
        for entry in task[0].entries()[task[1]]:
            try:
                yield self.reader.read(entry)
            except SlotvizError as error:
                yield as_id(entry.id), str(error)


@dataclass(frozen=True)
class GameLoader:
    engine: Engine
    force: Force

    def __call__(self, task: range) -> Iterator[Loaded]:
        return (self.engine.play(number, self.force) for number in task)


def round_batches(source: Source, scope: Scope) -> tuple[Callable[[Any], Iterator[Loaded]], Iterable[Any]]:
    """Tasks for other processes, and the function that turns one into rounds."""
    if isinstance(source, GameSource):
        numbers = _numbers(source, scope)
        return GameLoader(source.engine(scope.start), scope.start.force), spans(
            numbers.start, len(numbers), 250
        )
    assert isinstance(source, BookSource)
    mode_books = source.books_of(scope.start)
    return BookLoader(mode_books.reader), (
        (mode_books.index.filled(block), part) for block, part in _block_parts(mode_books, scope)
    )


def scan(
    source: Source,
    scope: Scope,
    digest: Callable[[SummaryTable], Result],
    every_row: bool,
    weighted: bool = False,
) -> Generator[Result, None, None]:
    """The digest of each table of summaries."""
    if isinstance(source, GameSource):
        yield from simulate(
            source.engine(scope.start),
            _numbers(source, scope),
            scope.jobs,
            digest,
            every_row,
            scope.tell,
            scope.may_end_early,
        )
        return
    assert isinstance(source, BookSource)
    mode_books = source.books_of(scope.start)
    weights = mode_books.weights if weighted else None
    claimed = np.zeros(len(weights.ids) if weights else 0, bool)
    with closing(_book_tables(mode_books, scope)) as tables:
        for table in tables:
            if weights and table.ids:
                table.weights = weights.claim(
                    [table.ids[row] for row in table.rows["round"].tolist()], claimed
                )
            for problem in table.problems:
                scope.tell(problem)
            if table.crowded_out:
                scope.tell(f"Too many event types to search. Left out: {', '.join(table.crowded_out)}")
            yield digest(table)
    if mode_books.index.problem and not weighted:  # a weighted figure's report tells of it
        scope.tell(mode_books.index.problem)


@dataclass
class _Summariser:
    reader: Reader
    skimmer: Skimmer | None = None

    def __getstate__(self) -> dict[str, Reader]:
        return {"reader": self.reader}  # each process makes a skimmer of its own

    def summaries(self, block: Block, problems: list[str]) -> Iterator[tuple[int, Summary]]:
        self.skimmer = self.skimmer or Skimmer(self.reader)
        for number, entry in enumerate(block.entries()):
            if skimmed := self.skimmer.summary(entry.json):
                yield number, skimmed
                continue
            try:
                played = self.reader.read(entry)
            except SlotvizError as error:
                problems.append(str(error))
            else:
                if played.fault:
                    problems.append(played.fault_report)
                yield number, summarise(played)

    def __call__(self, task: tuple[Block, slice]) -> tuple[Block, slice, bytes]:
        block, part = task
        problems: list[str] = []
        with uncollected():
            table = table_of(self.summaries(block, problems))
        head = json.dumps(
            [len(table.rows), table.symbols, table.events, problems, table.crowded_out]
        ).encode()
        return block._replace(packed=b""), part, head + b"\n" + table.rows.tobytes() + table.wins.tobytes()


def _unpacked(block: Block, part: slice, note: bytes) -> SummaryTable:
    head, _, body = note.partition(b"\n")
    count, symbols, events, problems, crowded_out = json.loads(head)
    rows = np.frombuffer(body, ROW, count)
    wins = np.frombuffer(body, WIN, offset=count * ROW.itemsize)
    first, stop = np.searchsorted(rows["round"], [part.start, part.stop])
    if stop - first < count:
        rows = rows[first:stop]
        wins = wins[(wins["row"] >= first) & (wins["row"] < stop)]
        wins["row"] -= first
    return SummaryTable(
        len(rows),
        rows,
        wins,
        tuple(symbols),
        tuple(events),
        block.ids,
        problems=problems,
        crowded_out=tuple(crowded_out),
    )


def _book_tables(mode_books: ModeBooks, scope: Scope) -> Generator[SummaryTable, None, None]:
    """Summaries are kept in the index, so that a second search reads no book. An adapter's are not kept."""
    reader = mode_books.reader
    index = mode_books.index
    key = hashlib.sha256(
        repr((_SUMMARY_VERSION, EVENT_NAMES, reader.dialect, reader.mapping, reader.infers)).encode()
    ).hexdigest()[:16]
    parts = _block_parts(mode_books, scope)
    for block, part in parts:
        if not reader.parse.adapter and (note := index.recall(key, block.number)):
            yield _unpacked(block, part, note)
            continue
        rest = ((index.filled(later), span) for later, span in chain([(block, part)], parts))
        with closing(on_processes(_Summariser(reader), rest, scope.jobs)) as results:
            for done, span, note in results:
                if not reader.parse.adapter:
                    index.remember(key, done.number, note)
                yield _unpacked(done, span, note)
