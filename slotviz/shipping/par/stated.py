"""The tables of a PAR sheet that are read from the game file, and so are exact."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from slotviz.files.workbook import PER_CENT, Column, Table, Value
from slotviz.game.format import Weighted
from slotviz.game.model import Game, Strips
from slotviz.help_text.paytable import Units
from slotviz.help_text.program import Teller
from slotviz.language.translator import Translator
from slotviz.rounds.game_info import info_of

_EXACT = "Read from the game file. Nothing here is simulated."


def game_table(game: Game, seed: int) -> Table:
    rows: list[tuple[Value, Value]] = [
        ("Title", game.title),
        ("Game id", game.sheet.game_id or game.id),
        ("File", game.files[0].name),
        ("Fingerprint", game.fingerprint),
        ("Grid", game.grid_in_words),
        ("Pays", f"{len(game.lines)} lines" if game.lines else game.pays),
        ("Tumbles", "yes" if game.tumble else "no"),
        ("Simulated sheets", f"Those whose first line says so, from round 0 of seed {seed}"),
        ("Exact sheets", "All the others"),
        ("Amounts", "In bets. An RTP is a share of its own mode's cost."),
    ]
    if game.free_spins:
        rows.append((f"Free spins by count of {game.free_spins.symbol}", str(game.free_spins.awards)))
        rows.append(("Retrigger", str(game.free_spins.retrigger) or "none"))
    teller = Teller(Units(game, "bets", Translator(), info_of(game)))
    for rule in game.program.rules:
        # A rule that only shows a banner has no sentence, since it changes nothing.
        rows.append((f"Rule: {rule.name}", teller.rule(rule) or "It only shows a banner."))
    return Table("Game", _EXACT, [Column("Item"), Column("Value")], rows)


def stated_tables(game: Game) -> list[Table]:
    tables = [_pays(game), _weights(game), _counts(game), _strips(game), _lines(game)]
    return [table for table in tables if table.rows]


def _pays(game: Game) -> Table:
    columns = [Column("Symbol"), Column("Title"), Column("Role"), Column("Count"), Column("Pays, in bets")]
    pays = {payer.symbol: payer.pays.rows for payer in game.payers + game.scatter_payers}
    rows: list[tuple[Value, ...]] = []
    for name, symbol in game.symbols.items():
        label = (name, symbol.title, symbol.role)
        rows += [(*label, str(span), pay) for span, pay in pays.get(name, ())] or [(*label, None, None)]
    return Table("Pays", _EXACT, columns, rows)


def _weights(game: Game) -> Table:
    columns = [Column("Of"), Column("Value"), Column("Weight"), Column("Chance", PER_CENT)]
    rows = []
    for name, table in _weighted_tables(game):
        total = sum(weight for _, weight in table)
        rows += [(name, value, weight, weight / total) for value, weight in table]
    return Table("Weights", _EXACT, columns, rows)


def _weighted_tables(game: Game) -> Iterator[tuple[str, Weighted]]:
    for name, symbol in game.symbols.items():
        yield f"{name}: multiplier", symbol.values
        yield f"{name}: multiplier in free spins", symbol.free_values
        yield f"{name}: prize", symbol.prizes
    if game.pick:
        yield "Pick bonus: prize", game.pick.prizes
    for reel, table in enumerate(game.height_weights, 1):
        yield f"Reel {reel}: height", table
    for rule in game.program.rules:
        yield from ((f"{rule.name}: draw", node.value) for node in rule.nodes if node.op == "draw")


def _reel_sets(game: Game) -> dict[str, Strips]:
    return game.strips | ({"top reel": (game.top_strip,)} if game.top_strip else {})


def _by_reel(game: Game) -> list[Column]:
    return [Column(f"Reel {reel + 1}") for reel in range(game.grid.reels)]


def _padded(game: Game, values: list[Value]) -> list[Value]:
    return values + [None] * (game.grid.reels - len(values))


def _counts(game: Game) -> Table:
    rows: list[list[Value]] = []
    for name, strips in _reel_sets(game).items():
        counts = [Counter(cell.symbol for cell in strip) for strip in strips]
        for symbol in game.symbols:
            rows.append([name, symbol, *_padded(game, [count[symbol] for count in counts])])
        rows.append([name, "All stops", *_padded(game, [len(strip) for strip in strips])])
    return Table("Counts", _EXACT, [Column("Reel set"), Column("Symbol"), *_by_reel(game)], rows)


def _strips(game: Game) -> Table:
    rows: list[list[Value]] = []
    for name, strips in _reel_sets(game).items():
        for stop, cells in enumerate(zip_longest(*strips)):
            rows.append([name, stop, *_padded(game, [cell.symbol if cell else None for cell in cells])])
    return Table("Strips", _EXACT, [Column("Reel set"), Column("Stop"), *_by_reel(game)], rows)


def _lines(game: Game) -> Table:
    rows = [(number, *line) for number, line in enumerate(game.lines, 1)]
    return Table("Lines", f"{_EXACT} Row 0 is the top.", [Column("Line"), *_by_reel(game)], rows)
