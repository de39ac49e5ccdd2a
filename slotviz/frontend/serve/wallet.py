"""Stake Engine's wallet protocol, with play money. Money is an integer in millionths."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from slotviz.amounts import to_json
from slotviz.books.json_values import Json
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.frontend.serve.dealer import Dealer
from slotviz.frontend.serve.sdk import Served, served
from slotviz.frontend.serve.session_settings import BetLevels, SessionSettings
from slotviz.rounds.round import as_id
from slotviz.sources import Address

_SWITCHES = """disabledFullscreen disabledTurbo disabledSuperTurbo disabledAutoplay disabledSlamstop
    disabledSpacebar disabledBuyFeature displayNetPosition displayRTP displaySessionTimer"""
_MOST_SESSIONS = 1000  # the oldest is then dropped, so that memory stays bounded
_LONGEST_ID = 200  # of a session: far longer than any real one

NO_ACTIVE_ROUND = "No round is active"
ERRORS = {
    "ERR_VAL": ("The request is not valid.", 400),
    "ERR_IPB": ("The balance is too low.", 400),
    "ERR_IS": ("The session is not valid.", 400),
    "ERR_ATE": ("The player's token has expired.", 400),
    "ERR_GLE": ("The player's gambling limit is reached.", 400),
    "ERR_LOC": ("The game is not offered in the player's location.", 400),
    "ERR_GEN": ("The server has failed.", 500),
    "ERR_MAINTENANCE": ("The server is down for maintenance.", 500),
}
ROUTES = {
    "authenticate": "/wallet/authenticate",
    "balance": "/wallet/balance",
    "play": "/wallet/play",
    "end-round": "/wallet/end-round",
    "event": "/bet/event",
}


class Refusal(Exception):
    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.status = status


@dataclass
class HouseRules:
    """Where a tester has asked the server to depart from its usual ways."""

    kept_active: set[str] = field(default_factory=set)  # modes whose losing rounds the game must end
    refusals: list[str] = field(default_factory=list)  # error codes, each given once, in this order
    refused_route: str = "play"


@dataclass
class Account:
    balance: int
    round: Json | None = None

    @property
    def active_round(self) -> Json | None:
        return self.round if self.round and self.round["active"] else None


class Wallet:
    """The server's accounts and routes.

    Each route takes a request's body and returns the reply's. A refusal changes nothing.
    """

    def __init__(
        self,
        dealer: Dealer,
        terms: SessionSettings,
        on_spin: Callable[[Served], object] = lambda dealt: None,
        rules: HouseRules | None = None,
    ) -> None:
        self.dealer = dealer
        self.terms = terms
        self.on_spin = on_spin
        self.rules = rules or HouseRules()
        self.rules.kept_active |= dealer.source.modes_kept_active()
        self.accounts: dict[str, Account] = {}
        self._bet_ids = count(1)

    def answer(self, route: str, body: Json) -> Json:
        """Answers a request. `route` is a key of ROUTES."""
        if self.rules.refusals and route == self.rules.refused_route:
            code = self.rules.refusals.pop(0)
            raise Refusal(code, *ERRORS[code])
        handlers = {
            "authenticate": self.authenticate,
            "balance": self.balance,
            "play": self.play,
            "end-round": self.end_round,
            "event": self.event,
        }
        return handlers[route](body)

    def authenticate(self, body: Json) -> Json:
        name = body.get("sessionID")
        if isinstance(name, str) and 0 < len(name) <= _LONGEST_ID and name not in self.accounts:
            if len(self.accounts) == _MOST_SESSIONS:
                del self.accounts[next(iter(self.accounts))]
            self.accounts[name] = Account(self.terms.opening_balance)
        account = self._account(body)
        last_round = account.round
        if last_round and not last_round["active"] and not last_round["payout"]:
            last_round = None  # Stake's server keeps no losing round once it has ended
        return self._balance(account) | {"config": self._config(), "round": last_round}

    def balance(self, body: Json) -> Json:
        return self._balance(self._account(body))

    def play(self, body: Json) -> Json:
        account = self._account(body)
        mode = self.mode_named(body.get("mode"))
        bet = _bet(body.get("amount"), self.terms.bets)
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
            "costMultiplier": to_json(self.dealer.source.costs[mode]),
            "active": dealt.round.payout > 0 or mode in self.rules.kept_active,
            "mode": body["mode"].upper(),
            "event": None,
            "state": dealt.events,
        }
        self.on_spin(dealt)
        return self._balance(account) | {"round": account.round}

    def end_round(self, body: Json) -> Json:
        account = self._account(body)
        active = account.active_round
        if not active:
            raise Refusal("ERR_VAL", f"{NO_ACTIVE_ROUND}, so there is none to end.")
        account.balance += active["payout"]
        active["active"] = False
        return self._balance(account)

    def event(self, body: Json) -> Json:
        """Keeps any text with the round, for the game to resume by."""
        account = self._account(body)
        text = body.get("event")
        active = account.active_round
        if not active:
            raise Refusal("ERR_VAL", f"{NO_ACTIVE_ROUND}, so there is none to keep the event with.")
        if not isinstance(text, str | int):
            raise Refusal("ERR_VAL", "'event' must be a string.")
        active["event"] = str(text)
        return {"event": str(text)}

    def replay(self, mode_name: str, round_id: str) -> Json:
        source = self.dealer.source
        try:
            mode = self.mode_named(mode_name)
            found = served(source, Address(mode, self.dealer.seed, as_id(round_id)), self.dealer.count_from)
        except (SlotvizError, Refusal) as error:
            raise Refusal("NOT_FOUND", str(error), 404) from None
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

    def mode_named(self, name: object) -> str:
        """Returns the mode that a request means.

        A plain spin asks for BASE, whatever the books' mode is called. A front end's stories are MODE_books.
        """
        source = self.dealer.source
        modes = {"BASE": source.mode_of(Address())}
        modes |= {mode.upper().removesuffix("_BOOKS"): mode for mode in source.costs}
        modes |= {mode.upper(): mode for mode in source.costs}
        if not isinstance(name, str) or name.upper() not in modes:
            raise Refusal("ERR_VAL", f"There is no mode {quoted(name)}. {nearest(str(name), modes)}")
        return modes[name.upper()]

    def _balance(self, account: Account) -> Json:
        return {"balance": {"amount": account.balance, "currency": self.terms.currency}}

    def _config(self) -> Json:
        source = self.dealer.source
        bets = self.terms.bets
        jurisdiction = {"socialCasino": self.terms.social, "minimumRoundDuration": 0}
        return {
            "gameID": source.info.game_id,
            "minBet": bets.levels[0],
            "maxBet": bets.levels[-1],
            "stepBet": bets.step,
            "defaultBetLevel": bets.default,
            "betLevels": bets.levels,
            "betModes": {
                mode.upper(): {"mode": mode.upper(), "costMultiplier": to_json(cost)}
                for mode, cost in source.costs.items()
            },
            "jurisdiction": jurisdiction | dict.fromkeys(_SWITCHES.split(), False),
        }


def _bet(amount: object, bets: BetLevels) -> int:
    """Returns the bet that a request asks for. JavaScript sends a bet of 1.10 as 1100000.0000000002."""
    lowest = bets.levels[0]
    highest = bets.levels[-1]
    if isinstance(amount, int | float) and lowest - 1 < amount < highest + 1:
        bet = round(amount / bets.step) * bets.step
        if math.isclose(amount, bet, rel_tol=1e-12):
            return bet
    raise Refusal(
        "ERR_VAL",
        f"'amount' is {quoted(amount)}. It must run from {lowest} to {highest}, in steps of {bets.step}.",
    )
