"""Settings that are each well formed but cannot work together."""

from collections.abc import Iterator

from slotviz import limits
from slotviz.errors import nearest, quoted
from slotviz.files.document import Key, Problem
from slotviz.game.model import Game
from slotviz.game.rules.compiler import Compiler


def conflicts(game: Game) -> Iterator[Problem]:
    for check in (
        _grid,
        _growing_grid,
        _top_reel,
        _lines,
        _symbols,
        _giants,
        _references,
        _mechanics,
        _modes,
    ):
        yield from check(game)
    yield from Compiler(game).problems


def _grid(game: Game) -> Iterator[Problem]:
    if len(game.heights) != game.grid.reels:
        yield ("grid", "rows"), f"lists {len(game.heights)} heights. Give {game.grid.reels}, one a reel."
    rows = game.variable_rows
    weights = game.height_weights
    if weights and not (
        rows and all(rows.min <= height <= rows.max for table in weights for height, _ in table)
    ):
        yield ("grid", "weights"), "weighs the heights of rows: {min, max}. Keep them within that range."
    if weights and len(weights) != game.grid.reels:
        yield ("grid", "weights"), f"lists {len(weights)} tables. Give one, or {game.grid.reels}: one a reel."
    if game.variable_rows and game.pays in ("lines", "cluster"):
        yield (
            ("pays",),
            f"'{game.pays}' cannot work with variable heights. Use ways or anywhere, or fix grid.rows.",
        )
    if game.variable_rows and game.multipliers.positions:
        yield ("multipliers", "positions"), "cannot work with variable heights. Remove it, or fix grid.rows."


def _growing_grid(game: Game) -> Iterator[Problem]:
    most = game.grid.most_rows
    key = ("grid", "most_rows")
    if most is None:
        return
    if game.pays == "lines" or game.variable_rows or game.top_reels or game.giants:
        yield key, "cannot work with lines, variable heights, a top reel or giants. Remove one of the two."
    elif most < max(game.heights) or most == min(game.heights):
        yield key, "must be more than grid.rows. Raise it, or remove it."


def _top_reel(game: Game) -> Iterator[Problem]:
    reels = game.top_reels
    key = ("grid", "top")
    if reels and (reels[-1] >= game.grid.reels or reels[-1] - reels[0] >= len(reels)):
        yield (*key, "reels"), f"must be neighbours among 1 to {game.grid.reels}, as in 2-5."
    if reels and (
        game.pays in ("lines", "cluster") or game.multipliers.positions or max(game.heights) > limits.ROWS
    ):
        yield (
            key,
            f"cannot work with lines, clusters, positions or {limits.ROWS} rows. Remove one of the two.",
        )


def _giants(game: Game) -> Iterator[Problem]:
    for name, symbol in game.symbols.items():
        key = ("symbols", name, "size")
        shown = game.symbols.get(symbol.counts_as or name, symbol)
        if symbol.counts_as and (symbol.size == 1 or shown.size > 1):
            yield (
                (*key[:2], "counts_as"),
                "is for a giant of a plain symbol. Add a size, and name one that has none.",
            )
        if symbol.size == 1:
            continue
        if game.variable_rows or game.top_reels or len(set(game.heights)) > 1:
            yield key, "cannot work with uneven or variable heights. Remove it, or fix grid.rows."
        elif symbol.size > min(game.grid.reels, *game.heights):
            yield key, "does not fit on the grid. Make it smaller."
        if any(other.multiplies or other.prizes for other in (symbol, shown)):
            yield key, "a giant carries no value. Give it one with a rule."


def _lines(game: Game) -> Iterator[Problem]:
    works_with = ("lines", "ways") if game.both_ways == "both" else ("lines",)
    if game.both_ways != "no" and game.pays not in works_with:
        yield ("both_ways",), "true works with lines and ways, and best with lines. Change it, or pays."
    if game.runs_from and (game.pays != "lines" or game.both_ways != "no"):
        yield ("runs_from",), "works only with pays: lines, and without both_ways. Remove one."
    if isinstance(game.runs_from, int) and game.runs_from > game.grid.reels:
        yield ("runs_from",), f"there is no reel {game.runs_from}. Write 1 to {game.grid.reels}, or any."
    if game.left_first and game.both_ways != "best":
        yield ("left_first",), "cannot work without both_ways: best. Add that, or remove it."
    if game.pays == "lines" and not game.lines:
        yield ("pays",), "a lines game needs its lines. Add, say, lines: [[1, 1, 1, 1, 1]]."
    if game.pays != "lines" and game.lines:
        yield ("lines",), f"cannot work with pays: {game.pays}. Remove them, or write pays: lines."
    for number, line in enumerate(game.lines):
        if len(line) != len(game.heights):
            yield ("lines", number), f"has {len(line)} rows. Give {len(game.heights)}, one a reel."
        for reel, (row, height) in enumerate(zip(line, game.heights, strict=False), 1):
            if not 0 <= row < height:
                yield (
                    ("lines", number),
                    f"row {row} is off reel {reel}. Write 0 to {height - 1}, from the top.",
                )


