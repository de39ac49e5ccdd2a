"""Stake Engine's wallet protocol, with play money. Money is an integer in millionths."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from slotviz.amounts import Number, to_json
from slotviz.books.raw import Json, as_id
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.live.serve.dealer import Dealer
from slotviz.live.serve.sdk import Served, served
from slotviz.sources import Address

UNIT = 1_000_000
_CENT = UNIT // 100
_CENTS = (10, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200, 300, 400, 500, 600, 700, 800, 900)
_WHOLES = (10, 12, 14, 16, 18, 20, 30, 40, 50, 75, 100, 150, 200, 250, 300, 350, 400, 450, 500, 750, 1000)
BET_LEVELS = (*(cents * _CENT for cents in _CENTS), *(whole * UNIT for whole in _WHOLES))
_SWITCHES = """disabledFullscreen disabledTurbo disabledSuperTurbo disabledAutoplay disabledSlamstop
    disabledSpacebar disabledBuyFeature displayNetPosition displayRTP displaySessionTimer"""
_MOST_SESSIONS = 1000
_LONGEST_ID = 200


class Refusal(Exception):
    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code, self.status = code, status


@dataclass(frozen=True)
class Terms:
    """What every new session starts with."""

    currency: str = "USD"
    language: str = "en"
    balance: Number = 1000
    social: bool = False


@dataclass
class Account:
    balance: int
    round: Json | None = None

    @property
    def active_round(self) -> Json | None:
        return self.round if self.round and self.round["active"] else None


class Wallet:
    """Each route takes a request's body and returns the reply's. A refusal changes nothing."""

    def __init__(self, dealer: Dealer, terms: Terms, on_spin: Callable[[Served], object]) -> None:
        self.dealer, self.terms, self.on_spin = dealer, terms, on_spin
        self.accounts: dict[str, Account] = {}
        self._bet_ids = count(1)
        self.routes: dict[str, Callable[[Json], Json]] = {
            "/wallet/authenticate": self.authenticate,
            "/wallet/balance": lambda body: self._balance(self._account(body)),
            "/wallet/play": self.play,
            "/wallet/end-round": self.end_round,
            "/bet/event": self.event,
        }

    def authenticate(self, body: Json) -> Json:
        name = body.get("sessionID")
        if isinstance(name, str) and 0 < len(name) <= _LONGEST_ID and name not in self.accounts:
            if len(self.accounts) == _MOST_SESSIONS:
                del self.accounts[next(iter(self.accounts))]
            self.accounts[name] = Account(int(self.terms.balance * UNIT))
        account = self._account(body)
        return self._balance(account) | {"config": self._config(), "round": account.round}

    def play(self, body: Json) -> Json:
        account, mode, bet = self._account(body), self._mode(body.get("mode")), _bet(body.get("amount"))
        if body.get("currency") not in (None, self.terms.currency):
            raise Refusal("ERR_VAL", f"The session plays in {self.terms.currency}.")
        if account.active_round:
            raise Refusal("ERR_VAL", "A round is still active. End it with /wallet/end-round.")
        stake = round(bet * Fraction(self.dealer.source.costs[mode]))
        if stake > account.balance:
            raise Refusal("ERR_IPB", f"The bet costs {stake}, but the balance is {account.balance}.")
        dealt = self.dealer.deal(mode)
        account.balance -= stake
        account.round = {
            "betID": next(self._bet_ids),
            "amount": bet,
            "payout": round(bet * Fraction(dealt.round.payout)),
            "payoutMultiplier": to_json(dealt.round.payout),
            "active": dealt.round.payout > 0,  # front ends never end a losing round
            "mode": mode.upper(),
            "event": None,
            "state": dealt.events,
        }
        self.on_spin(dealt)
        return self._balance(account) | {"round": account.round}

    def end_round(self, body: Json) -> Json:
        account = self._account(body)
        if active := account.active_round:
            account.balance += active["payout"]
            active["active"] = False
        return self._balance(account)

    def event(self, body: Json) -> Json:
        account, index = self._account(body), as_id(str(body.get("event")))
        if not account.round:
            raise Refusal("ERR_VAL", "No round has been played.")
        if not isinstance(index, int) or index > len(account.round["state"]):
            raise Refusal("ERR_VAL", "'event' must be the index of one of the round's events.")
        account.round["event"] = str(index)
        return {"event": str(index)}

    def replay(self, mode_name: str, round_id: str) -> Json:
        source, mode = self.dealer.source, self._mode(mode_name)
        try:
            found = served(source, Address(mode, self.dealer.seed, as_id(round_id)))
        except SlotvizError as error:
            raise Refusal("ERR_VAL", str(error)) from None
        return {
            "payoutMultiplier": to_json(found.round.payout),
            "costMultiplier": to_json(source.costs[mode]),
            "state": found.events,
        }

    def _account(self, body: Json) -> Account:
        name = body.get("sessionID")
        if not isinstance(name, str) or name not in self.accounts:
            raise Refusal("ERR_IS", "No such session. Send a sessionID to /wallet/authenticate first.")
        return self.accounts[name]

    def _mode(self, name: object) -> str:
        modes = {mode.upper(): mode for mode in self.dealer.source.costs}
        if not isinstance(name, str) or name.upper() not in modes:
            raise Refusal("ERR_VAL", f"There is no mode {quoted(name)}. {nearest(str(name), modes)}")
        return modes[name.upper()]

    def _balance(self, account: Account) -> Json:
        return {"balance": {"amount": account.balance, "currency": self.terms.currency}}

    def _config(self) -> Json:
        source = self.dealer.source
        jurisdiction = {"socialCasino": self.terms.social, "minimumRoundDuration": 0}
        return {
            "gameID": source.info.game_id,
            "minBet": BET_LEVELS[0],
            "maxBet": BET_LEVELS[-1],
            "stepBet": _CENT,
            "defaultBetLevel": UNIT,
            "betLevels": BET_LEVELS,
            "betModes": {
                mode.upper(): {"mode": mode.upper(), "costMultiplier": to_json(cost)}
                for mode, cost in source.costs.items()
            },
            "jurisdiction": jurisdiction | dict.fromkeys(_SWITCHES.split(), False),
        }


def _bet(amount: object) -> int:
    """JavaScript sends a bet of 1.10 as 1100000.0000000002."""
    if isinstance(amount, int | float) and BET_LEVELS[0] - 1 < amount < BET_LEVELS[-1] + 1:
        bet = round(amount / _CENT) * _CENT
        if math.isclose(amount, bet, rel_tol=1e-12):
            return bet
    raise Refusal(
        "ERR_VAL", f"'amount' must run from {BET_LEVELS[0]} to {BET_LEVELS[-1]}, in steps of {_CENT}."
    )
