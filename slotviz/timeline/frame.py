"""One moment of a round as plain data. Places are in board units."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Cell, Position
from slotviz.theme.format import Colour
from slotviz.timeline.badges import Spot
from slotviz.timeline.geometry import Point
from slotviz.timeline.scene import Scene


class View(NamedTuple):
    """The viewer's choices, none of which changes a round or its timing."""

    isolate: int | None = None  # one win of the step
    picks: tuple[tuple[int, int], ...] = ()  # a step's index and the box clicked in it


@dataclass(slots=True)
class Sprite:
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


class Badge(NamedTuple):
    text: str
    spot: Spot
    anchor: Point
    colour: Colour
    scale: float = 1
    alpha: float = 1
    win: int | None = None


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    colour: Colour
    weight: float = 1


class Tag(NamedTuple):
    """A line's number, or a reel's count in a ways win."""

    text: str
    at: Point
    colour: Colour


class Particle(NamedTuple):
    kind: Literal["spark", "ring", "coin"]
    at: Point
    size: float
    colour: Colour
    alpha: float = 1
    turn: float = 0


class Flyer(NamedTuple):
    """A number or a symbol on its way from the board to a plate beside it."""

    text: str
    start: Point | str  # a point, or a plate's name
    plate: str
    progress: float
    cell: Cell | None = None


class Banner(NamedTuple):
    title: str
    figure: str = ""
    note: str = ""
    amount: Number | None = None  # shown as money, in place of the figure
    scale: float = 1
    alpha: float = 1
    grand: bool = False


class Box(NamedTuple):
    """One of a pick's hidden prizes."""

    cell: Cell
    at: Point
    size: float
    prize: str
    opened: float
    chosen: bool


@dataclass
class Frame:
    scene: Scene
    caption: str
    sprites: list[Sprite]
    win: Number
    spin_win: Number
    free: float  # how far the free-spin scenery has faded in
    paid: bool = False
    badges: list[Badge] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    particles: list[Particle] = field(default_factory=list)
    flyers: list[Flyer] = field(default_factory=list)
    beams: dict[float, float] = field(default_factory=dict)  # a lit reel's centre, and how brightly
    pulses: dict[str, float] = field(default_factory=dict)  # by plate
    grid_pulses: dict[Position, float] = field(default_factory=dict)
    boxes: list[Box] = field(default_factory=list)
    banner: Banner | None = None
    shade: float = 0
