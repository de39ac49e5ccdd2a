"""The keys of a theme file. Their defaults are in assets/themes/default/theme.yaml."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import font_source_sans_pro
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from slotviz.errors import nearest, quoted
from slotviz.files.document import Section
from slotviz.files.inputs import as_input
from slotviz.files.values import (
    FilePath,
    Format,
    Invalid,
    Keyword,
    Name,
    Positive,
    number_in,
    parse_path,
    reads,
    whole_in,
)

Colour = tuple[int, int, int]
IMAGE_SUFFIXES = (".svg", ".png", ".webp", ".jpg", ".jpeg")
BUNDLED_FONTS = {
    weight.lower(): Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"
    for weight in ("Light", "Regular", "Semibold", "Bold", "Black", "BlackIt")
}


def _parse_colour(value: object) -> Colour:
    digits = str(value).strip().removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{3}){1,2}", digits):
        raise Invalid(f'{quoted(value)} is not a colour. Write it in quotes, as "#ffcc33".')
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return red, green, blue


class Picture(NamedTuple):
    path: Path
    saved: int  # so that a cache never takes a changed file for the old one


def parse_picture(value: object) -> Picture:
    path = parse_path(value)
    if not path.is_file() or path.suffix.lower() not in IMAGE_SUFFIXES:
        raise Invalid(f"there is no image {path}. Name an SVG or PNG file, from the theme file's folder.")
    return Picture(path, path.stat().st_mtime_ns)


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


def _seconds(value: object) -> float:
    milliseconds = number_in(0, 60_000)(str(value).removesuffix("ms"))
    if milliseconds < 10 and milliseconds.denominator > 1 and not str(value).endswith("ms"):
        raise Invalid(
            f"{quoted(value)} looks like seconds. Write milliseconds: {float(milliseconds) * 1000:g}."
        )
    return float(milliseconds) / 1000


ColourField = Annotated[Colour, PlainValidator(_parse_colour, json_schema_input_type=str)]
Image = Annotated[Picture, PlainValidator(parse_picture, json_schema_input_type=str)]
Font = Annotated[Path, PlainValidator(_parse_font, json_schema_input_type=str)]
Seconds = Annotated[float, reads(_seconds)]  # written in milliseconds
Ease = Annotated[Literal["linear", "in", "out", "in_out", "back", "gravity"], Keyword]


class SymbolArt(Section):
    art: Image | None = None
    title: Name | None = None
    label: Name | None = None  # the ribbon across it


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
        for key, value in data.items() if isinstance(data, dict) else ():
            if value is None:
                raise Invalid(
                    f'{key} is empty, as # starts a comment. Write the colour in quotes: "#ffcc33".', key
                )
        return data


class Fonts(Section):
    display: Font
    text: Font


class Timing(Section):
    clear: Seconds
    land: Seconds
    stagger: Seconds
    anticipation: Seconds
    bounce: Seconds
    pulse: Seconds
    badge_pop: Seconds
    badge_sum: Seconds
    badge_hold: Seconds
    fade: Seconds
    vanish: Seconds
    fall: Seconds
    count_up: Seconds
    fly: Seconds
    feature: Seconds
    banner: Seconds
    pick_wait: Seconds
    tier: Seconds
    coin_flight: Seconds
    spin_row: Seconds
    shortest_round: Seconds


class Easing(Section):
    land: Ease
    spin: Ease
    fall: Ease
    vanish: Ease
    badge: Ease
    banner: Ease
    fly: Ease
    count_up: Ease


class Motion(Section):
    reels: Annotated[Literal["auto", "drop", "spin"], Keyword]
    pulses: Annotated[int, reads(whole_in(0, 20))]
    pulse_scale: Annotated[float, reads(lambda value: float(number_in(1, 2)(value)))]
    dim: Annotated[float, reads(lambda value: float(number_in(0, 1)(value)))]
    reduced: bool
    celebrate: Annotated[Literal["profit", "any_win"], Keyword]


def _art_alone(value: Any) -> Any:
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
    ornament: Image | None = None
    coin: Image
    shield: Image
    house: Image
    colours: Colours
    fonts: Fonts
    timing: Timing
    easing: Easing
    motion: Motion
    tiers: dict[Positive, Name]
    max_win_title: Name
