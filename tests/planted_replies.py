"""Faults planted in the replies that a real game receives, for trying `test` on.

Each planter changes a round's events in place, and returns whether the round had a place for its fault.
"""

import copy
from contextlib import contextmanager
from unittest import mock

from slotviz.frontend.serve.session_settings import UNIT
from slotviz.frontend.serve.wallet import Wallet

BIG_WIN = 2000  # in hundredths. Every public game celebrates one this large.
AMOUNT_RULES = {"wrong-amount", "false-win", "win-told-early"}
BOARD_RULES = {"wrong-symbol", "step-missing"}
SPECIAL_SYMBOLS = {"W", "S", "M", "WD", "SC", "EYE", "wild", "scatter", "rainbow"}
PLANTERS = {}


def planter(*rules):
    """`rules` are those that count as finding the fault."""

    def register(plant):
        PLANTERS[plant.__name__.replace("_", "-")] = plant, set(rules)
        return plant

    return register


def of(events, kind):
    return [event for event in events if event["type"] == kind]


def is_plain(cell):
    return cell.keys() == {"name"} and cell["name"] not in SPECIAL_SYMBOLS


def cell_of(position):
    """Some studios write a position as a pair."""
    return tuple(position) if isinstance(position, list) else (position["reel"], position["row"])


def wins_in(events):
    return [win for event in of(events, "winInfo") for win in event.get("wins", ())]


def other_symbol(cell, events):
    board = events[0]["board"]
    return next(dict(other) for cells in board for other in cells if is_plain(other) and other != cell)


def first_losers(events):
    """The plain cells of the first board that take no part in its win."""
    wins = events[1]["wins"] if events[1]["type"] == "winInfo" else []
    winners = [cell_of(at) for win in wins for at in win["positions"]]
    return [
        (reel, row)
        for reel, cells in enumerate(events[0]["board"])
        for row, cell in enumerate(cells)
        if 0 < row < len(cells) - 1 and is_plain(cell) and (reel, row) not in winners
    ]


def first_win(events):
    return events[1]["wins"][0] if events[1]["type"] == "winInfo" else None


def first_badge(events):
    return first_win(events) if of(events, "tumbleBoard") else None


@planter("wrong-symbol")
def symbol_on_landing(events, dice):
    reel, row = dice.choice(first_losers(events))
    events[0]["board"][reel][row] = other_symbol(events[0]["board"][reel][row], events)
    return True


@planter(*BOARD_RULES)
def symbol_after_a_tumble(events, dice):
    for tumble in of(events, "tumbleBoard")[-1:]:
        for cells in tumble["newSymbols"]:
            if len(cells) > 1 and is_plain(cells[-1]):  # the first one stays hidden above the board
                cells[-1] = other_symbol(cells[-1], events)
                return True
    return False


@planter(*BOARD_RULES)
def symbol_in_a_later_board(events, dice):
    """Some studios send the whole board after each tumble."""
    later = [event["board"] for event in events[1:] if "board" in event and event["type"] != "reveal"]
    cells = dice.choice(later[-1])
    if is_plain(cells[0]):
        cells[0] = other_symbol(cells[0], events)
    return is_plain(cells[0])


@planter(*BOARD_RULES)
def refill_reversed(events, dice):
    for tumble in of(events, "tumbleBoard")[-1:]:
        for cells in tumble["newSymbols"]:
            if len(cells) > 1 and cells[0] != cells[-1] and all(map(is_plain, cells)):
                cells.reverse()
                return True
    return False


@planter("wrong-multiplier")
def value_on_a_cell(events, dice):
    for reveal in of(events, "reveal"):
        for cell in (cell for cells in reveal["board"] for cell in cells[1:-1]):
            if cell.get("multiplier", 1) > 1:
                cell["multiplier"] = 5 if cell["multiplier"] == 2 else 2
                return True
    return False


@planter("winner-not-lit")
def winner_unlit(events, dice):
    if not first_win(events) or events[1]["wins"][1:]:
        return False
    positions = first_win(events)["positions"]
    board = events[0]["board"]
    plain = [at for at in positions if is_plain(board[cell_of(at)[0]][cell_of(at)[1]])]
    positions.remove(dice.choice(plain))
    return True


@planter("loser-lit", "winner-not-lit")  # a line that strays to a loser is no longer the winners' line
def loser_lit(events, dice):
    if win := first_win(events):
        reel, row = dice.choice(first_losers(events))
        win["positions"].append({"reel": reel, "row": row})
    return bool(win)


@planter("win-missing")
def win_left_out(events, dice):
    return bool(first_win(events) and events.pop(1))


