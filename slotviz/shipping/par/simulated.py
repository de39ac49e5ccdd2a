"""The tables of a PAR sheet that come from playing the game."""

from collections import defaultdict
from collections.abc import Mapping

from slotviz.amounts import FLOAT_ERROR
from slotviz.analysis.strategies import offers_of
from slotviz.analysis.tally import WIN_BARS
from slotviz.analysis.totals import Totals
from slotviz.files.workbook import DECIMAL, PER_CENT, WHOLE, Column, Table, Value
from slotviz.game.model import Game
from slotviz.game.prizes import largest_prize
from slotviz.rounds.summary import Part, feature_title, payer_names, rule_of_payer
from slotviz.shipping.par.ledger import Ledger
from slotviz.words import listed, sentence

Ledgers = Mapping[str, Ledger]  # by mode
_DEVIATIONS_AT_90 = 1.645  # the trade's volatility index is this many standard deviations, in stakes
_HITS = [Column("Hits", WHOLE), Column("1 in", DECIMAL), Column("Mean win", DECIMAL), Column("RTP", PER_CENT)]


def simulated_tables(game: Game, ledgers: Ledgers) -> list[Table]:
    rounds = listed(f"{ledger.totals.rounds:,} rounds of {mode}" for mode, ledger in ledgers.items())
    note = f"Simulated, over {rounds}."
    if offers_of(game):
        note += " The player makes the best choices, which the worksheet Choices lists."
    tables = [
        _modes(game, ledgers),
        _choices(ledgers),
        _wins(game, ledgers),
        _parts(ledgers),
        _features(ledgers),
        _spread(ledgers),
    ]
    return [table._replace(note=f"{note} {table.note}") for table in tables if table.rows]


def _one_in(hits: float, totals: Totals) -> Value:
    return totals.rounds / hits if hits else "never seen"


def _hits(hits: float, paid: float, totals: Totals) -> list[Value]:
    return [hits, _one_in(hits, totals), paid / hits if hits else None, paid / totals.rounds / totals.cost]


def _modes(game: Game, ledgers: Ledgers) -> Table:
    columns = [
        Column("Mode"),
        Column("Cost"),
        Column("Rounds", WHOLE),
        Column("RTP", PER_CENT),
        Column("95% from", PER_CENT),
        Column("95% to", PER_CENT),
        Column("Hit rate", PER_CENT),
        Column("Standard deviation", DECIMAL),
        Column("Volatility index, 90%", DECIMAL),
        Column("Bonus, 1 in", DECIMAL),
        Column("Max win", WHOLE),
        Column("Max win, 1 in", WHOLE),
        Column("Max wins seen", WHOLE),
        Column("Top win seen", DECIMAL),
    ]
    rows: list[list[Value]] = []
    for mode, ledger in ledgers.items():
        totals = ledger.totals
        in_stakes = totals.deviation / totals.cost
        cap = game.cap_of(mode)
        rows.append(
            [
                mode,
                totals.cost,
                totals.rounds,
                totals.rtp.value,
                *totals.rtp.interval,
                totals.hit_rate.value,
                totals.deviation,
                in_stakes * _DEVIATIONS_AT_90,
                _one_in(totals.bonuses, totals),
                cap or "none",
                _one_in(ledger.capped, totals) if cap else None,
                ledger.capped if cap else None,
                totals.top_win,
            ]
        )
    note = "Cost and max win are the game file's."
    for mode, ledger in ledgers.items():
        if ledger.totals.rtp.unseen:
            _, title = largest_prize(game, mode)
            note += (
                f" No round of {mode} paid as much as {title}, so its interval is widened to allow for it."
            )
    return Table("Modes", note, columns, rows)


def _choices(ledgers: Ledgers) -> Table:
    columns = [
        Column("Mode"),
        Column("The player takes"),
        Column("Best"),
        Column("RTP", PER_CENT),
        Column("95% from", PER_CENT),
        Column("95% to", PER_CENT),
    ]
    rows: list[list[Value]] = []
    for mode, ledger in ledgers.items():
        if ledger.comparison:
            for strategy in ledger.comparison.as_json():
                best = "yes" if strategy["is_best"] else None
                rows.append([mode, strategy["takes"], best, strategy["rtp"], *strategy["rtp_ci95"]])
    return Table("Choices", "Each line is of the same rounds.", columns, rows)


def _part_title(part: Part) -> str:
    return sentence(part.name.lower().replace("_", " "))


def _wins(game: Game, ledgers: Ledgers) -> Table:
    columns = [Column("Mode"), Column("Part"), Column("Symbol"), Column("Title"), Column("Count"), *_HITS]
    order = {symbol: place for place, symbol in enumerate(payer_names(game))}
    rows: list[list[Value]] = []
    for mode, ledger in ledgers.items():
        kinds = sorted(ledger.wins.hits, key=lambda kind: (kind[0], order.get(kind[1], len(order)), kind[2]))
        for kind in kinds:
            part, symbol, count = kind
            figures = _hits(ledger.wins.hits[kind], ledger.wins.paid[kind], ledger.totals)
            if rule := rule_of_payer(symbol):
                rows.append([mode, _part_title(part), rule, "Rule", None, *figures])
            else:
                rows.append([mode, _part_title(part), symbol, game.symbols[symbol].title, count, *figures])
    note = (
        "A win is counted after every multiplier and the cap. What a rule pays stands under the rule's name."
    )
    return Table("Wins", note, columns, rows)


def _parts(ledgers: Ledgers) -> Table:
    rows: list[list[Value]] = []
    for mode, ledger in ledgers.items():
        totals = ledger.totals
        rtps = defaultdict[str, float](float)
        for (part, _, _), paid in sorted(ledger.wins.paid.items()):
            rtps[_part_title(part)] += paid / totals.rounds / totals.cost
        if abs(other := totals.rtp.value - sum(rtps.values())) > FLOAT_ERROR:
            rtps["Other"] = other
        rows += [[mode, part, rtp] for part, rtp in rtps.items()]
    columns = [Column("Mode"), Column("Part"), Column("RTP", PER_CENT)]
    return Table("Parts", "A mode's parts add up to its RTP.", columns, rows)


def _features(ledgers: Ledgers) -> Table:
    rows: list[list[Value]] = [
        [mode, feature_title(name), *_hits(hits, ledger.features.paid[name], ledger.totals)]
        for mode, ledger in ledgers.items()
        for name, hits in ledger.features.hits.most_common()
    ]
    note = "Each line is of the whole rounds that have the feature, so the lines overlap."
    return Table("Features", note, [Column("Mode"), Column("Feature"), *_HITS], rows)


def _spread(ledgers: Ledgers) -> Table:
    no_win, *sizes = WIN_BARS
    rows: list[list[Value]] = []
    for mode, ledger in ledgers.items():
        totals = ledger.totals
        rows.append([mode, no_win, *_hits(totals.rounds - totals.hits, 0, totals)])
        for size, label in enumerate(sizes):
            rows.append(
                [mode, label, *_hits(ledger.sizes.hits[size], ledger.sizes.paid.get(size, 0), totals)]
            )
    note = "A range holds its lower end."
    return Table("Spread", note, [Column("Mode"), Column("Round's win, in bets"), *_HITS], rows)
