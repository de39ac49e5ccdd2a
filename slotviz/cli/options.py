"""Declares the arguments that several commands share. `asked` reads them."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from slotviz import limits
from slotviz.errors import nearest, quoted
from slotviz.files.values import Invalid, dot_is_decimal, number_in, whole_in
from slotviz.findings.verdict import UNVERIFIABLE
from slotviz.language.catalogue import parse_code
from slotviz.rounds.round import as_id

if TYPE_CHECKING:
    from argparse import _ActionsContainer


Value = TypeVar("Value")


def typed(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    def checked(text: str) -> Value:
        try:
            return parse(text)
        except Invalid as error:
            raise ArgumentTypeError(str(error)) from None

    return checked


count = typed(whole_in(1, 2**62))
index = typed(whole_in(0, 2**62))


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})[x×X]([0-9]{1,6})", text.strip())
    if not found or not all(
        limits.SMALLEST_PICTURE <= int(side) <= limits.IMAGE_SIDE for side in found.groups()
    ):
        raise ArgumentTypeError(
            f"write WIDTHxHEIGHT, each from {limits.SMALLEST_PICTURE} to {limits.IMAGE_SIDE}, as in 1280x720"
        )
    return int(found[1]), int(found[2])


def add_source(parser: ArgumentParser, optional: bool = False, usual_mode: str = "base") -> None:
    about = "a bundled game's id, a game file, a book file or a folder of books"
    parser.add_argument("source", metavar="SOURCE", help=about, nargs="?" if optional else None)
    parser.add_argument("--mode", default="", help=f"the bet mode (default: {usual_mode})")
    _add_seed(parser)
    add_dialect(parser)


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a bundled game's id or a game file")


def add_simulation(parser: "_ActionsContainer", about_rounds: str) -> None:
    parser.add_argument("--rounds", type=count, metavar="N", help=about_rounds)
    _add_seed(parser)
    _add_jobs(parser)


def _add_seed(parser: "_ActionsContainer") -> None:
    parser.add_argument(
        "--seed", type=typed(whole_in(0, 2**64 - 1)), default=0, metavar="N", help="default: 0"
    )


def add_dialect(parser: ArgumentParser) -> None:
    books = parser.add_argument_group("books (each is detected unless it is given)")
    books.add_argument("--events", type=Path, metavar="FILE", help="a mapping of the studio's own events")
    add_adapter(books)
    about = "leave the events that no mapping describes unknown"
    books.add_argument("--no-infer", dest="infer", action="store_false", help=about)
    books.add_argument(
        "--padding", choices=("yes", "no"), help="whether reels have a hidden symbol at each end"
    )
    books.add_argument(
        "--row-offset", type=int, choices=range(-2, 3), metavar="N", help="the top visible row's number"
    )
    books.add_argument("--payout-unit", choices=("hundredths", "bets"), help="the unit of payoutMultiplier")
    books.add_argument("--board-order", choices=("reels", "rows"), help="what a board is a list of")


def add_adapter(parser: "_ActionsContainer") -> None:
    about = "a Python file, which is run: its adapt(book) rewrites each book in slotviz's events"
    parser.add_argument("--adapter", type=Path, metavar="FILE.py", help=about)


def add_round(parser: ArgumentParser) -> None:
    parser.add_argument("--round", type=as_id, metavar="N", help="from 0; in books, the id")
    add_force(parser)


def add_at(parser: ArgumentParser) -> None:
    about = "seconds into --step (default: when it has settled)"
    parser.add_argument("--at", type=typed(dot_is_decimal(number_in(0))), metavar="S", help=about)


def add_force(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--board", default="", metavar="TEXT", help="force the first board, in board notation"
    )
    parser.add_argument(
        "--stops", default="", metavar="TEXT", help="force the reel stops: a number or '.' a reel"
    )
    parser.add_argument("--next", default="", metavar="TEXT", help="force the rows that wait above the board")
    about = (
        "change a later board or a meter, as in 'spin=2; tumble=3; board=…; chain=5'; give it again for each"
    )
    parser.add_argument("--edit", action="append", default=[], metavar="TEXT", help=about)
    about = (
        "the option to take where a rule offers a choice; give it again for each offer (default: it is drawn)"
    )
    parser.add_argument("--choose", action="append", default=[], metavar="OPTION", help=about)


def add_range(parser: ArgumentParser, usual: int) -> None:
    parser.add_argument(
        "--rounds", type=count, metavar="N", help=f"default: {usual:,} of a game, or every book"
    )
    parser.add_argument("--start", "--round", dest="round", type=as_id, metavar="N", help="the first round")
    _add_jobs(parser)


def _add_jobs(parser: "_ActionsContainer") -> None:
    parser.add_argument(
        "--jobs", type=typed(whole_in(1, 60)), metavar="N", help="workers (default: one a core)"
    )


def add_skip(parser: ArgumentParser, names: Iterable[str]) -> None:
    known = [*names, UNVERIFIABLE]

    def listed_names(text: str) -> list[str]:
        given = [name.strip() for name in text.split(",")]
        for name in given:
            if name not in known:
                raise ArgumentTypeError(f"{quoted(name)} is not a rule. {nearest(name, known)}")
        return given

    about = "switch a rule off, or waive a check that cannot be made; give it again for more"
    parser.add_argument("--skip", type=listed_names, action="extend", default=[], metavar="RULE", help=about)


def add_theme(parser: ArgumentParser) -> None:
    parser.add_argument("--theme", help="a bundled theme, a theme file or a folder of images")


def add_bet(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bet", type=typed(dot_is_decimal(number_in(0, 10**6, above=True))), default=1, help="default: 1"
    )


def add_language(parser: ArgumentParser) -> None:
    about = "en, de, es, ru, or one that the game or the theme adds"
    parser.add_argument("--lang", type=typed(parse_code), metavar="CODE", help=about)


def add_viewing(parser: ArgumentParser) -> None:
    add_theme(parser)
    add_bet(parser)
    add_language(parser)
    about = "such as EUR (default: play credits)"
    parser.add_argument("--currency", type=typed(_currency), metavar="CODE", help=about)


def _currency(text: str) -> str:
    from slotviz.language.numbers import parse_currency

    return parse_currency(text)


def add_turbo(parser: ArgumentParser) -> None:
    parser.add_argument("--turbo", action="store_true", help="with Turbo's timings")


def add_look(parser: ArgumentParser) -> None:
    add_viewing(parser)
    parser.add_argument("--badges", choices=("bets", "money"), help="how a win is shown (default: bets)")
    parser.add_argument("--book-anchors", action="store_true", help="put badges at a book's own meta.overlay")
    parser.add_argument("--reduced-motion", action="store_true", help="outlines and fades, with no pulses")
    add_turbo(parser)
    parser.add_argument("--tour", action="store_true", help="the game's tour of its mechanics")
