"""What a game has that the audited rounds never showed."""

from collections.abc import Iterator

from slotviz import limits
from slotviz.analysis.find import event_types
from slotviz.game.model import Game
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round
from slotviz.rounds.summary import FEATURES, feature_title, names_of
from slotviz.sources import Address, Source
from slotviz.theme.load import Theme

Sighting = tuple[object, ...]
_MOST_CELLS = limits.REELS * limits.ROWS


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
    possible = event_types(source, address)
    features = list(FEATURES)
    if game:
        features += game.program.titles
    return {
        "symbols": [name for name in source.info.symbols if ("symbol", name) not in seen],
        "pay_ranges": _pay_ranges_never_shown(game, seen) if game else [],
        "features": [
            feature_title(name) for name in features if name in possible and ("event", name) not in seen
        ],
        "tiers": _tiers_never_shown(game, theme, seen),
    }


def _pay_ranges_never_shown(game: Game, seen: set[Sighting]) -> list[str]:
    ranges = []
    for payer in game.payers + game.scatter_payers:
        counts = [count for count in range(_MOST_CELLS + 1) if ("pay", payer.symbol, count) in seen]
        paid = {row[0] for row in map(payer.pays.find, counts) if row}
        ranges += [f"{payer.symbol} {span}" for span, _ in payer.pays.rows if span not in paid]
    return ranges


def _tiers_never_shown(game: Game | None, theme: Theme, seen: set[Sighting]) -> list[str]:
    tiers = [title for low, title in sorted(theme.tiers.items()) if ("win tier", low) not in seen]
    if game and game.free_spins:
        for _, (number, _tier) in game.free_spins.numbered_tiers.rows:
            if ("bonus tier", number) not in seen:
                tiers.append(f"Bonus tier {number}")
    if game and game.max_win and ("event", "wincap") not in seen:
        tiers.append(theme.max_win_title)
    return tiers
