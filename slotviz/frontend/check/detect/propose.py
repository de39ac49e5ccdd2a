"""Filling in what the settings leave out, from the set-up rounds. What they state is never changed."""

from collections import defaultdict

from slotviz.frontend.check.detect import fonts, pictures
from slotviz.frontend.check.detect.boards import Sample, find_boards
from slotviz.frontend.check.detect.meters import find_meters
from slotviz.frontend.check.detect.winners import find_winners, needs_resting
from slotviz.frontend.check.judge.doubts import REACHES, doubts_at, subject_of
from slotviz.frontend.check.judge.round import every_check
from slotviz.frontend.check.judge.totals import QUANTITIES
from slotviz.frontend.check.settings import Reach, Settings, written_meter
from slotviz.frontend.check.watched import Watched

# The first finds the boards by their resting pictures, and the second by their lit ones too.
_PASSES = 2


def leaves_something_out(settings: Settings, size: str) -> bool:
    page = settings.at_size(size)
    has_duties = all(meter.shows is not None for meter in page.meters if meter.role in QUANTITIES)
    has_fonts = page.badge_fonts is not None and page.value_fonts is not None
    has_badge_rule = settings.badges.per == "none" or (settings.badges.per and settings.badges.at)
    has_places = page.board and page.rows and page.meters and has_duties and has_fonts
    return not (has_places and settings.symbols and _states_winners(settings) and has_badge_rule)


def _states_winners(settings: Settings) -> bool:
    winners = settings.winners
    lacks_resting = not winners.resting and any(map(needs_resting, (*winners.have, *winners.losers_have)))
    return winners.unmarked or (winners.are_marked and winners.own_way is not None and not lacks_resting)


class _Proposal:
    """The settings so far, and the set-up rounds as they look under those."""

    def __init__(self, rounds: list[Watched]) -> None:
        self.rounds = rounds
        self.settings = rounds[0].settings

    def state(self, key: list[str], value: object) -> None:
        self.settings = self.settings.stating(key, value)
        self.rounds = [watched.under(self.settings) for watched in self.rounds]


def propose(rounds: list[Watched]) -> Settings:
    """Returns the settings with their gaps filled in.

    `rounds` are of one size, and under the settings that the user has stated.
    """
    stated = rounds[0].settings
    page = rounds[0].page
    size = ["sizes", rounds[0].size]
    found = _Proposal(rounds)
    if page.rows is None:
        boards = find_boards([Sample(watched.trace, watched.expected) for watched in rounds], page)
        found.state(size, boards | page.model_dump(mode="json", by_alias=True, exclude_defaults=True))
    if page.value_fonts is None:
        _add_symbols(found, stated)
        found.state([*size, "value_fonts"], fonts.find_value_fonts(found.rounds))
        written = dict.fromkeys(fonts.find_written_values(found.rounds), "text")
        found.state(["values", "shown_as"], found.settings.values.shown_as | written | stated.values.shown_as)
    if not _states_winners(stated):
        found.state(["winners"], find_winners(found.rounds))
    if page.badge_fonts is None:
        found.state([*size, "badge_fonts"], fonts.find_badge_fonts(found.rounds))
    if not (stated.badges.per and stated.badges.at):
        found.state(
            ["badges"], fonts.find_badge_rule(found.rounds) | stated.badges.model_dump(exclude_defaults=True)
        )
    found.state([*size, "meters"], [written_meter(meter) for meter in find_meters(found.rounds)])
    return found.settings


def _add_symbols(found: _Proposal, stated: Settings) -> None:
    taken = {name for names in stated.symbols.values() for name in names}
    sightings = list(pictures.first_sightings(found.rounds))
    for _ in range(_PASSES + 1):
        symbols = {
            symbol: free
            for symbol, names in pictures.find_pictures(sightings).items()
            if (free := [name for name in names if name not in taken])
        }
        found.state(["symbols"], symbols | stated.written().get("symbols", {}))
        sightings = list(pictures.sightings_in(found.rounds))
    values = pictures.find_value_pictures(sightings, found.settings.symbols) | stated.values.pictures
    pictured = [symbol for symbol, names in found.settings.symbols.items() if values.keys() & names]
    found.state(["values"], {"pictures": values, "shown_as": dict.fromkeys(pictured, "picture")})


def with_guesses(rounds: list[Watched]) -> Settings:
    """Adds what only the user can confirm.

    That is that there are no badges, that other numbers need no check, and what the studio's own events leave alone.
    No verdict rests on these until the user has kept them in a settings file.
    """
    settings = rounds[0].settings.stating(["other_numbers"], "ignored")
    if not settings.badges.per and not rounds[0].page.badge_fonts:
        settings = settings.stating(["badges", "per"], "none")
    changes: dict[str, dict[str, Reach]] = defaultdict(dict)
    for watched in rounds:
        for board in watched.in_order:
            for doubt in board.expected.doubts:
                changes.setdefault(doubt.event, {})
        for finding in every_check(watched).findings:
            subject = subject_of(finding)
            doubts = doubts_at(watched, finding)
            latest = min((REACHES.index(doubt.reach) for doubt in doubts), default=0)
            for doubt in doubts:
                if subject and doubt.reach == REACHES[latest]:
                    so_far = changes[doubt.event].get(str(subject), "board")
                    changes[doubt.event][str(subject)] = max(so_far, REACHES[latest], key=REACHES.index)
    return settings.stating(["events"], changes | settings.events)
