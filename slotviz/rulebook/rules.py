"""A game's rules in words."""

import math
from collections.abc import Iterable, Iterator

from slotviz.amounts import by, plain
from slotviz.game.format import Combine, FreeSpins
from slotviz.game.ranges import Ranges
from slotviz.rulebook.paytable import Units
from slotviz.words import counted, listed


def rules_of(units: Units) -> dict[str, list[str]]:
    """Paragraphs by heading. A heading with nothing to say is left out."""
    book = _Rules(units)
    sections = {
        "The grid": book.grid(),
        "How wins are counted": book.counting(),
        "Wilds and scatters": book.special_symbols(),
        "Tumbles": book.tumbles(),
        "Multipliers": book.multipliers(),
        "Meters": book.meters(),
        "Free spins": book.free_spins(units.game.free_spins) if units.game.free_spins else (),
        "Pick bonus": book.pick(),
        "Bet modes": book.modes(),
        "Max win": book.cap(),
    }
    return {heading: paragraphs for heading, texts in sections.items() if (paragraphs := list(texts))}


def _combine(how: Combine) -> str:
    return "add up" if how == "add" else "multiply together"


def _awards(table: Ranges[int]) -> str:
    return listed(
        f"{span if span != table.rows[-1][0] else f'{span.low} or more'} give {spins}"
        for span, spins in table.rows
    )


