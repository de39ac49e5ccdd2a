"""The balance and the bet, against the server's."""

from collections.abc import Iterator
from fractions import Fraction

from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.judge.totals import absent_meter, meter_finding
from slotviz.frontend.check.meters import Readouts, Shown
from slotviz.frontend.check.settings import Meter, Role
from slotviz.frontend.check.take import Take
from slotviz.frontend.check.watched import Watched

_RULES = {Role.BALANCE: "wrong-balance", Role.BET: "wrong-amount"}
_DEBIT_SECONDS = 0.5  # that a game may take to show the debit, however soon its board lands


def amounts_of(role: Role, take: Take) -> tuple[Fraction, ...]:
    """Returns what a meter of the wallet may show. A bet's meter may show what the bet costs in its mode."""
    if role is Role.BALANCE:
        return take.balance_before, take.balance_staked, take.balance_after
    return take.bet, take.balance_before - take.balance_staked


def judge_balance(watched: Watched, readouts: Readouts) -> Judgement:
    judgement = Judgement()
    last_frame = watched.trace.frames - 1
    for role, rule in _RULES.items():
        meters = [meter for meter in watched.page.meters if meter.role is role]
        if not meters:
            message = f"No text was found to show the {role}."
            question = "Which text is it?"
            judgement.unchecked.append(
                PageUnchecked(message, essentials=(role.value,), question=question, frame=last_frame)
            )
        elif not any(meter in readouts for meter in meters):
            judgement.findings.append(absent_meter(rule, meters[0], last_frame))
        for meter in meters:
            if settled := [shown for shown in readouts.get(meter, ()) if shown.reading.settled]:
                judgement.checked[f"{role}s"] = 1
                faults = _balance_faults if role is Role.BALANCE else _bet_faults
                judgement.findings += list(faults(meter, settled, watched))[:1]
                judgement.findings += list(_wrongly_written(meter, settled, watched))[:1]
    return judgement


def _wrongly_written(meter: Meter, settled: list[Shown], watched: Watched) -> Iterator[PageFinding]:
    money = watched.money
    places = money.wallet_places
    for shown in settled:
        shows = f"{meter.name} shows {shown.reading.text}, but"
        steps = {step for _, step in shown.numeral.readings}
        if money.is_foreign(shown.numeral):
            message = f"{shows} the game is in {money.currency}."
            yield meter_finding(_RULES[meter.role], message, meter, shown, watched, money.currency)
        elif not steps & {Fraction(1, 10**count) for count in places}:
            message = f"{shows} {money.currency} has {min(places)} decimals."
            finding = meter_finding(
                "wallet-decimals", message, meter, shown, watched, f"{min(places)} decimals"
            )
            # Dropping the zeros of $1.00 misleads no one.
            finding.severity = "warning" if min(steps) > Fraction(1, 10 ** min(places)) else "error"
            yield finding


def _is_right(meter: Meter, shown: Shown, watched: Watched) -> bool:
    return any(
        watched.money.is_shown(shown.numeral, amount) for amount in amounts_of(meter.role, watched.take)
    )


def _bet_faults(meter: Meter, settled: list[Shown], watched: Watched) -> Iterator[PageFinding]:
    bet = watched.money.write(watched.take.bet)
    for shown in settled:
        if not _is_right(meter, shown, watched):
            message = f"{meter.name} shows {shown.reading.text}, but the game bet {bet}."
            finding = meter_finding("wrong-amount", message, meter, shown, watched, bet)
            finding.is_certain = True
            yield finding


def _balance_faults(meter: Meter, settled: list[Shown], watched: Watched) -> Iterator[PageFinding]:
    take = watched.take
    money = watched.money
    staked = money.write(take.balance_staked)
    after = money.write(take.balance_after)
    last = settled[-1]
    is_final = last.reading.end == watched.trace.frames and not take.failure
    # What is on show as the round starts was judged with the round before.
    for shown in settled:
        is_of_this_round = shown.reading.start or shown is last
        if is_of_this_round and not _is_right(meter, shown, watched):
            due = after if shown is last and is_final else staked
            message = f"{meter.name} shows {shown.reading.text}, but the server's balance is {due}."
            yield meter_finding("wrong-balance", message, meter, shown, watched, due)
    if is_final and not money.is_shown(last.numeral, take.balance_after):
        message = f"{meter.name} ends on {last.reading.text}, but the server's balance is {after}."
        finding = meter_finding("wrong-balance", message, meter, last, watched, after)
        finding.frame = watched.trace.frames - 1
        finding.step = len(watched.expected.timeline.steps) - 1
        yield finding
    if not watched.in_order:
        return
    landing = max(watched.in_order[0].start + 1, watched.trace.frames_in(_DEBIT_SECONDS))
    last_win = max((board.start for board in watched.in_order if board.expected.wins), default=0)
    for shown in settled:
        if money.is_shown(shown.numeral, take.balance_staked):
            continue
        shows = f"{meter.name} shows {shown.reading.text}"
        if not shown.reading.start and money.is_shown(shown.numeral, take.balance_before):
            if shown.reading.end > landing:
                message = f"{shows} when the board has landed, with the bet still in it."
                yield meter_finding("late-debit", message, meter, shown, watched, staked)
        elif shown.reading.start < last_win and money.is_shown(shown.numeral, take.balance_after):
            message = f"{shows}, with the win in it, before the win is shown."
            finding = meter_finding("win-told-early", message, meter, shown, watched, staked)
            finding.frame = min(finding.frame or 0, last_win - 1)
            yield finding
