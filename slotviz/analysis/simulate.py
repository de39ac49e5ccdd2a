"""A game's rounds as tables: by the kernel where it can, by the plain engine where it cannot."""

import importlib.util
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from slotviz.analysis.workers import in_background, on_processes, on_threads, spans
from slotviz.engine.numba.pack import pack
from slotviz.engine.numba.packing import Unsupported
from slotviz.engine.python.play import Engine
from slotviz.errors import SlotvizError, missing_extra
from slotviz.files.folders import cache_folder
from slotviz.game.model import Game
from slotviz.rounds.summary import ROW, WIN, SummaryTable, event_names, payer_names, summarise, table_of

Result = TypeVar("Result")

WORTH_COMPILING = 2000
PLAIN_BATCH = 1000
KERNEL_BATCH = 1 << 17
_COMPILING = "Compiling the fast kernel. This happens once, and takes under a minute."


def _names(game: Game) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return payer_names(game), event_names(game)


def plain_table(engine: Engine, numbers: range) -> SummaryTable:
    try:
        return table_of(
            ((number, summarise(engine.play(number))) for number in numbers), *_names(engine.game)
        )
    except OverflowError:
        rounds = f"rounds {numbers[0]} to {numbers[-1]}"
        raise SlotvizError(
            f"{engine.game.files[0]}: a win in {rounds} is too large to measure. Set max_win."
        ) from None


def kernel_tables(
    engine: Engine, packed: NDArray[Any], numbers: range, every_row: bool
) -> Iterator[SummaryTable]:
    from slotviz.engine.numba.play import new_state, play_rounds

    state = new_state(bool(engine.game.rules))
    start = numbers.start
    while start < numbers.stop:
        rows = np.empty(numbers.stop - start, ROW)
        wins = np.empty(2 * KERNEL_BATCH, WIN)
        reached, row_count, win_count = play_rounds(packed, state, start, numbers.stop, every_row, rows, wins)
        yield SummaryTable(
            reached - start, rows[:row_count], wins[:win_count], *_names(engine.game), first=start
        )
        start = reached
        if state["hand_over"][0]:
            yield plain_table(engine, range(start, start + 1))
            start += 1


@dataclass
class _PlainWork(Generic[Result]):
    engine: Engine
    digest: Callable[[SummaryTable], Result]

    def __call__(self, numbers: range) -> Result:
        return self.digest(plain_table(self.engine, numbers))


def simulate(
    engine: Engine,
    numbers: range,
    jobs: int,
    digest: Callable[[SummaryTable], Result],
    every_row: bool,
    tell: Callable[[str], None],
    may_end_early: bool = False,
) -> Generator[Result, None, None]:
    """Each table's digest, in round order. Without `every_row`, rounds where nothing happens may have no row."""
    packed = _packed(engine, tell) if len(numbers) > WORTH_COMPILING else None
    if packed is not None and not _is_compiled(engine):
        if may_end_early:
            numbers = yield from _while_compiling(engine, packed, numbers, digest, tell)
            if not numbers:
                return
        else:
            tell(_COMPILING)
    if packed is not None and not _load_kernel(engine, packed, tell):
        packed = None
    if packed is None:
        yield from on_processes(
            _PlainWork(engine, digest), spans(numbers.start, len(numbers), PLAIN_BATCH), jobs
        )
        return

    def work(batch: range) -> list[Result]:
        return [digest(table) for table in kernel_tables(engine, packed, batch, every_row)]

    with closing(on_threads(work, spans(numbers.start, len(numbers), KERNEL_BATCH), jobs)) as batches:
        for results in batches:
            yield from results


def _packed(engine: Engine, tell: Callable[[str], None]) -> NDArray[Any] | None:
    if importlib.util.find_spec("numba") is None:
        tell(f"Using the plain engine. {missing_extra('Going hundreds of times faster', 'fast')}")
        return None
    try:
        packed = pack(engine.game, engine.seed, engine.mode_name, engine.strategy)
        importlib.import_module("slotviz.engine.numba.jit")
    except Unsupported as cause:
        tell(f"Using the plain engine: the fast kernel does not cover {cause}.")
        return None
    except ImportError as cause:
        tell(f"Using the plain engine: Numba does not load ({cause}). Install it again to go faster.")
        return None
    return packed


def runs_on_kernel(game: Game) -> bool:
    """Whether every mode does. The plain engine is hundreds of times slower, so it is given fewer rounds."""
    return all(_packed(Engine(game, mode=mode), lambda message: None) is not None for mode in game.all_modes)


def _is_compiled(engine: Engine) -> bool:
    from slotviz.engine.numba.jit import check_cache

    return check_cache(bool(engine.game.rules))


def _load_kernel(
    engine: Engine, packed: NDArray[Any], tell: Callable[[str], None] = lambda message: None
) -> bool:
    """Compiles it, if need be. Returns whether it runs."""
    from slotviz.engine.numba.jit import seal_cache
    from slotviz.engine.numba.play import new_state, play_rounds

    for _ in range(2):  # if it cannot be saved it is still compiled, so the second try works
        try:
            state = new_state(bool(engine.game.rules))
            play_rounds(packed, state, 0, 1, False, np.empty(1, ROW), np.empty(2 * KERNEL_BATCH, WIN))
        except OSError as error:
            tell(f"The fast kernel cannot be kept in {cache_folder()} ({error.strerror}).")
        else:
            seal_cache()
            return True
    return False


def _while_compiling(
    engine: Engine,
    packed: NDArray[Any],
    numbers: range,
    digest: Callable[[SummaryTable], Result],
    tell: Callable[[str], None],
) -> Generator[Result, None, range]:
    """Plays with the plain engine until another process has compiled the kernel. Returns the rounds left."""
    yield digest(plain_table(engine, numbers[:PLAIN_BATCH]))  # these often hold the answer
    numbers = numbers[PLAIN_BATCH:]
    tell(f"{_COMPILING} The search goes on meanwhile.")
    with in_background(_load_kernel, engine, packed) as compiler:
        while numbers and compiler.is_alive():
            yield digest(plain_table(engine, numbers[:PLAIN_BATCH]))
            numbers = numbers[PLAIN_BATCH:]
    _is_compiled(engine)  # this clears away what a compiler left half done
    return numbers