def _symbols(game: Game) -> Iterator[Problem]:
    for name, symbol in game.symbols.items():
        key = ("symbols", name)
        valued = symbol.multiplies
        if symbol.never and not symbol.is_wild:
            yield (*key, "except"), "only a wild has exceptions. Add role: wild, or remove it."
        if symbol.pays_at == "each_board" and not symbol.is_scatter:
            yield (*key, "pays_at"), "only a scatter has this. Add role: scatter, or remove it."
        if (symbol.values or symbol.free_values) and symbol.multiplier:
            yield (*key, "values"), "cannot work with multiplier. Keep one of the two."
        if symbol.role == "multiplier" and not valued and name in game.on_strips:
            yield key, "a multiplier symbol needs a value. Add, say, values: {2: 100, 5: 20}."
        if symbol.role == "multiplier" and symbol.pays:
            yield (*key, "pays"), "a multiplier symbol does not pay. Remove its pays or its role."
        if symbol.role == "scatter" and valued:
            yield key, "a scatter cannot carry a multiplier. Remove it."


def _references(game: Game) -> Iterator[Problem]:
    named: list[tuple[Key, str, str | None]] = []
    for name, symbol in game.symbols.items():
        named += [(("symbols", name, "except"), other, None) for other in symbol.never]
        if symbol.counts_as:
            named.append((("symbols", name, "counts_as"), symbol.counts_as, None))
    if game.turn_wild:
        named.append((("turn_wild", "into"), game.turn_wild.into, "wild"))
        named += [(("turn_wild", "after", name), name, "regular") for name in game.turn_wild.after]
    if game.protection:
        named += [(("protection", "symbols"), name, "regular") for name in game.protection.symbols]
    if free := game.free_spins:
        named.append((("free_spins", "symbol"), free.symbol, None))
        named += [(("free_spins", "multiplier_excludes"), name, None) for name in free.multiplier_excludes]
        if free.trail:
            named.append((("free_spins", "trail", "symbol"), free.trail.symbol, "scatter"))
    if game.pick:
        named.append((("pick", "symbol"), game.pick.symbol, "scatter" if game.free_spins else None))
    for label, mode in game.modes.items():
        named += [(("modes", label, "land"), name, None) for name in mode.land]
    for key, name, role in named:
        if name not in game.symbols:
            yield key, f"{quoted(name)} is not a symbol of this game. {nearest(name, game.symbols)}"
        elif role and game.symbols[name].role != role:
            yield key, f"needs a {role} symbol. Name another, or give {name} role: {role}."


def _mechanics(game: Game) -> Iterator[Problem]:
    chain = game.multipliers.chain
    positions = game.multipliers.positions
    for key, mechanic in (
        (("multipliers", "chain"), chain),
        (("multipliers", "positions"), positions),
        (("turn_wild",), game.turn_wild),
        (("protection",), game.protection),
    ):
        if mechanic and not game.tumble:
            yield key, "cannot work without tumbles. Add tumble: true, or remove it."
    if chain and (chain.step is None) == (not chain.ladder):
        yield ("multipliers", "chain"), "needs either step or ladder, as in {step: 1} or {ladder: [1, 2, 5]}."
    has_bonus = game.free_spins or game.features
    for name in ("persist", "during"):
        if chain and getattr(chain, name) not in (False, "always") and not has_bonus:
            yield ("multipliers", "chain", name), "cannot work without free_spins. Add them, or remove it."
    if positions and positions.during == "free_spins" and not has_bonus:
        yield ("multipliers", "positions"), "cannot work without free_spins. Add them, or during: always."
    for update in game.quiet:
        mechanics = game.multipliers if update in ("positions", "chain") else game
        if not getattr(game.free_spins if update == "trail" else mechanics, update, None):
            yield ("quiet",), f"the game has no {update}. Add it, or drop it here."
    if game.protection and list(game.protection.after) != sorted(set(game.protection.after)):
        yield ("protection", "after"), "must rise, as in [3, 6]."
    if game.free_spins:
        for span, tier in game.free_spins.tiers.items():
            for meter in tier.keep:
                if not getattr(game, meter):
                    yield (
                        ("free_spins", "tiers", span, "keep"),
                        f"the game has no {meter}. Add it, or drop it here.",
                    )


def _modes(game: Game) -> Iterator[Problem]:
    for label, mode in game.modes.items():
        for key, name in (("reels", mode.reels), ("free_reels", mode.free_reels)):
            if name not in game.strips and name != "free":
                yield (
                    ("modes", label, key),
                    f"no reel set is named {quoted(name)}. {nearest(name, game.strips)}",
                )
        for name, count in mode.land.items():
            reels = sum(any(cell.symbol == name for cell in strip) for strip in game.strips_for(mode, False))
            if reels < count:
                yield (
                    ("modes", label, "land"),
                    f"{name} is on {reels} reels only. Land fewer, or add it to more.",
                )
            elif game.tumble and game.symbols[name].pays_at == "each_board":
                yield (
                    ("modes", label, "land"),
                    f"cannot work while {name} tumbles away. Use pays_at: chain_end.",
                )
