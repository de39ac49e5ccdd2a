"""Trying out a theme ahead of the stage: every picture, sound and letter that a game may need of it."""

from collections.abc import Iterator

from slotviz.errors import nearest, quoted
from slotviz.game.model import Game
from slotviz.render.assets.images import fit
from slotviz.render.soundtrack import samples_of
from slotviz.render.text import missing_letters
from slotviz.rounds.game_info import GameInfo
from slotviz.theme.format import CUES
from slotviz.theme.load import Theme, is_bundled
from slotviz.theme.media import Sound
from slotviz.theme.usage import media_in_use
from slotviz.timeline import special_effects
from slotviz.timeline.show import Cast


def decode_all(theme: Theme, game: GameInfo) -> None:
    """Raises if a file of the user's is unusable."""
    for own_media in (media for media in media_in_use(theme, game) if not is_bundled(media.files[0])):
        if isinstance(own_media, Sound):
            samples_of(own_media)
        else:
            for picture in own_media.frames:
                fit(picture, (16, 16))


def art_warnings(theme: Theme) -> Iterator[str]:
    for key in ("backdrop", "free_backdrop", "frame", "free_frame", "board", "ornament", "crest", "plaque"):
        if (art := getattr(theme, key)) and not is_bundled(art.files[0]) and art.length:
            yield f"{art.files[0].name}: as the {key}, only its first frame is shown. Moving parts go in 'scenery'."


def effect_warnings(theme: Theme, game: Game) -> Iterator[str]:
    effects = [*special_effects.SOUNDS, *theme.effects]
    sounds = [*CUES, *theme.sounds]
    for rule in game.program.rules:
        for what, name, known in (("effect", rule.effect, effects), ("sound", rule.sound, sounds)):
            if name and name not in known:
                yield f"{rule.label}: the theme has no {what} {quoted(name)}, so it is left out. {nearest(name, known)}"


def wording_warnings(cast: Cast) -> Iterator[str]:
    """For the language in use, and each that the game or the theme has words in."""
    theme = cast.theme
    game = cast.source
    for code in dict.fromkeys([cast.say.code, *game.languages, *theme.languages]):
        other = Cast(game, theme, cast.viewing._replace(language=code))
        if missing := other.say.untranslated:
            yield f"language {code}: {len(missing)} messages have no wording, and are in English: {', '.join(missing)}"
        titles = [other.game.title, *(about.title for about in other.game.symbols.values())]
        own = (str(more[code]) for more in other.say.added if code in more)
        words = " ".join([*titles, *own, other.say.money(1000)])
        boxed = missing_letters(words, theme.display_fonts) + missing_letters(words, theme.text_fonts)
        if boxed:
            letters = quoted("".join(dict.fromkeys(boxed)))
            yield f"language {code}: no font has {letters}, so they would be boxes. Add a font to fonts.fallback."
