"""Rounds that are written out event by event, so that each check can be given exactly its own case."""

from slotviz.game.board import parse_pattern
from slotviz.rounds import events as ev
from slotviz.rounds.game_info import GameInfo, SymbolInfo
from slotviz.rounds.round import Round

SYMBOLS = {
    "A": SymbolInfo("A"),
    "B": SymbolInfo("B"),
    "x": SymbolInfo("x"),
    "W": SymbolInfo("W", "wild"),
    "S": SymbolInfo("S", "scatter"),
    "M": SymbolInfo("M", "multiplier"),
}
GAME = GameInfo("handmade", "Handmade", "H-1", symbols=SYMBOLS)


def board(text):
    """Rows are written from the top, with / between them."""
    return parse_pattern(text, SYMBOLS, len(text.split("/")[0].split()))


def reveal(text):
    return ev.Reveal(board(text))


def cells(text):
    """Each word is a reel and a row, from 0: "00 10" is the top cell of the first two reels."""
    return tuple((int(reel), int(row)) for reel, row in text.split())


def win(places, kind="anywhere", amount=1, symbol="A", **fields):
    positions = cells(places)
    return ev.Win(symbol, kind, len(positions), positions, amount, amount)._replace(**fields)


def paying(*wins):
    return ev.WinInfo(sum(one.amount for one in wins), wins)


def tumble(places, arrivals):
    """`arrivals` has a word for each reel, with a letter for each symbol that falls in, or a dot for none."""
    reels = (word.strip(".") for word in arrivals.split())
    return ev.TumbleBoard(cells(places), tuple(tuple(map(ev.Cell, reel)) for reel in reels))


def round_of(*events, payout=0, game=GAME, **fields):
    return Round(0, events, payout, game, **fields)


def messages(checks):
    return [flaw.message for flaw in checks.flaws()]
