"""A game's rules in words."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from slotviz.game.format import FreeSpins, Weighted
from slotviz.game.ranges import Ranges
from slotviz.help_text.paytable import Units
from slotviz.help_text.program import Teller


def rules_of(units: Units) -> dict[str, list[str]]:
    """Paragraphs by heading. A heading with nothing to say is left out."""
    book = _Rules(units)
    game = units.game
    sections = {
        "rules.grid": book.grid(),
        "rules.counting": book.counting(),
        "rules.specials": book.special_symbols(),
        "rules.tumbles": [units.say("rules.tumble")] if game.tumble else [],
        "rules.multipliers": book.multipliers(),
        "rules.meters": book.meters(),
        "rules.free_spins": book.free_spins(game.free_spins) if game.free_spins else [],
        "rules.features": Teller(units).paragraphs(),
        "pick.title": book.pick(),
        "rules.modes": book.modes(),
        "rules.max_win": book.cap(),
    }
    return {units.say(key): paragraphs for key, texts in sections.items() if (paragraphs := list(texts))}


class _Rules:
    def __init__(self, units: Units) -> None:
        self.units = units
        self.game = units.game
        self.say = units.say
        self.name = units.names.title_of

    def all_of(self, symbols: Iterable[str]) -> str:
        return self.say.listed(map(self.name, symbols))

    def any_of(self, symbols: Iterable[str]) -> str:
        return self.say.listed(map(self.name, dict.fromkeys(symbols)), "or")

    def grid(self) -> Iterator[str]:
        say = self.say
        game = self.game
        rows = self.game.variable_rows
        if rows:
            yield say("rules.variable_rows", n=game.grid.reels, fewest=rows.min, most=rows.max)
        else:
            heights = game.heights_below_top
            yield say(
                "rules.rows",
                n=game.grid.reels,
                rows=say.listed(heights if len(set(heights)) > 1 else heights[:1]),
            )
        if game.grid.most_rows:
            yield say("rules.most_rows", rows=game.grid.most_rows)
        if game.top_reels:
            yield say("rules.top_reel", reels=say.listed(reel + 1 for reel in game.top_reels))
        if game.pays == "ways":
            key = "rules.most_ways" if rows or game.grid.most_rows else "rules.way_count"
            yield say(key, n=math.prod(game.full_heights))
        if game.ways_vary and game.most_split > 1:
            yield say("rules.split_ways")
        if game.lines:
            yield say("rules.line_count", n=len(game.lines))
        if game.bets:
            least, most = (replace(say, bet=bet).price() for bet in (game.bets[0], game.bets[-1]))
            yield say("rules.bet_range", least=least, most=most)

    def counting(self) -> Iterator[str]:
        game = self.game
        if game.runs_from == "any":
            yield self.say("rules.lines_any")
        elif game.runs_from:
            yield self.say("rules.lines_through", reel=game.runs_from)
        else:
            yield self.say(f"rules.{game.pays}")
        if game.both_ways != "no":
            yield self.say(f"rules.{game.both_ways}")
        if game.left_first:
            yield self.say("rules.left_first", count=game.left_first)
        yield self.say("rules.wins_add")
        natural = [
            payer.symbol for payer in game.payers if payer.needs_natural and payer.symbol not in game.wilds
        ]
        if natural and game.wilds and game.pays in ("anywhere", "lines"):
            yield self.say("rules.natural", symbols=self.any_of(natural))

    def special_symbols(self) -> Iterator[str]:
        say = self.say
        symbols = self.game.symbols
        never = [
            name
            for name, symbol in symbols.items()
            if symbol.role in ("scatter", "multiplier") or (symbol.prizes and not symbol.pays)
        ]
        for name, symbol in symbols.items():
            title = self.name(name)
            pays = "rules.wild_pays"
            barred = self.any_of([*symbol.never, *never])
            wild = say("rules.wild_except" if barred else "rules.wild", symbol=title, symbols=barred)
            sentences = [wild] if symbol.is_wild else []
            if symbol.is_scatter:
                sentences.append(say("rules.scatter", symbol=title))
                if symbol.pays_at == "each_board":
                    pays = "rules.scatter_each_board"
                else:
                    pays = "rules.scatter_last_board"
            if sentences and symbol.pays:
                sentences.append(say(pays))
            if symbol.size > 1:
                counts_as = self.name(symbol.counts_as or name)
                sentences.append(say("rules.giant", symbol=title, size=symbol.size, counts_as=counts_as))
            if symbol.prizes:
                prizes = say.listed((self.units.show(prize) for prize, _ in symbol.prizes), "or")
                sentences.append(say("rules.prizes", symbol=title, prizes=prizes))
            if sentences:
                yield " ".join(sentences)
        for name, prize in self.game.jackpots.items():
            yield say("rules.jackpot", name=say.title(name), pay=self.units.named(prize))

    def factors(self, values: Weighted) -> str:
        return self.say.listed((self.say.by(value) for value, _ in values), "or")

    def multipliers(self) -> Iterator[str]:
        say = self.say
        game = self.game
        rules = self.game.multipliers
        carriers = {
            name: symbol
            for name, symbol in game.symbols.items()
            if symbol.role == "multiplier" or symbol.multiplies
        }
        whole = "rules.shows" if rules.whole_win == "by_rules" else "rules.whole_win"
        for name, symbol in carriers.items():
            on_cell = "rules.cell_ways" if game.pays == "ways" else "rules.cell_wins"
            factors = self.factors(symbol.values) or say.by(symbol.multiplier or 1)
            sentences = [
                say(
                    whole if symbol.role == "multiplier" else on_cell, symbol=self.name(name), factors=factors
                )
            ]
            if symbol.free_values:
                sentences.append(say("rules.free_values", factors=self.factors(symbol.free_values)))
            if not symbol.multiplies_itself:
                sentences.append(say("rules.not_itself"))
            yield " ".join(sentences)
        yield from self.position_multipliers()
        if rules.positions or any(symbol.role != "multiplier" for symbol in carriers.values()):
            yield say(f"rules.cells_{rules.cells}")
        yield from self.chain()
        if rules.whole_win != "by_rules" and any(symbol.role == "multiplier" for symbol in carriers.values()):
            yield say(f"rules.whole_{rules.whole_win}")

    def position_multipliers(self) -> Iterator[str]:
        if grid := self.game.multipliers.positions:
            when = "rules.position_free" if grid.during == "free_spins" else "rules.position_always"
            growth = "rules.position_multiplies" if grid.factor > 1 else "rules.position_gains"
            values = {"by": self.say.by(grid.start), "most": self.say.by(grid.max)}
            keys = when, growth, "rules.position_lasts"
            yield " ".join(self.say(key, factor=grid.factor, step=grid.step, **values) for key in keys)
        if "spot" in self.game.program.verbs:
            yield self.say("rules.spots")

    def chain(self) -> Iterator[str]:
        if chain := self.game.multipliers.chain:
            keys = [
                "rules.chain_climbs" if chain.step is None else "rules.chain_rises",
                "rules.chain_each_win" if chain.apply == "each_win" else "rules.chain_at_end",
                "rules.chain_lasts" if chain.persist else "rules.chain_resets",
            ]
            if chain.during == "free_spins":
                keys.append("rules.chain_free")
            rungs = ", ".join(map(self.say.by, chain.rungs))
            yield " ".join(self.say(key, rungs=rungs, step=chain.step or 0) for key in keys)

    def meters(self) -> Iterator[str]:
        say = self.say
        if turn := self.game.turn_wild:
            order = sorted(turn.after, key=turn.after.__getitem__)
            tumbles = say.listed(turn.after[name] for name in order)
            yield say(
                "rules.turn_wild", symbols=self.all_of(order), wild=self.name(turn.into), tumbles=tumbles
            )
        if protection := self.game.protection:
            stages = (
                say("rules.armour_stage", n=layers, removed=at)
                for layers, at in enumerate(protection.after, 1)
            )
            yield say("rules.armour", symbols=self.all_of(protection.symbols), stages=say.listed(stages))

    def awards(self, table: Ranges[int]) -> str:
        *lower, (last, most) = table.rows
        awards = [self.say("rules.award", span=str(span), n=spins) for span, spins in lower]
        return self.say.listed([*awards, self.say("rules.last_award", span=last.low, n=most)])

    def free_spins(self, rule: FreeSpins) -> Iterator[str]:
        say = self.say
        yield say(
            "rules.trigger",
            symbol=self.name(rule.symbol),
            awards=self.awards(rule.awards) if rule.awards else "",
        )
        if rule.retrigger:
            yield say("rules.retrigger", awards=self.awards(rule.retrigger))
        elif not any(
            action.verb in ("spins", "start") for rule in self.game.program.rules for action in rule.actions
        ):
            yield say("rules.no_retrigger")
        if rule.multiplier != 1:
            yield say("rules.free_multiplier", by=say.by(rule.multiplier))
        for span, (number, tier) in rule.numbered_tiers.rows:
            title = say.title(tier.title) if tier.title else say("rules.tier_name", number=number)
            meters = say.listed(say(f"meter.{meter}") for meter in tier.keep)
            by = say.by(rule.multiplier * tier.multiplier)
            yield say(
                "rules.tier_keeps" if meters else "rules.tier",
                span=str(span),
                tier=title,
                by=by,
                meters=meters,
            )
        if trail := rule.trail:
            for at, reward in sorted(trail.rewards.items()):
                if reward.multiplier == 1:
                    gain = "spins"
                elif reward.spins:
                    gain = "both"
                else:
                    gain = "multiplier"
                values = {"symbol": self.name(trail.symbol), "by": say.by(reward.multiplier)}
                yield say(f"rules.trail_{gain}", at=at, n=reward.spins, **values)
        if rule.multiplier_excludes:
            yield say("rules.multiplier_excludes", symbols=self.all_of(rule.multiplier_excludes))

    def pick(self) -> Iterator[str]:
        if pick := self.game.pick:
            prizes = self.say.listed((self.units.show(prize) for prize, _ in pick.prizes), "or")
            yield self.say(
                "rules.pick", count=pick.count, symbol=self.name(pick.symbol), boxes=pick.boxes, prizes=prizes
            )

    def modes(self) -> Iterator[str]:
        say = self.say
        for name, mode in self.game.modes.items():
            sentences = [
                say("rules.mode", mode=say.title(mode.title or name), pay=self.units.named(mode.cost))
            ]
            sentences += (
                say("rules.mode_lands", n=n, symbol=self.name(symbol)) for symbol, n in mode.land.items()
            )
            if mode.reels != "base":
                sentences.append(say("rules.mode_reels", reels=say.title(mode.reels)))
            if mode.free_reels != "free":
                sentences.append(say("rules.mode_free_reels", reels=say.title(mode.free_reels)))
            if mode.max_win:
                sentences.append(say("rules.mode_cap", pay=self.units.named(mode.max_win)))
            yield " ".join(sentences)

    def cap(self) -> Iterator[str]:
        cap = self.game.max_win
        yield self.say("rules.cap", pay=self.units.named(cap)) if cap else self.say("rules.no_cap")
