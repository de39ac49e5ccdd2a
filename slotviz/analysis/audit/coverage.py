"""What a game has that the audited rounds never showed."""

from collections.abc import Iterator

from slotviz.analysis.find import event_types
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round
from slotviz.rounds.summary import FEATURES, feature_title, names_of
from slotviz.sources import Address, Source
from slotviz.theme.load import Theme

Sighting = tuple[object, ...]


def sightings(played: Round, theme: Theme) -> Iterator[Sighting]:
    for event in played.events:
        yield from (("event", name) for name in (event.type, *names_of(event)))
        match event:
            case ev.Reveal(board=cells) | ev.TumbleBoard(arrivals=cells):
                yield from {("symbol", cell.symbol) for reel in cells for cell in reel}
            case ev.WinInfo():
                yield from (("pay", win.symbol, win.count) for win in event.wins)
            case ev.BonusTier():
                yield "bonus tier", event.tier
    if played.payout > played.cost and (reached := [low for low in theme.tiers if played.payout >= low]):
        yield "win tier", max(reached)


def never_shown(source: Source, address: Address, theme: Theme, seen: set[Sighting]) -> dict[str, list[str]]:
    game = source.paytable
    pay_ranges = []
    if game:
        for payer in game.payers + game.scatter_payers:
            rows = (payer.pays.find(count) for count in range(257) if ("pay", payer.symbol, count) in seen)
            paid = {row[0] for row in rows if row}
            pay_ranges += [f"{payer.symbol} {span}" for span, _ in payer.pays.rows if span not in paid]
    possible = event_types(source, address)
    tiers = [title for low, title in sorted(theme.tiers.items()) if ("win tier", low) not in seen]
    if game and game.free_spins:
        for _, (number, _tier) in game.free_spins.numbered_tiers.rows:
            if ("bonus tier", number) not in seen:
                tiers.append(f"Bonus tier {number}")
    return {
        "symbols": [name for name in source.info.symbols if ("symbol", name) not in seen],
        "pay_ranges": pay_ranges,
        "features": [
            feature_title(name)
            for name in (*FEATURES, *(game.program.titles if game else ()))
            if name in possible and ("event", name) not in seen
        ],
        "tiers": tiers
        + [theme.max_win_title] * bool(game and game.max_win and ("event", "wincap") not in seen),
    }
