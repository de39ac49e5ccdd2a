"""The keys of a theme file. Their defaults are in assets/themes/default/theme.yaml."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import font_source_sans_pro
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from slotviz.errors import nearest, quoted
from slotviz.files.document import Section
from slotviz.files.guard import as_input
from slotviz.files.values import (
    Factor,
    FilePath,
    Format,
    Invalid,
    Keyword,
    Name,
    Positive,
    parse_path,
    reads,
    whole_in,
)
from slotviz.language.catalogue import Code, Languages
from slotviz.language.numbers import parse_currency
from slotviz.theme.media import Art, Sound
from slotviz.theme.motion import BADGE, BIG_WIN, Easing, Motion, Portion, Seconds, Timing, TimingKey, control
from slotviz.theme.references import parse_art, parse_sound, parse_sounds

Colour = tuple[int, int, int]
BUNDLED_FONTS = {
    weight.lower(): Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"
    for weight in ("Light", "Regular", "Semibold", "Bold", "Black", "BlackIt")
}


def _parse_colour(value: object) -> Colour:
    digits = str(value).strip().removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{3}){1,2}", digits):
        raise Invalid(f'{quoted(value)} is not a colour. Write it in quotes, as "#ffcc33".')
    if len(digits) == 3:  # fc3 is short for ffcc33
        digits = "".join(digit * 2 for digit in digits)
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _existing_folder(path: Path) -> Path:
    if not path.is_dir():
        raise Invalid(f"there is no folder {path}. Write its path from the theme file's folder.")
    return path


def _parse_font(value: object) -> Path:
    path = BUNDLED_FONTS.get(str(value).lower()) or parse_path(value)
    if not path.is_file():
        raise Invalid(
            f"there is no font {quoted(value)}. Name a .ttf or .otf file. {nearest(str(value), BUNDLED_FONTS)}"
        )
    return as_input(path)


ColourField = Annotated[Colour, PlainValidator(_parse_colour, json_schema_input_type=str)]
Image = Annotated[Art, PlainValidator(parse_art, json_schema_input_type=str | dict[str, str | float])]
Music = Annotated[Sound, PlainValidator(parse_sound, json_schema_input_type=str)]
Sounds = Annotated[tuple[Sound, ...], PlainValidator(parse_sounds, json_schema_input_type=str | list[str])]
Font = Annotated[Path, PlainValidator(_parse_font, json_schema_input_type=str)]


CUES = (
    "spin",
    "land",
    "scatter",
    "tease",
    "win",
    "pop",
    "fly",
    "multiply",
    "feature",
    "clank",
    "coins",
    "fanfare",
    "blast",
    "thunder",
    "whoosh",
    "shatter",
)
Move = Literal["pulse", "shine", "flip", "turn", "hop", "sway", "shake", "beat", "swim", "hover", "roar"]
BadgeUnit = Literal["bets", "money"]


class SymbolArt(Section):
    art: Image | None = None  # standing still
    landing: Image | None = None
    winning: Image | None = None
    leaving: Image | None = None
    tall: Image | None = None  # of a wild that has expanded over its reel
    values: dict[Factor, Image] = Field(default_factory=dict)  # art with its multiplier painted in
    move: Annotated[Move, Keyword] = "pulse"  # how a still comes alive in a win
    title: Name | None = None
    label: Name | None = None  # the ribbon across it
    colour: ColourField | None = None  # of its wins

    @property
    def pieces(self) -> list[Art]:
        states = self.landing, self.winning, self.leaving, self.tall
        return [art for art in (self.art, *self.values.values(), *states) if art]


class Drifter(Section):
    """Something in the scenery that moves."""

    art: Image
    move: Annotated[Literal["drift", "rise", "fall", "twinkle"], Keyword]
    count: Annotated[int, reads(whole_in(1, 100))] = 1
    size: Portion = 0.05  # of the stage's shorter side
    between: tuple[Portion, Portion] = (0, 1)  # how far down the stage it keeps
    period: Seconds = 20
    during: Annotated[Literal["always", "base", "free_spins"], Keyword] = "always"


class Colours(Section):
    text: ColourField
    muted: ColourField
    accent: ColourField
    plate: ColourField
    board: ColourField
    frame: ColourField
    free_board: ColourField
    free_frame: ColourField
    badge_text: ColourField
    wins: tuple[ColourField, ...] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _not_comments(cls, data: Any) -> Any:
        if isinstance(data, dict):
            for key, value in data.items():
                if value is None:
                    raise Invalid(
                        f'{key} is empty, as # starts a comment. Write the colour in quotes: "#ffcc33".', key
                    )
        return data


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


class Fonts(Section):
    display: Font
    text: Font
    fallback: Annotated[
        tuple[Font, ...], BeforeValidator(_one_or_more, json_schema_input_type=str | list[str])
    ] = ()


def _art_alone(value: Any) -> Any:
    if isinstance(value, dict) and "still" in value and "art" not in value:  # the name of the state
        return {"art" if key == "still" else key: part for key, part in value.items()}
    return {"art": value} if isinstance(value, str) else value


class ThemeFile(Section):
    """A slotviz theme."""

    format: Format = 1
    extends: Name | None = None
    art: Annotated[FilePath, AfterValidator(_existing_folder)] | None = None
    symbols: dict[
        str, Annotated[SymbolArt, BeforeValidator(_art_alone, json_schema_input_type=str | SymbolArt)]
    ] = Field(default_factory=dict)
    backdrop: Image
    free_backdrop: Image
    scenery: tuple[Drifter, ...] = Field(default=(), max_length=20)
    logo: Image | None = None
    crest: Image | None = None
    frame: Image
    free_frame: Image | None = None
    ornament: Image | None = None
    board: Image | None = None
    plaque: Image | None = None
    banners: dict[Annotated[str, Keyword], Image] = Field(default_factory=dict)
    coin: Image
    confetti: Image | None = None
    chest: Image
    open_chest: Image | None = None
    shield: Image
    house: Image
    effects: dict[Annotated[str, Keyword], Image] = Field(default_factory=dict)  # for rules to name
    sounds: dict[Annotated[str, Keyword], Sounds] = Field(default_factory=dict)
    music: Music | None = None
    free_music: Music | None = None
    language: Code = "en"
    languages: Languages = Field(default_factory=dict)
    currency: Annotated[str, AfterValidator(parse_currency)] = ""
    badges: Annotated[BadgeUnit, Keyword] = control(
        BADGE, "Amount in", "Whether a badge shows a multiple of the bet, or money.", default="bets"
    )
    colours: Colours
    fonts: Fonts
    timing: Timing
    easing: Easing
    motion: Motion
    turbo: dict[TimingKey, Seconds] = Field(default_factory=dict)
    tiers: dict[Positive, Name]
    tier_lengths: dict[Annotated[str, Keyword], Seconds] = Field(default_factory=dict)  # by title
    max_win_title: Name = control(BIG_WIN, "Max win title", "The title of the tier at the cap.")