class _Rules:
    def __init__(self, units: Units) -> None:
        self.units, self.game = units, units.game

    def name(self, symbol: str) -> str:
        return self.game.symbols[symbol].title or symbol

    def names(self, symbols: Iterable[str], last: str = "and") -> str:
        return listed(map(self.name, symbols), last)

    def grid(self) -> Iterator[str]:
        game, rows = self.game, self.game.variable_rows
        heights = str(game.heights[0]) if len(set(game.heights)) == 1 else listed(game.heights)
        shape = (
            f"{rows.min} to {rows.max} rows, drawn for each reel on each spin" if rows else f"{heights} rows"
        )
        yield f"{game.grid.reels} reels of {shape}."
        if game.pays == "ways":
            yield f"{'Up to ' if rows else ''}{math.prod(game.heights):,} ways to win."
        if game.lines:
            yield f"{counted(len(game.lines), 'line')}, always in play."

    def counting(self) -> Iterator[str]:
        yield {
            "anywhere": "Symbols pay anywhere: the count matters and the position does not. Wilds count towards "
            "every symbol at once. A board of nothing but wilds pays nothing.",
            "ways": "A symbol pays when it shows on neighbouring reels from the first, in any row. Its counts on "
            "those reels multiply to give the ways, and each way pays. Only the longest run pays, and it needs "
            "one symbol that is not a wild.",
            "lines": "A symbol pays along a line, on neighbouring reels from the first. Each line pays once: its "
            "best win after multipliers.",
            "cluster": "A cluster is like symbols joined by their sides; corners do not join. A wild joins every "
            "cluster that it touches, but starts none.",
        }[self.game.pays]
        yield "Different wins on one board add up."
        natural = [
            payer.symbol
            for payer in self.game.payers
            if payer.needs_natural and payer.symbol not in self.game.wilds
        ]
        if natural and self.game.wilds and self.game.pays in ("anywhere", "lines"):
            yield f"Wilds alone never make a win of {self.names(natural, 'or')}: the symbol itself must be in it."

    def special_symbols(self) -> Iterator[str]:
        symbols = self.game.symbols
        never = [name for name, symbol in symbols.items() if symbol.role in ("scatter", "multiplier")]
        for name, symbol in symbols.items():
            if symbol.role == "wild":
                barred = self.names(dict.fromkeys([*symbol.never, *never]), "or")
                yield (
                    f"{self.name(name)} is a wild symbol: it counts towards regular symbols"
                    + (f", and never replaces {barred}." if barred else ".")
                    + (" It also pays as itself, counting wilds only." if symbol.pays else "")
                )
            elif symbol.role == "scatter":
                when = "on every board, and leaves with the other wins"
                when = when if symbol.pays_at == "each_board" else "once, on the last board of a spin"
                yield (
                    f"{self.name(name)} is a scatter: it counts anywhere, without wilds."
                    + f" It pays {when}." * bool(symbol.pays)
                )

    def tumbles(self) -> Iterator[str]:
        if self.game.tumble:
            yield (
                "Winning symbols vanish, the rest fall, and new ones drop in. This repeats while there are wins, "
                "and tumble wins add up until the chain ends."
            )

    def multipliers(self) -> Iterator[str]:
        game, rules = self.game, self.game.multipliers
        on_cells = whole = False
        for name, symbol in game.symbols.items():
            values = listed((by(value) for value, _ in symbol.values or [(symbol.multiplier or 0, 1)]), "or")
            if symbol.role == "multiplier":
                whole = True
                yield f"{self.name(name)} shows {values}. On the last board of a winning spin it scales the whole win."
            elif symbol.values or symbol.multiplier:
                on_cells = True
                scaled = "ways" if game.pays == "ways" else "wins"
                yield f"{self.name(name)} carries {values}, which scales only the {scaled} through it."
        if grid := rules.positions:
            growth = listed([*[f"is multiplied by {grid.factor}"] * (grid.factor > 1), f"gains {grid.step}"])
            when = "During free spins" if grid.during == "free_spins" else "In any spin"
            yield (
                f"{when}, a position that is won on gets {by(grid.start)}. With each further win on it, "
                f"it {growth}, up to {by(grid.max)}. It scales the wins through that position, and lasts "
                "through free spins."
            )
        if on_cells or grid:
            yield f"Several cell multipliers in one win {_combine(rules.cells)}."
        if chain := rules.chain:
            rise = (
                f"climbs {', '.join(map(by, chain.rungs))} and stays on top"
                if chain.step is None
                else f"rises by {plain(chain.step)}"
            )
            use = (
                "scales each board's wins"
                if chain.apply == "each_win"
                else "scales the whole win when the chain ends"
            )
            lasting = "lasts through free spins" if chain.persist else "starts again on each spin"
            yield f"The chain multiplier starts at ×1 and {rise}, tumble by tumble. It {use}, and {lasting}."
        if whole:
            yield f"Several multipliers on the whole win {_combine(rules.whole_win)}."

    def meters(self) -> Iterator[str]:
        if turn := self.game.turn_wild:
            order = sorted(turn.after, key=turn.after.__getitem__)
            yield (
                f"{self.names(order)} turn into {self.name(turn.into)} after "
                f"{listed(turn.after[name] for name in order)} tumbles of a spin, on the board and as they "
                "arrive. Until then each has its own pays. The meter resets each spin."
            )
        if protection := self.game.protection:
            stages = listed(
                f"{counted(layers, 'layer')} once {at} have tumbled away"
                for layers, at in enumerate(protection.after, 1)
            )
            yield (
                f"Every {self.names(protection.symbols)} wears {stages}. A protected winner pays, and loses a layer "
                "instead of leaving. The meter resets each spin."
            )

    def free_spins(self, rule: FreeSpins) -> Iterator[str]:
        yield f"{self.name(rule.symbol)} symbols on a spin's last board give free spins: {_awards(rule.awards)}."
        yield (
            f"During free spins, {_awards(rule.retrigger)} more."
            if rule.retrigger
            else "They cannot be retriggered."
        )
        if rule.multiplier != 1:
            yield f"Each free spin's total is multiplied {by(rule.multiplier)}."
        for span, (number, tier) in rule.numbered_tiers.rows:
            kept = listed(
                {"protection": "the armour meter", "turn_wild": "the wild meter"}[meter]
                for meter in tier.keep
            )
            meters = f"keeps {kept} between spins" if kept else "keeps no meter between spins"
            start = by(rule.multiplier * tier.multiplier)
            yield f"With {span}, {tier.title or f'tier {number}'} starts at {start} and {meters}."
        for at, reward in sorted(rule.trail.rewards.items()) if rule.trail else ():
            assert rule.trail
            gains = [f"give {counted(reward.spins, 'more spin')}"] * bool(reward.spins)
            gains += [f"multiply the bonus multiplier {by(reward.multiplier)}"] * (reward.multiplier != 1)
            yield f"{at} {self.name(rule.trail.symbol)} symbols collected on the trail {listed(gains)}."
        if rule.multiplier_excludes:
            yield f"The bonus multiplier leaves out {self.names(rule.multiplier_excludes)} wins."

    def pick(self) -> Iterator[str]:
        if pick := self.game.pick:
            prizes = listed((self.units.show(prize) for prize, _ in pick.prizes), "or")
            yield (
                f"{pick.count} or more {self.name(pick.symbol)} symbols open a pick of {pick.boxes} hidden "
                f"prizes: {prizes}. It is a prize, so no multiplier touches it. The round decides the prize; "
                "the pick only decides where it is shown."
            )

    def modes(self) -> Iterator[str]:
        for name, mode in self.game.modes.items():
            effects = [
                f"lands at least {count} {self.name(symbol)} symbols" for symbol, count in mode.land.items()
            ]
            effects += [f"spins the {mode.reels} reels"] * (mode.reels != "base")
            effects += [f"plays free spins on the {mode.free_reels} reels"] * (mode.free_reels != "free")
            yield f"{mode.title or name} {listed([f'costs {self.units.named(mode.cost)}', *effects])}."

    def cap(self) -> Iterator[str]:
        cap = self.game.max_win
        yield (
            f"At {self.units.named(cap)} a round ends at once, and pays exactly that."
            if cap
            else "Wins are not capped."
        )
