"""One table of commands. It feeds the keys, the buttons' tips, the menu and the help."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import pygame

from slotviz.app.playback import Playback

if TYPE_CHECKING:
    from slotviz.app.window import App


class Command(NamedTuple):
    title: str
    shortcut: str
    keys: tuple[int, ...]
    run: Callable[["App"], object]
    on: Callable[["App"], bool] = lambda app: False  # whether a switch is on
    control: bool = False

    @property
    def tip(self) -> str:
        return f"{self.title}  ({self.shortcut})"


def _play_or_pause(app: "App") -> None:
    playback = app.session.playback
    if playback.playing:
        playback.seek(playback.t)
    elif playback.ended:
        app.session.spin()
    else:
        playback.play()


def _serve(app: "App") -> None:
    link = app.link
    app.inspector.open("Game", None if link.front else app.inspector.game.front)
    if link.running:
        link.open_browser()
    elif link.front:
        link.start(link.front)


def _send(app: "App") -> None:
    app.tell(f"The game's next spin is {app.link.send().round.address}.")


def _in_money(app: "App") -> bool:
    return app.session.sides[0].cast.say.in_money


def _seek(where: Callable[["Playback"], float]) -> Callable[["App"], None]:
    return lambda app: app.session.playback.seek(where(app.session.playback))


def _switch(title: str, key: str, holder: Callable[["App"], object], name: str) -> Command:
    def on(app: "App") -> bool:
        return bool(getattr(holder(app), name))

    shortcut = pygame.K_TAB if key == "Tab" else ord(key.lower())
    return Command(title, key, (shortcut,), lambda app: setattr(holder(app), name, not on(app)), on)


def _restyle(title: str, key: str, name: str) -> Command:
    def on(app: "App") -> bool:
        return bool(getattr(app.session.choice.viewing, name))

    return Command(title, key, (ord(key.lower()),), lambda app: app.session.view(**{name: not on(app)}), on)


COMMANDS: dict[str, Command] = {
    "play": Command("Spin, play or pause", "Space", (pygame.K_SPACE,), _play_or_pause),
    "spin": Command(
        "Spin now", "Enter", (pygame.K_RETURN, pygame.K_KP_ENTER), lambda app: app.session.spin()
    ),
    "back": Command("Step back", "←", (pygame.K_LEFT,), _seek(Playback.previous_rest)),
    "forward": Command("Step forward", "→", (pygame.K_RIGHT,), _seek(Playback.next_rest)),
    "frame_back": Command("One frame back", ",", (pygame.K_COMMA,), lambda app: app.film.move_by_frames(-1)),
    "frame_forward": Command(
        "One frame forward", ".", (pygame.K_PERIOD,), lambda app: app.film.move_by_frames(1)
    ),
    "start": Command("First step", "Home", (pygame.K_HOME,), _seek(lambda p: p.timeline.rest(0))),
    "end": Command("End of the round", "End", (pygame.K_END,), _seek(lambda p: p.timeline.duration)),
    "previous": Command("Previous round", "PgUp", (pygame.K_PAGEUP,), lambda app: app.presenter.turn(-1)),
    "next": Command("Next round", "PgDn", (pygame.K_PAGEDOWN,), lambda app: app.presenter.turn(1)),
    "slower": Command(
        "Slower", "[", (pygame.K_LEFTBRACKET,), lambda app: app.session.playback.change_speed(-1)
    ),
    "faster": Command(
        "Faster", "]", (pygame.K_RIGHTBRACKET,), lambda app: app.session.playback.change_speed(1)
    ),
    "loop": _switch("Loop the step", "L", lambda app: app.session.playback, "looping"),
    "less": Command(
        "Lower the bet", "−", (pygame.K_MINUS, pygame.K_KP_MINUS), lambda app: app.session.change_bet(-1)
    ),
    "more": Command(
        "Raise the bet",
        "+",
        (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS),
        lambda app: app.session.change_bet(1),
    ),
    "inspector": _switch("Inspector", "Tab", lambda app: app.inspector, "shown"),
    "paytable": Command(
        "Paytable and rules", "I", (pygame.K_i,), lambda app: app.toggle_dialog(app.paytable)
    ),
    "overlay": _switch("Coordinates, stops and anchors", "D", lambda app: app.stage, "overlay"),
    "anchors": _restyle("Badges where the book puts them", "O", "book_anchors"),
    "calm": _restyle("Reduced motion", "R", "reduced_motion"),
    "money": Command(
        "Wins as money",
        "C",
        (pygame.K_c,),
        lambda app: app.session.view(badges="bets" if _in_money(app) else "money"),
        _in_money,
    ),
    "shape": Command(
        "Portrait, square or wide stage", "P", (pygame.K_p,), lambda app: app.stage.next_shape()
    ),
    "edit": Command(
        "Edit the board", "E", (pygame.K_e,), lambda app: app.editor.toggle(), lambda app: app.editor.active
    ),
    "find": Command(
        "Find a round",
        "/",
        (pygame.K_SLASH,),
        lambda app: app.inspector.open("Find", app.inspector.find.query),
    ),
    "serve": Command("Serve your game and open it", "G", (pygame.K_g,), _serve, lambda app: app.link.running),
    "send": Command("Send this round to your game", "N", (pygame.K_n,), _send),
    "marks": _switch("Our wins on their recording", "W", lambda app: app.film, "overlay"),
    "bookmark": Command(
        "Save as a scenario", "B", (pygame.K_b,), lambda app: app.toggle_dialog(app.bookmark)
    ),
    "screenshot": Command("Screenshot", "S", (pygame.K_s,), lambda app: app.files.export("png")),
    "copy": Command(
        "Copy a command for this step",
        "Ctrl+C",
        (pygame.K_c,),
        lambda app: app.files.copy_command(),
        control=True,
    ),
    "present": Command("Presenter mode", "F11", (pygame.K_F11,), lambda app: app.presenter.toggle()),
    "mute": _switch("Mute", "M", lambda app: app.audio, "muted"),
    "help": Command(
        "Keys", "?", (pygame.K_QUESTION, pygame.K_F1), lambda app: app.toggle_dialog(app.keys_help)
    ),
}


def command_for(key: int, control: bool) -> Command | None:
    return next(
        (command for command in COMMANDS.values() if key in command.keys and command.control == control), None
    )