@planter("false-win")
def cells_lit_on_a_loss(events, dice):
    if of(events, "winInfo") or len(of(events, "reveal")) > 1:
        return False
    positions = [{"reel": reel, "row": row} for reel, row in dice.sample(first_losers(events), 4)]
    meta = {"globalMult": 1, "clusterMult": 1, "winWithoutMult": 50, "overlay": positions[0]}
    win = {"symbol": "L1", "win": 50, "count": 8, "positions": positions, "meta": meta}
    events.insert(1, {"index": 1, "type": "winInfo", "totalWin": 50, "wins": [win]})
    return True


@planter("false-win")
def amount_on_a_loss(events, dice):
    if of(events, "winInfo") or len(of(events, "reveal")) > 1:
        return False
    of(events, "setTotalWin")[-1]["amount"] = 150
    return True


@planter("wrong-amount")
def badge_amount(events, dice):
    if win := first_badge(events):
        factor = dice.choice([2, 10])
        win["win"] *= factor
        win["meta"]["winWithoutMult"] *= factor
    return bool(win)


@planter("wrong-multiplier", "wrong-amount")
def badge_multiplier(events, dice):
    for win in wins_in(events):
        if win["meta"].get("globalMult", 1) > 1 and of(events, "tumbleBoard"):
            win["meta"]["globalMult"] += 1
            return True
    return False


@planter("badge-misplaced")
def badge_in_a_corner(events, dice):
    win = first_badge(events)
    if not win or win["meta"]["overlay"] == {"reel": 0, "row": 1}:
        return False
    win["meta"]["overlay"] = {"reel": 0, "row": 1}
    return True


@planter("badge-misplaced")
def badge_one_cell_out(events, dice):
    if win := first_badge(events):
        overlay = win["meta"]["overlay"]
        overlay["reel"] += 1 if overlay["reel"] < 3 else -1
    return bool(win)


@planter("text-overlap")
def badges_on_each_other(events, dice):
    if not first_badge(events) or not events[1]["wins"][1:]:
        return False
    first, second = (win["meta"] for win in events[1]["wins"][:2])
    moved = first["overlay"] != second["overlay"]
    second["overlay"] = first["overlay"]
    return moved


@planter("text-off-screen", "badge-misplaced")
def badge_off_the_screen(events, dice):
    if win := first_badge(events):
        win["meta"]["overlay"]["row"] = -1
    return bool(win)


def changed_amount(event, dice):
    event["amount"] = dice.choice([event["amount"] * 10, event["amount"] + 10, event["amount"] + 100])
    return True


@planter(*AMOUNT_RULES)
def tumble_total(events, dice):
    return any(changed_amount(event, dice) for event in of(events, "updateTumbleWin")[:1])


@planter(*AMOUNT_RULES)
def total_win(events, dice):
    return any(changed_amount(event, dice) for event in of(events, "setTotalWin")[-1:] if event["amount"])


@planter(*AMOUNT_RULES)
def big_win_figure(events, dice):
    return any(changed_amount(event, dice) for event in of(events, "setWin") if event["amount"] >= BIG_WIN)


@planter(*AMOUNT_RULES)
def bonus_total(events, dice):
    return any(changed_amount(event, dice) for event in of(events, "freeSpinEnd") if event["amount"])


@planter("wrong-multiplier")
def global_multiplier(events, dice):
    for event in of(events, "updateGlobalMult"):
        if event["globalMult"] > 1:
            event["globalMult"] += 3
            return True
    return False


@planter("wrong-multiplier")
def board_multiplier(events, dice):
    for event in of(events, "boardMultiplierInfo"):
        event["winInfo"]["boardMult"] += 1
        return True
    return False


@planter("wrong-counter")
def counter_stuck(events, dice):
    updates = of(events, "updateFreeSpin")
    for event in updates[2:]:
        event["amount"] = updates[1]["amount"]
    return len(updates) > 2


@planter("wrong-counter")
def spins_awarded(events, dice):
    for event in of(events, "updateFreeSpin"):
        event["total"] += 2
    return bool(of(events, "updateFreeSpin"))


@planter("page-error", "wrong-symbol")  # a game may draw some other symbol in its place
def symbol_that_the_game_lacks(events, dice):
    reel, row = dice.choice(first_losers(events))
    events[0]["board"][reel][row] = {"name": "ZZ"}
    return True


@planter("round-never-ends", "page-error", "win-missing")  # a game may catch its own exception
def broken_event(events, dice):
    return bool(first_win(events) and events[1].pop("wins"))


