"""What Stake Engine asks of a front end, as far as a browser can check it.

The facts are from StakeEngine/docs at fefadc7, of March 2026: the approval checklist, and the pages on dimensions,
bet replay and social mode.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from urllib.parse import urlsplit

from slotviz.amounts import Number
from slotviz.errors import SlotvizError
from slotviz.frontend.browser.buttons import SPACE
from slotviz.frontend.browser.gestures import Screen, screen_of
from slotviz.frontend.browser.launch import LOOPBACK
from slotviz.frontend.browser.playing import Playing
from slotviz.frontend.browser.trace import Trace
from slotviz.frontend.check.detect.boards import Sample, find_boards
from slotviz.frontend.check.findings import PageFinding, PageUnchecked
from slotviz.frontend.check.judge.boards import covered
from slotviz.frontend.check.judge.round import judge
from slotviz.frontend.check.money import Money
from slotviz.frontend.check.pictures import marked
from slotviz.frontend.check.result import Run
from slotviz.frontend.check.run import Setup
from slotviz.frontend.check.session import FPS, FRAMES_A_STEP, BetRefused, GameSession
from slotviz.frontend.check.settings import SizeKeys
from slotviz.frontend.check.take import Take
from slotviz.frontend.check.texts import appearances, numerals_in
from slotviz.frontend.serve.front import Front
from slotviz.frontend.serve.sdk import Served, served
from slotviz.frontend.serve.session_settings import UNIT, SessionSettings
from slotviz.frontend.serve.wallet import ROUTES
from slotviz.sources import Address
from slotviz.sources.command import serving_command
from slotviz.words import listed, some_of

SCREENS = [
    screen_of(*size)
    for size in ((1200, 675), (1024, 576), (800, 450), (400, 225), (425, 812), (375, 667), (320, 568))
]
NOTICE = (
    "The Stake profile follows Stake Engine's docs of March 2026. It is an aid, not an approval. A person must judge "
    "mute, confirmations, the bet buttons, the art, and the words in menus, rules and pictures."
)
_RESTRICTED = re.compile(
    r"\b(bets?|betting|rebet|bought|buy|cash|cost of|credit|currency|deposit|gamble|loss limit|loss streak|money"
    r"|paid|pays?|payer|pay ?table|profit|purchase|stake(?! engine)|wager|win feature|withdraw)\b",
    re.IGNORECASE,
)
_GAME_DATA = re.compile(r'"(payoutMultiplier|events|state|board|balance|sessionID|betID)"\s*:')
_MID_SPIN_FRAMES = 10  # half a second: the bet has been made, and the reels still turn
_LONGEST_REPLAY_SECONDS = 120  # the round is a short one, so its win comes long before this
_MOST_NAMED = 5
_ROUNDS_FOR_PROBES = 50  # among which the shortest are taken
_SMALLEST_BET = Fraction(1, 100)
_PASSING_ERROR = "ERR_IPB"  # the session goes on after this one


def allowed_hosts(front: Front) -> tuple[str, ...]:
    return (*LOOPBACK, *filter(None, [urlsplit(front.url).hostname]))


def check_stake(setup: Setup, screen: Screen) -> None:
    run = setup.judge.run
    addresses = setup.source.addresses(Address(setup.source.mode_of(Address())), _ROUNDS_FOR_PROBES)
    rounds = [served(setup.source, address, setup.count_from) for address in addresses]
    rounds = sorted((dealt for dealt in rounds if not dealt.round.fault), key=lambda dealt: len(dealt.events))
    # A win of just the bet could be mistaken for the bet's own meter.
    wins = [dealt for dealt in rounds if dealt.round.payout not in (0, 1)]
    probes = _Probes(setup, screen)
    probes.hosting_and_space_bar()
    for dealt in rounds[:1]:
        probes.bet_levels(dealt)
        probes.refused_bet(dealt)
        probes.social(wins[0] if wins else dealt)
    if wins:
        probes.resume(wins[0])
        probes.replay(wins[0])
        probes.race(wins[0])
    else:
        run.unchecked.append(
            PageUnchecked("No round wins, so resuming, replay mode and a slow end were not checked.")
        )
    if small_win := next((dealt for dealt in wins if dealt.round.payout % 1), None):
        probes.small_win(small_win)
    else:
        run.unchecked.append(
            PageUnchecked("No round wins a part of a bet, so wins below a cent were not checked.")
        )
    run.findings += _outside_hosts(setup)
    run.findings += _logs(setup, run)
    run.notes.append(NOTICE)


class _Probes:
    """The checks of the Stake profile. Each loads the game afresh."""

    def __init__(self, setup: Setup, screen: Screen) -> None:
        self.setup = setup
        self.run = setup.judge.run
        self.screen = screen

    @contextmanager
    def _probing(self, rule: str, when: str, terms: SessionSettings | None = None) -> Iterator[GameSession]:
        """Opens a session for one rule. A game that does not start, or whose bet is refused, fails the rule."""
        with self.setup.session(self.screen, terms) as session:
            try:
                yield session
            except (SlotvizError, BetRefused) as error:
                self._report(session, rule, f"{when}: {str(error).splitlines()[0]}")
            self.setup.note_traffic(session)

    def _report(
        self, session: GameSession, rule: str, message: str, expected: str = "", shown: str = ""
    ) -> None:
        finding = PageFinding(
            rule, message, expected=expected, shown=shown, topic=message, size=self.screen.label
        )
        if self.setup.draws_pictures:
            finding.picture = self.run.add_picture(session.page.picture())
        self.run.findings.append(finding)

    def hosting_and_space_bar(self) -> None:
        with self._probing("stake-absolute-path", "Hosted in a folder") as session:
            server = session.server
            session.player.controls = session.player.controls._replace(spin=None)
            session.begin(server.hosted_path)
            if session.player.spun_unasked:
                self.run.unchecked.append(PageUnchecked("The game bets as it loads, so Space was not tried."))
            elif session.player.spin_gestures != (SPACE,):
                self._report(session, "stake-space-bar", "Space does not bet.", "a bet", "nothing")
            if not self.setup.front.folder:
                self.run.unchecked.append(
                    PageUnchecked("A dev server's game cannot be tried under /GAME/vN/.")
                )
                return
            own = (urlsplit(address) for address in session.page.addresses)
            paths = [
                url.path
                for url in own
                if url.netloc == server.host and not url.path.startswith(server.hosted_path)
            ]
            paths = [path for path in paths if path not in (*ROUTES.values(), "/favicon.ico")]
            if paths:
                named = some_of(paths[:_MOST_NAMED], len(paths))
                message = f"Hosted under {server.hosted_path}, the game asks the site's root for {named}."
                self._report(session, "stake-absolute-path", message, "relative paths", named)

    def bet_levels(self, dealt: Served) -> None:
        terms = SessionSettings("JPY", self.setup.terms.language)
        with self._probing("stake-bet-levels", "In JPY, whose bets start at 10", terms) as session:
            bet = session.play(dealt)[0].bet
            default = Fraction(terms.bets.default, UNIT)
            if bet != default:
                message = f"In JPY the game bets {bet}, where the server's default is {default}."
                self._report(session, "stake-bet-levels", message, str(default), str(bet))

    def social(self, dealt: Served) -> None:
        with self._probing(
            "stake-social", "In social mode", SessionSettings("XSC", "en", social=True)
        ) as session:
            take, trace = session.play(dealt)
            readings = [
                reading for text in appearances(trace) for reading in text.readings if reading.settled
            ]
            for pattern, cause in ((_RESTRICTED, "a restricted phrase"), (re.compile(r"\$"), "a $")):
                wrong = [reading for reading in readings if pattern.search(reading.text)]
                if not wrong:
                    continue
                texts = list(dict.fromkeys(f"'{' '.join(reading.text.split())[:40]}'" for reading in wrong))
                named = some_of(texts[:_MOST_NAMED], len(texts))
                finding = PageFinding(
                    "stake-social", f"In social mode there is {cause} in {named}.", shown=named, topic=cause
                )
                finding.size = self.screen.label
                frame = wrong[0].middle
                finding.marks = tuple(
                    reading.box for reading in wrong if reading.start <= frame < reading.end
                )
                self._add_picture(finding, session, dealt, take, {frame: {wrong[0].text}})
                self.run.findings.append(finding)

    def _add_picture(
        self,
        finding: PageFinding,
        session: GameSession,
        dealt: Served,
        take: Take,
        moment: dict[int, set[str]],
    ) -> None:
        if self.setup.draws_pictures:
            for jpeg in session.pictures(dealt, take, moment).values():
                finding.picture = self.run.add_picture(marked(jpeg, finding.marks))

    def small_win(self, dealt: Served) -> None:
        """Checks a win below a cent.

        At a bet of a cent, the win and the balance after it both have parts of a cent.
        """
        terms = SessionSettings("USD", self.setup.terms.language, default_bet=_SMALLEST_BET)
        when = "At a bet of $0.01"
        with self._probing("stake-bet-levels", when, terms) as session:
            watched = self.setup.watch(session, (dealt.source, dealt.address))
            judgement = judge(watched)
            wrong = [
                finding
                for finding in judgement.findings
                if finding.rule in ("inexact-win", "wallet-decimals", "wrong-amount")
            ]
            if watched.take.bet != _SMALLEST_BET or not (wrong or judgement.checked["amounts"]):
                message = f"{when} no win could be read, so wins below a cent were not checked."
                self.run.unchecked.append(PageUnchecked(message, size=self.screen.label))
            if watched.take.bet == _SMALLEST_BET:
                for finding in wrong:
                    finding.message = f"{when}: {finding.message}"
                    finding.size = self.screen.label
                    flags = [*self.run.serve_flags, "--currency", "USD", "--bet", "0.01"]
                    finding.game_command = serving_command(dealt.source.spec, dealt.address, *flags)
                    self._add_picture(finding, session, dealt, watched.take, {finding.frame or 0: set()})
                    self.run.findings.append(finding)

    def race(self, dealt: Served) -> None:
        with self._probing("stake-race", "With a slow answer to /wallet/end-round") as session:
            session.begin()
            session.page.hold_end_round()
            playing = _played_out(session.start(dealt))
            if not playing.report.waits_for_end:
                message = "The game never asked to end a winning round, so a slow answer was not tried."
                self.run.unchecked.append(PageUnchecked(message, size=self.screen.label))
            elif playing.report.asks_for_spin:
                message = "The game bets again while /wallet/end-round has not been answered."
                self._report(session, "stake-race", message, "no bet until the round has ended", "a bet")

    def refused_bet(self, dealt: Served) -> None:
        with self._probing("stake-refused-bet", "After a refused bet") as session:
            session.server.wallet.rules.refusals.append(_PASSING_ERROR)
            if not _played_out(session.start(dealt)).report.asks_for_spin:
                message = f"After a bet that is refused with {_PASSING_ERROR}, the game takes no further bet."
                self._report(session, "stake-refused-bet", message, "another bet", "none")
                flags = [*self.run.serve_flags, "--refuse", _PASSING_ERROR]
                self.run.findings[-1].game_command = serving_command(dealt.source.spec, dealt.address, *flags)

    def resume(self, dealt: Served) -> None:
        with self._probing("stake-resume", "After a reload in mid-spin") as session:
            bet = _interrupt(session, dealt)
            session.player.load(session.server.page(self.screen.device))
            playing = _watch(session, dealt, until=lambda playing: False)
            if playing.is_active:
                self._report(
                    session, "stake-resume", "After a reload in mid-spin, the round is never finished."
                )
                return
            if not self._shows(playing.writer.trace(playing.frame), Fraction(bet, UNIT) * dealt.round.payout):
                self._report(
                    session, "stake-resume", "After a reload in mid-spin, the round's win is never shown."
                )
            if not playing.report.asks_for_spin:
                self._report(
                    session, "stake-resume", "After a reload in mid-spin, the game takes no further spin."
                )
                return
            session.player.calls.clear()
            session.page.deal(0)
            session.player.wait(1)
            asked = next(
                (call.body.get("amount") for call in session.player.calls if call.route == "play"), None
            )
            if isinstance(asked, int | float) and round(asked) != bet:
                was, now = (f"{amount / UNIT:g}" for amount in (bet, asked))
                self._report(
                    session,
                    "stake-resume",
                    f"After a reload in mid-spin, the bet is {now}, not {was}.",
                    was,
                    now,
                )

    def replay(self, dealt: Served) -> None:
        if dealt.address.force:
            self.run.unchecked.append(
                PageUnchecked("A forced round has no replay address, so replay mode was not checked.")
            )
            return
        with self._probing("stake-replay", "In replay mode") as session:
            server = session.server
            server.wallet.dealer.seed = dealt.address.seed
            player = session.player
            if not player.load(server.replay_page(dealt.address, self.screen.device), first_call="replay"):
                self._report(session, "stake-replay", "In replay mode the game never asks for /bet/replay.")
                return
            win = Fraction(self.setup.terms.bets.default, UNIT) * dealt.round.payout

            def has_shown_its_win(playing: Playing) -> bool:
                return playing.seconds > _LONGEST_REPLAY_SECONDS or self._shows(
                    playing.writer.trace(playing.frame), win
                )

            playing = _watch(session, dealt, until=has_shown_its_win)
            routes = {call.route for call in player.calls}
            if playing.report.asks_for_spin:
                routes.add("play")
            calls = sorted(routes - {"replay"})
            if calls:
                self._report(
                    session,
                    "stake-replay",
                    f"In replay mode the game calls {listed(calls)}.",
                    "no session calls",
                    listed(calls),
                )
            if not self._shows(playing.writer.trace(playing.frame), win):
                self._report(session, "stake-replay", "In replay mode the round's win is never shown.")
            else:
                self._covered_in_replay(session, dealt, playing)

    def _covered_in_replay(self, session: GameSession, dealt: Served, playing: Playing) -> None:
        """Checks that nothing covers the board in replay mode.

        Replay mode may lay the page out in its own way, so its board is looked for anew.
        """
        terms = self.setup.terms
        nothing = Fraction(0)
        take = Take(
            dealt.address,
            self.screen.size,
            terms.currency,
            terms.language,
            nothing,
            nothing,
            nothing,
            nothing,
        )
        watched = self.setup.judge.watch(dealt.source, take, playing.writer.trace(playing.frame))
        if not watched.seen:
            places = find_boards([Sample(watched.trace, watched.expected)], SizeKeys())
            watched = watched.under(watched.settings.stating(["sizes", watched.size], places))
        if not watched.seen:
            message = "In replay mode the board could not be read, so whether it is covered was not checked."
            self.run.unchecked.append(PageUnchecked(message, size=self.screen.label))
        for finding in covered(watched, largest_share=1):
            self._report(
                session, "stake-replay", f"In replay mode: {finding.message}", "a clear board", "a panel"
            )

    def _shows(self, trace: Trace, amount: Number) -> bool:
        money = Money(self.setup.terms.currency, self.setup.terms.language)
        return any(
            money.is_shown(numeral, amount) for look in trace.looks for numeral in numerals_in(look.text)
        )


def _interrupt(session: GameSession, dealt: Served) -> int:
    """Leaves the page in mid-spin, and the round active at a bet that is not the default. Returns that bet."""
    session.start(dealt).advance(_MID_SPIN_FRAMES)
    session.page.open("about:blank")
    account = session.account()
    played = account.round
    if played is None:
        raise BetRefused("The server had no bet from the game.")
    if not played["active"]:  # some games end a round at once. Here the connection was lost first.
        account.balance -= played["payout"]
    bets = session.server.wallet.terms.bets
    bet = min(bets.levels, key=lambda level: (level == played["amount"], abs(level - 2 * bets.default)))
    played |= {"active": True, "amount": bet, "payout": round(bet * dealt.round.payout)}
    return bet


def _watch(session: GameSession, dealt: Served, until: Callable[[Playing], bool]) -> Playing:
    """Follows a round that the game has without asking for a spin. Its title is passed as any prompt is."""
    session.player.idle_buttons = []
    return _played_out(Playing(session.player, dealt, FPS, deal=False), until)


def _played_out(playing: Playing, until: Callable[[Playing], bool] = lambda playing: False) -> Playing:
    while not playing.over and not until(playing):
        playing.advance(FRAMES_A_STEP)
    return playing


def _outside_hosts(setup: Setup) -> Iterator[PageFinding]:
    by_host: dict[str, list[str]] = {}
    for address in sorted(setup.addresses):
        parts = urlsplit(address)
        is_on_the_network = parts.scheme in ("http", "https", "ws", "wss")
        if is_on_the_network and parts.hostname not in allowed_hosts(setup.front):
            by_host.setdefault(parts.hostname or "", []).append(address)
    for host, addresses in by_host.items():
        message = (
            f"The game asks {host} for {some_of(addresses[:2], len(addresses))}. It was not let through."
        )
        yield PageFinding("stake-outside-host", message, expected="no other host", shown=host)


def _logs(setup: Setup, run: Run) -> Iterator[PageFinding]:
    errors = {
        finding.shown: finding
        for finding in run.findings
        if finding.rule == "page-error" and finding.severity == "warning"
    }
    for finding in errors.values():
        yield replace(finding, rule="stake-logs", severity="error", topic="errors")
    for line in sorted(line for line in setup.logs if _GAME_DATA.search(line))[:_MOST_NAMED]:
        yield PageFinding(
            "stake-logs", f"The game logs its data: {line[:120]}", shown=line[:120], topic="data"
        )
