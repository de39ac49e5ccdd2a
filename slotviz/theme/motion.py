"""The keys of a theme that say how things move. The window builds its Motion tab from what is stated here."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, PlainValidator

from slotviz.errors import nearest, quoted
from slotviz.files.document import Section
from slotviz.files.values import Invalid, Keyword, number_in, parse_number, reads, whole_in
from slotviz.theme.curves import parse_curve

LONGEST_MILLISECONDS = 60_000
TURBO_SPEED = 3  # times as fast, for each timing that a theme's `turbo` table leaves out
GROUPS = ("Wins", "Highlight", "Badge", "Tumble", "Landing", "Big win", "Features", "Round")
WINS, HIGHLIGHT, BADGE, TUMBLE, LANDING, BIG_WIN, FEATURES, ROUND = GROUPS


def _seconds(value: object) -> float:
    milliseconds = number_in(0, LONGEST_MILLISECONDS)(str(value).removesuffix("ms"))
    if milliseconds < 10 and milliseconds.denominator > 1 and not str(value).endswith("ms"):
        raise Invalid(
            f"{quoted(value)} looks like seconds. Write milliseconds: {float(milliseconds) * 1000:g}."
        )
    return float(milliseconds) / 1000


def _between(least: float, most: float) -> PlainValidator:
    def parse(value: object) -> float:
        number = float(parse_number(value, most=10))
        if not least <= number <= most:
            raise Invalid(f"{quoted(value)} is out of range. Write from {least:g} to {most:g}.", value)
        return number

    return reads(parse)


Seconds = Annotated[float, reads(_seconds)]  # written in milliseconds
Portion = Annotated[float, _between(0, 1)]
Curve = Annotated[str, PlainValidator(parse_curve, json_schema_input_type=str)]
Entrance = Literal["fade", "doors", "drop", "rise", "sweep", "bricks", "slats", "burst"]


def control(
    group: str, title: str, about: str, slider: tuple[float, float] | None = None, **more: Any
) -> Any:
    """Describes a key for the Motion tab, and for the editors that read the schema. A slider has its two ends."""
    place: dict[str, Any] = {"group": group}
    if slider:
        place["slider"] = list(slider)
    return Field(title=title, description=about, json_schema_extra=place, **more)


def _length(group: str, title: str, about: str, longest: int) -> Any:
    return control(group, title, about, (0, longest))


class Timing(Section):
    clear: Seconds = _length(LANDING, "Clear", "The last board leaves.", 1000)
    land: Seconds = _length(LANDING, "Land", "A reel drops in, or slows to its stop.", 1500)
    stagger: Seconds = _length(LANDING, "Stagger", "One reel lands this long after another.", 400)
    anticipation: Seconds = _length(
        LANDING, "Anticipation", "Added for each reel that could bring a bonus.", 3000
    )
    spin_row: Seconds = _length(LANDING, "Spin, a row", "A spinning reel moves one row.", 200)
    pulse: Seconds = _length(HIGHLIGHT, "Pulse", "One pulse of the winning cells.", 1500)
    badge_pop: Seconds = _length(BADGE, "Pop", "A badge grows to its size.", 1000)
    badge_sum: Seconds = _length(BADGE, "Sum", "A badge shows 5 × 3, before 15×.", 2500)
    badge_hold: Seconds = _length(BADGE, "Hold", "A badge stays to be read.", 3000)
    turn: Seconds = _length(WINS, "Turn", "Each win is shown alone, where wins take turns.", 3000)
    count_up: Seconds = _length(WINS, "Count-up", "The meters count up to a win.", 2000)
    fade: Seconds = _length(WINS, "Fade", "Highlights, badges and banners fade in and out.", 600)
    vanish: Seconds = _length(TUMBLE, "Vanish", "The winners leave.", 1000)
    vanish_stagger: Seconds = _length(
        TUMBLE, "Vanish stagger", "One reel's winners leave after another's.", 300
    )
    fall: Seconds = _length(TUMBLE, "Fall", "The symbols fall into the gaps.", 1200)
    fall_stagger: Seconds = _length(TUMBLE, "Fall stagger", "One reel falls after another.", 300)
    bounce: Seconds = _length(TUMBLE, "Settle", "A symbol that has fallen or landed squashes and hops.", 600)
    tier: Seconds = _length(BIG_WIN, "Each tier", "The count through a tier with no length of its own.", 5000)
    coin_flight: Seconds = _length(
        BIG_WIN, "Coin flight", "A thrown coin rises and falls. 0 throws none.", 4000
    )
    fly: Seconds = _length(FEATURES, "Fly", "A multiplier or a prize flies to its meter.", 2000)
    feature: Seconds = _length(FEATURES, "Feature", "Cells change, move or are held.", 3000)
    banner: Seconds = _length(FEATURES, "Banner", "A banner stays, as after a big win's count.", 5000)
    entrance: Seconds = _length(FEATURES, "Entrance", "A scene takes the whole stage.", 1500)
    pick_wait: Seconds = _length(FEATURES, "Pick wait", "A pick waits for a click.", 8000)
    shortest_round: Seconds = _length(ROUND, "Shortest round", "No round ends sooner than this.", 5000)


class Easing(Section):
    land: Curve = control(LANDING, "Drop curve", "How a board drops in.")
    spin: Curve = control(LANDING, "Stop curve", "How a spinning reel stops.")
    vanish: Curve = control(TUMBLE, "Vanish curve", "How the winners leave.")
    fall: Curve = control(TUMBLE, "Fall curve", "How the symbols fall, and how the last board leaves.")
    badge: Curve = control(BADGE, "Pop curve", "How a badge grows.")
    banner: Curve = control(FEATURES, "Banner curve", "How a banner grows.")
    fly: Curve = control(FEATURES, "Fly curve", "How a multiplier or a prize flies.")
    count_up: Curve = control(WINS, "Count curve", "How a figure counts up. It never counts back.")


class Motion(Section):
    wins: Annotated[Literal["auto", "together", "in_turn", "both"], Keyword] = control(
        WINS, "Show wins", "With auto, lines and ways are shown both ways, and other wins together."
    )
    win_colours: Annotated[Literal["by_symbol", "in_order"], Keyword] = control(
        WINS, "Colours", "Each win takes the colour nearest to its symbol's, or the next in the list."
    )
    highlight: Annotated[Literal["glow", "frame", "halo", "plain"], Keyword] = control(
        HIGHLIGHT, "Style", "What marks a winning cell."
    )
    pulses: Annotated[int, reads(whole_in(0, 20))] = control(
        HIGHLIGHT, "Pulses", "How often the winning cells pulse.", (0, 6)
    )
    pulse_scale: Annotated[float, _between(1, 2)] = control(
        HIGHLIGHT, "Pulse size", "How large a pulsing symbol grows.", (1, 1.6)
    )
    dim: Portion = control(HIGHLIGHT, "Other cells", "How bright the cells that do not win stay.", (0, 1))
    badge_scale: Annotated[float, _between(0.25, 4)] = control(
        BADGE, "Size", "A factor. A badge still shrinks to stay on the board.", (0.5, 2.5)
    )
    badge_style: Annotated[Literal["pill", "plate", "lettering"], Keyword] = control(
        BADGE, "Style", "A bright pill, a dark plate, or bare lettering."
    )
    badge_symbol: Annotated[Literal["auto", "always", "never"], Keyword] = control(
        BADGE, "Symbol", "Whether a badge shows its symbol. With auto, it does where several symbols win."
    )
    badge_count: bool = control(BADGE, "Count", "Whether a badge shows how many symbols won.")
    badge_place: Annotated[Literal["centre_of_mass", "nearest_cell"], Keyword] = control(
        BADGE, "Place", "At the win's centre of mass, or on the winning cell nearest to that."
    )
    badge_rise: Annotated[float, _between(0, 4)] = control(
        BADGE, "Rise", "How many cells a badge floats up while it shows.", (0, 2)
    )
    leaving: Annotated[Literal["pop", "shatter", "fade"], Keyword] = control(
        TUMBLE, "Leaving", "How a winner goes, unless its art has an animation for that."
    )
    reels: Annotated[Literal["auto", "drop", "spin"], Keyword] = control(
        LANDING, "Reels", "With auto, the symbols drop in a game that tumbles, and spin in others."
    )
    big_win_in_bonus: bool = control(
        BIG_WIN, "In free spins", "Whether a free spin or respin that reaches a tier has its own big win."
    )
    celebrate: Annotated[Literal["profit", "any_win"], Keyword] = control(
        ROUND, "Celebrate", "With profit, a round that returns its stake or less gets no fanfare."
    )
    entrance: Annotated[Entrance, Keyword] = control(FEATURES, "Scene comes by", "How a bonus comes in.")
    reduced: bool = control(
        ROUND, "Reduced motion", "Outlines and fades take the place of pulses and flights."
    )


def _known_timing(name: str) -> str:
    if name not in Timing.model_fields:
        raise Invalid(f"is not a key of timing. {nearest(name, Timing.model_fields)}")
    return name


TimingKey = Annotated[str, Keyword, AfterValidator(_known_timing)]
