"""Finding which texts are values on cells and which are badges, and what rule the badges follow."""

from collections import defaultdict
from statistics import fmean
from typing import Any

from slotviz.frontend.check.badge_texts import BadgeText, anchor_of, possible_badges, wins_to_badge
from slotviz.frontend.check.detect.pictures import MAJORITY
from slotviz.frontend.check.judge.round import sort_texts
from slotviz.frontend.check.judge.values import (
    cells_with_a_value,
    is_a_value,
    shows_money,
    values_due,
    values_owed,
    written_on,
)
from slotviz.frontend.check.watched import Watched

Font = tuple[str, float]
_ALWAYS = 0.9  # of a symbol's values must be written, before one that is not is a fault
_SAME_PLACE = 0.5  # cells
_FEWEST_CENTRED = 8  # badges. Fewer may all be near their centres of mass by chance.


def find_value_fonts(rounds: list[Watched]) -> list[dict[str, Any]]:
    on_valued_cell: dict[Font, list[bool]] = defaultdict(list)
    money_fonts = set()
    for watched in rounds:
        for board in watched.in_order:
            for at, appearance, reading in written_on(board, watched.texts):
                is_due = bool(values_due(board, at))
                # A game may write ×1 where its book has nothing.
                if is_due or reading.numerals[0].value != 1:
                    on_valued_cell[appearance.font].append(is_due)
                if shows_money(appearance) and board.expected.prizes.get(at):
                    money_fonts.add(appearance.font)
    fonts = [font for font, votes in on_valued_cell.items() if sum(votes) > 1 and fmean(votes) >= MAJORITY]
    return [{"style": style, "size": size, "money": (style, size) in money_fonts} for style, size in fonts]


def find_written_values(rounds: list[Watched]) -> list[str]:
    """Returns the symbols whose values the game writes on them."""
    is_written: dict[str, list[bool]] = defaultdict(list)
    for watched in rounds:
        texts = [text for text in watched.texts if is_a_value(watched, text)]
        for board in watched.in_order:
            cells = cells_with_a_value(board, list(written_on(board, texts)))
            for at in board.cells:
                for due in values_owed(board, at):
                    is_written[due.owner].append(at in cells)
    return [owner for owner, votes in is_written.items() if sum(votes) > 1 and fmean(votes) >= _ALWAYS]


def _is_on_winners(badge: BadgeText) -> bool:
    return any(
        badge.is_at(expected_win.win, where)
        for expected_win in badge.board.expected.wins
        for where in ("winners", "overlay")
    )


def _pays_some_win(badge: BadgeText) -> bool:
    return any(
        badge.pays(expected_win.win)
        for per in ("win", "tumble")
        for expected_win in wins_to_badge(badge.board, per)
    )


def is_in_the_middle(badge: BadgeText) -> bool:
    """Tells whether a text is centred on the board, as a banner is."""
    return abs(badge.places[0].x - badge.board.box.x) <= _SAME_PLACE * badge.board.grid.across


def find_badge_fonts(rounds: list[Watched]) -> list[dict[str, Any]]:
    """Returns the fonts of the badges.

    Badges come with wins, lie on the board, and go by the wins in their amounts or places.
    """
    by_font: dict[Font, list[BadgeText]] = defaultdict(list)
    for watched in rounds:
        texts = [text for text in watched.texts if not is_a_value(watched, text)]
        for badge in possible_badges(watched, texts):
            place = badge.places[0]
            if badge.board.box.holds(place.x, place.y):
                by_font[badge.appearance.font].append(badge)
    return [{"style": style, "size": size} for (style, size), texts in by_font.items() if _are_badges(texts)]


def _are_badges(texts: list[BadgeText]) -> bool:
    """Tells whether the texts of one font are badges.

    Banners stand in the middle, so a text there counts only if others like it stand elsewhere.
    """
    fitting = [
        text
        for text in texts
        if _pays_some_win(text) or (_is_on_winners(text) and text.readings[-1].numerals[0].looks_like_money)
    ]
    aside = [text for text in texts if not is_in_the_middle(text)]
    sure = [text for text in fitting if _is_on_winners(text)]
    wanders = not _stand_in_one_place(sure)
    return len({*fitting} & {*aside}) >= max(2, MAJORITY * len(aside)) or (
        wanders and len(sure) >= MAJORITY * len(texts)
    )


def _stand_in_one_place(badges: list[BadgeText]) -> bool:
    return all(
        badge.places[0].distance_to(badges[0].places[0]) <= _SAME_PLACE * badge.board.grid.across
        for badge in badges
    )


def find_badge_rule(rounds: list[Watched]) -> dict[str, str | None]:
    """Returns the settings' table `badges`. What the set-up rounds leave in doubt is None."""
    if not rounds[0].page.badge_fonts:
        return {"per": None, "at": None}
    shares = {per: _share_with_one_each(rounds, per) for per in ("win", "tumble")}
    per = max(shares, key=shares.__getitem__)
    badges = [badge for watched in rounds for badge in _badges_if(watched, per)]
    rule = {"per": per if shares[per] >= MAJORITY else None, "at": _where(badges, per)}
    return rule | {"cell_multipliers": "left out"} if _leave_out_multipliers(badges, per) else rule


def _leave_out_multipliers(badges: list[BadgeText], per: str) -> bool:
    ends_early = [
        badge.ends_on(win.base * win.chain)
        for badge in badges
        for _, win in wins_to_badge(badge.board, per)
        if win.amount != win.base * win.chain and badge.pays(win)
    ]
    return len(ends_early) > 1 and all(ends_early)


def _badges_if(watched: Watched, per: str) -> list[BadgeText]:
    return sort_texts(watched.under(watched.settings.stating(["badges", "per"], per))).badges


def _share_with_one_each(rounds: list[Watched], per: str) -> float:
    """Returns the share of winning boards that have a badge for each win, or each tumble. Each round counts as one."""
    shares = []
    for watched in rounds:
        badges = _badges_if(watched, per)
        fits = [
            _is_one_each([badge for badge in badges if badge.board is board], len(wins_to_badge(board, per)))
            for board in watched.finished_boards
            if board.expected.wins
        ]
        if fits:
            shares.append(fmean(fits))
    return fmean(shares or [0])


def _is_one_each(badges: list[BadgeText], wins: int) -> bool:
    """Tells whether each win has a badge.

    A game may show its badges again and again, so those that read alike in one place count once.
    """
    if wins > 1:
        return len(badges) >= wins
    return len({badge.readings[-1].text for badge in badges}) == 1


def _where(badges: list[BadgeText], per: str) -> str | None:
    """Returns the strictest place that fits."""
    if not badges:
        return None
    wins = []  # of each badge, those that it may be for
    for badge in badges:
        every = [expected_win.win for expected_win in wins_to_badge(badge.board, per)]
        wins.append([win for win in every if badge.pays(win)] or every)

    def share_at(where: str) -> float:
        fits = (
            any(badge.is_at(win, where) for win in some) for badge, some in zip(badges, wins, strict=True)
        )
        return sum(fits) / len(badges)

    distances = [
        min(badge.cells_from(anchor_of(badge.board, win, "centre")) for win in some)
        for badge, some in zip(badges, wins, strict=True)
        if some
    ]
    if share_at("overlay") >= max(MAJORITY, share_at("winners")):
        return "overlay"
    if len(distances) >= _FEWEST_CENTRED and max(distances) <= _SAME_PLACE:
        return "centre"
    # Badges that all stand on one outer cell are out of place, since an amount must be on the cells that earned it.
    return "winners" if share_at("winners") >= MAJORITY or _stand_in_one_place(badges) else None
