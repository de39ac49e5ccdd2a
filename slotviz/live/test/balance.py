"""The balance and the bet, against the server's."""

from slotviz.amounts import Number
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.meters import Meter, Readouts, Role, Shown
from slotviz.live.test.money import Money
from slotviz.live.test.take import Take
from slotviz.live.test.totals import meter_finding
from slotviz.live.test.watched import Watched


def balances_of(take: Take) -> tuple[Number, ...]:
    return take.balance_before, take.balance_staked, take.balance_after


def bets_of(take: Take) -> tuple[Number, ...]:
    """The bet, and what it costs in its mode."""
    return take.bet, take.balance_before - take.balance_staked


def judge_balance(watched: Watched, readouts: Readouts, money: Money) -> Judgement:
    verdict = Judgement()
    for role, judge in ((Role.BALANCE, _balance_faults), (Role.BET, _bet_faults)):
        confirmed = 0
        for meter in (meter for meter in readouts if meter.role is role):
            settled = [shown for shown in readouts[meter] if shown.reading.settled]
            if settled:
                confirmed += 1
                verdict.findings += _foreign(meter, settled, watched, money) or judge(
                    meter, settled, watched, money
                )
        verdict.checked[f"{role.value}s"] += confirmed
        if not confirmed:
            message = f"No text was found to show the {role.value}."
            verdict.unchecked.append(Unchecked(message, essentials=(role.value,)))
    return verdict


def _foreign(meter: Meter, settled: list[Shown], watched: Watched, money: Money) -> list[PageFinding]:
    for shown in settled:
        if money.is_foreign(shown.numeral):
            rule = "wrong-balance" if meter.role is Role.BALANCE else "wrong-amount"
            message = f"{meter.name} shows {shown.reading.text}, but the game is in {money.currency}."
            return [meter_finding(rule, message, meter, shown, watched, money.currency)]
    return []


def _bet_faults(meter: Meter, settled: list[Shown], watched: Watched, money: Money) -> list[PageFinding]:
    for shown in settled:
        if not any(money.is_shown(shown.numeral, bet) for bet in bets_of(watched.take)):
            bet = money.write(watched.take.bet)
            message = f"{meter.name} shows {shown.reading.text}, but the game bet {bet}."
            finding = meter_finding("wrong-amount", message, meter, shown, watched, bet)
            finding.is_certain = True
            return [finding]
    return []


def _balance_faults(meter: Meter, settled: list[Shown], watched: Watched, money: Money) -> list[PageFinding]:
    take = watched.take
    last = settled[-1]
    is_final = last.reading.end == watched.trace.frames and not take.failure
    # What is on show as the round starts was judged with the round before.
    for shown in (shown for shown in settled if shown.reading.start or shown is last):
        if not any(money.is_shown(shown.numeral, balance) for balance in balances_of(take)):
            due = take.balance_after if shown is last and is_final else take.balance_staked
            message = (
                f"{meter.name} shows {shown.reading.text}, but the server's balance is {money.write(due)}."
            )
            return [meter_finding("wrong-balance", message, meter, shown, watched, money.write(due))]
    if is_final and not money.is_shown(last.numeral, take.balance_after):
        due_text = money.write(take.balance_after)
        message = f"{meter.name} ends on {last.reading.text}, but the server's balance is {due_text}."
        finding = meter_finding("wrong-balance", message, meter, last, watched, due_text)
        finding.frame = watched.trace.frames - 1
        finding.step = len(watched.expected.timeline.steps) - 1
        return [finding]
    return _told_early(meter, settled, watched, money)


def _told_early(meter: Meter, settled: list[Shown], watched: Watched, money: Money) -> list[PageFinding]:
    """The balance must not hold the win before the last winning board has landed."""
    take = watched.take
    winning = [board for board in watched.in_order if board.expected.wins]
    if not winning or take.balance_after == take.balance_staked:
        return []
    for shown in settled:
        is_left_over = not shown.reading.start and take.balance_after == take.balance_before
        is_early = shown.reading.start < winning[-1].start
        if is_early and not is_left_over and money.is_shown(shown.numeral, take.balance_after):
            message = f"{meter.name} shows {shown.reading.text}, with the win in it, before the win is shown."
            finding = meter_finding(
                "win-told-early", message, meter, shown, watched, money.write(take.balance_staked)
            )
            finding.frame = min(shown.reading.start + watched.trace.frames_in(0.2), winning[-1].start - 1)
            return [finding]
    return []
