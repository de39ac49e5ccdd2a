"""One moment of a round as plain data. Places are in board units."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Cell, Position
from slotviz.rounds.state import RoundState
from slotviz.theme.format import Colour
from slotviz.theme.media import Art
from slotviz.theme.motion import Entrance
from slotviz.timeline.badges import Spot
from slotviz.timeline.geometry import Point


class View(NamedTuple):
    """The viewer's choices, none of which changes a round or its timing."""

    isolate: int | None = None  # one win of the step
    picks: tuple[tuple[int, int], ...] = ()  # a step's index and the box clicked in it


LabelKind = Literal["wild", "scatter", "multiplier", "figure", "prize", "coin"]
State = Literal["still", "landing", "winning", "leaving"]


@dataclass(slots=True)
class Sprite:
    """One symbol, where it is at this moment."""

    cell: Cell
    position: Position | None  # None for one that is only passing through
    x: float
    y: float
    height: float
    scale: float = 1
    alpha: float = 1
    squash: float = 0
    blurred: bool = False
    held: bool = False
    highlight: Colour | None = None
    glow: float = 0
    tile: bool = True  # off where an outline goes round a whole cluster
    state: State = "still"
    age: float = 0  # how long it has been in that state
    span: float | None = None  # how long a state lasts that plays once
    width: int = 1
    on_top: bool = False  # of the top reel
    tall: bool = False  # one picture that fills its reel
    covered: bool = False  # by a tall one, which is drawn in its place
    shattered: float = 0  # how far its pieces have flown apart


class Label(NamedTuple):
    """What is written on a cell."""

    text: str
    kind: LabelKind
    spot: Spot
    scale: float = 1
    alpha: float = 1
    painted: bool = False  # the art shows it already


class Badge(NamedTuple):
    """A win's amount."""

    text: str
    spot: Spot
    anchor: Point
    colour: Colour
    scale: float = 1
    alpha: float = 1
    win: int | None = None
    symbol: Cell | None = None  # shown at its left end
    number: str = ""  # of the symbols that won, shown there too
    lift: float = 0  # how far it has floated up from its spot

    @property
    def has_emblem(self) -> bool:
        return bool(self.symbol or self.number)

    @property
    def place(self) -> Spot:
        """Where it stands now."""
        return self.spot._replace(y=self.spot.y - self.lift)


class Stroke(NamedTuple):
    """A pay line, or a side of the outline round a cluster."""

    points: tuple[Point, ...]
    colour: Colour
    weight: float = 1


class Tag(NamedTuple):
    """A line's number, or a reel's count in a ways win."""

    text: str
    at: Point
    colour: Colour


class Particle(NamedTuple):
    kind: Literal["spark", "ring", "fire", "smoke", "shard", "art"]
    at: Point
    size: float
    colour: Colour
    alpha: float = 1
    turn: float = 0  # of a shard, in whole turns; or how far a theme's own frames have got, in seconds
    art: Art | None = None


class Confetti(NamedTuple):
    """A coin or the like, thrown in a celebration."""

    art: Art
    at: Point  # as shares of the whole stage
    size: float  # as a share of its shorter side
    turn: float
    alpha: float = 1


class Notch(NamedTuple):
    """A mark on a gauge, at which something happens."""

    at: int
    picture: Cell | Art
    text: str = ""


class Gauge(NamedTuple):
    """A meter's bar."""

    value: int
    end: int
    notches: tuple[Notch, ...]


class Plate(NamedTuple):
    """A counter beside the board."""

    name: str
    group: Literal["features", "counters"]  # before the board, or after it
    title: str
    figure: str
    gauge: Gauge | None = None
    picture: Cell | None = None  # in place of the figure


class Flyer(NamedTuple):
    """A multiplier, a symbol or else a coin on its way across the stage."""

    text: str  # of a multiplier
    start: Point | str  # a point, or a plate's name
    end: Point | str
    progress: float
    cell: Cell | None = None


class Banner(NamedTuple):
    """Large words over the board."""

    title: str
    figure: str = ""
    note: str = ""
    art: str = ""  # the name under which a theme may have a picture of the title
    heroes: tuple[Cell, ...] = ()  # symbols that celebrate with it
    scale: float = 1
    alpha: float = 1
    age: float = 0
    colour: Colour | None = None  # of its lettering, unless that is the theme's accent


class Curtain(NamedTuple):
    """A scene that takes the whole stage."""

    kind: Literal["bonus", "win", "pick"]
    closed: float
    entrance: Entrance = "fade"
    tint: Colour | None = None  # of its light


class PickBox(NamedTuple):
    """One of a pick's hidden prizes."""

    bob: float
    prize: str
    opened: float
    chosen: bool
    is_open_offer: bool = False  # an option, whose title is in plain view


@dataclass
class Frame:
    scene: RoundState
    caption: str
    sprites: list[Sprite]
    win: Number
    spin_win: Number
    free: bool  # which scenery is up
    paid: bool = False
    is_over: bool = False  # it is the round's last frame
    routine: bool = False  # its caption tells an audience nothing
    ways_are_known: bool = True  # they are not until a reel has landed
    plates: list[Plate] = field(default_factory=list)
    tinted: list[Point] = field(default_factory=list)  # cells whose ground carries a value
    marks: dict[Point, float] = field(default_factory=dict)  # each marked position, and how far it has come
    shutters: dict[Point, float] = field(default_factory=dict)  # over closed rows, and how far each is closed
    labels: list[Label] = field(default_factory=list)
    badges: list[Badge] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    particles: list[Particle] = field(default_factory=list)
    flyers: list[Flyer] = field(default_factory=list)
    beams: dict[float, float] = field(default_factory=dict)  # a lit reel's centre, and how brightly
    pulses: dict[str, float] = field(default_factory=dict)  # by plate
    grid_pulses: dict[Position, float] = field(default_factory=dict)
    boxes: list[PickBox] = field(default_factory=list)
    banner: Banner | None = None
    dim: float = 0  # how far all but the highlighted cells are darkened
    shade: float = 0  # the same for the whole board, under a banner
    curtain: Curtain | None = None
    confetti: list[Confetti] = field(default_factory=list)

    @property
    def plays_itself(self) -> bool:
        """Whether the buttons are unlit. A round that reaches its cap ends with its bonus still open."""
        if self.is_over:
            return False
        return self.scene.free or self.scene.respins is not None or self.curtain is not None