@planter("other-round")
def another_round(events, dice):
    board = events[0]["board"]
    plain = [cell for cells in board for cell in cells if is_plain(cell)]
    events[0]["board"] = [[dict(dice.choice(plain)) for _ in cells] for cells in board]
    events[1:] = [
        {"index": 1, "type": "setTotalWin", "amount": 0},
        {"index": 2, "type": "finalWin", "amount": 0},
    ]
    return True


@planter("wrong-balance")
def balance_after_the_bet(events, dice):
    return True


@planter("wrong-balance")
def balance_after_the_win(events, dice):
    return bool(of(events, "winInfo"))


@planter("win-told-early")
def balance_with_the_win_in_it(events, dice):
    return bool(of(events, "winInfo")) and of(events, "finalWin")[-1]["amount"] != 100


def winners_mirrored(events, dice):
    reels = len(events[0]["board"])
    wins = events[1].get("wins", [])
    cells = {cell_of(at) for win in wins for at in win["positions"]}
    for win in wins:
        win["positions"] = [
            {"reel": reels - 1 - reel, "row": row} for reel, row in map(cell_of, win["positions"])
        ]
    return cells != {(reels - 1 - reel, row) for reel, row in cells}


def wins_not_shown(events, dice):
    has_wins = bool(of(events, "winInfo"))
    events[:] = [event for event in events if event["type"] != "winInfo"]
    return has_wins


def badges_in_mid_grid(events, dice):
    board = events[0]["board"]
    middle = {"reel": len(board) // 2, "row": len(board[0]) // 2}
    win = first_badge(events)
    if not win or win["meta"].get("overlay", middle) == middle:
        return False
    for win in events[1]["wins"]:
        win["meta"]["overlay"] = middle
    return True


def win_meter_dead(events, dice):
    """Games fill their WIN meter from different events."""
    kinds = ("setWin", "setTotalWin", "finalWin")
    totals = [event for event in events if event["type"] in kinds and event["amount"]]
    for event in totals:
        event["amount"] = 0
    return bool(totals)


def debit_late(events, dice):
    return True


# These stand for a build that is wrong in every round.
BUILD_FAULTS = {
    "winners-mirrored": (winners_mirrored, {"winner-not-lit", "loser-lit", "win-missing"}),
    "wins-not-shown": (wins_not_shown, {"win-missing"}),
    "badges-in-mid-grid": (badges_in_mid_grid, {"badge-misplaced"}),
    "win-meter-dead": (win_meter_dead, {"wrong-amount"}),
    "debit-late": (debit_late, {"late-debit", "wrong-balance"}),
}


def planted_reply(reply, route, fault, events):
    reply = copy.deepcopy(reply)
    if route == "play":
        reply["round"]["state"] = events
    if (fault, route) in (("balance-after-the-bet", "play"), ("balance-after-the-win", "end-round")):
        reply["balance"]["amount"] -= UNIT // 2
    if (fault, route) == ("balance-with-the-win-in-it", "play"):
        reply["balance"]["amount"] += reply["round"]["payout"]
    if (fault, route) == ("debit-late", "play"):
        reply["balance"]["amount"] += reply["round"]["amount"]
    return reply


@contextmanager
def planted(faults):
    """`faults` has a fault's name and the changed events, by mode and round. The server's own books stay true."""
    answer = Wallet.answer
    in_play = {}

    def tampered(wallet, route, body):
        if route == "play" and wallet.dealer.sent:
            address = wallet.dealer.sent.address
            in_play[wallet] = faults.get((address.mode, address.round))
        reply = answer(wallet, route, body)
        return planted_reply(reply, route, *in_play[wallet]) if in_play.get(wallet) else reply

    with mock.patch.object(Wallet, "answer", tampered):
        yield


def _has_a_place(plant, events, dice):
    try:
        return plant(events, dice)
    except (KeyError, IndexError, TypeError, ValueError):  # a studio's books may lack the SDK's fields
        return False


def plant_in(source, addresses, count, dice, planters=PLANTERS):
    """Each kind of fault in turn, each in the shortest round that has a place for it and no other fault."""
    books = {address: source.stored_events(address) for address in addresses}
    spare = sorted(books, key=lambda address: (len(books[address]) // 12, dice.random()))
    positions = (at for events in books.values() for win in wins_in(events) for at in win["positions"])
    writes_pairs = isinstance(next(positions, None), list)
    faults = {}
    names = dice.sample(sorted(planters), len(planters))
    for name in names * count:
        for address in spare if len(faults) < count else ():
            events = copy.deepcopy(books[address])
            if _has_a_place(planters[name][0], events, dice):
                for win in wins_in(events) if writes_pairs else ():
                    win["positions"] = [list(cell_of(at)) for at in win["positions"]]
                faults[address.mode, address.round] = name, events
                spare.remove(address)
                break
    return faults
