"""The one table of commands. It feeds the keys, the buttons' tips, the menu and the help."""

from collections.abc import Callable
from functools import partial

import pygame

from slotviz.app.parts import Parts
from slotviz.app.widgets.commands import Command, Commands

_KEYS = {
    "Space": (pygame.K_SPACE,),
    "Enter": (pygame.K_RETURN, pygame.K_KP_ENTER),
    "←": (pygame.K_LEFT,),
    "→": (pygame.K_RIGHT,),
    "↑": (pygame.K_UP,),
    "↓": (pygame.K_DOWN,),
    "Home": (pygame.K_HOME,),
    "End": (pygame.K_END,),
    "PgUp": (pygame.K_PAGEUP,),
    "PgDn": (pygame.K_PAGEDOWN,),
    "−": (pygame.K_MINUS, pygame.K_KP_MINUS),
    "+": (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS),
    "Tab": (pygame.K_TAB,),
    "F11": (pygame.K_F11,),
    "?": (pygame.K_QUESTION, pygame.K_F1),
}


def _command(
    title: str, shortcut: str, run: Callable[[], object], on: Callable[[], bool] = lambda: False
) -> Command:
    return Command(title, shortcut, _KEYS.get(shortcut) or (ord(shortcut[-1].lower()),), run, on)


def _switch(title: str, shortcut: str, holder: object, name: str) -> Command:
    on = partial(getattr, holder, name)
    return _command(title, shortcut, lambda: setattr(holder, name, not on()), on)


def bind(parts: Parts) -> Commands:
    session = parts.session
    playback = parts.session.playback
    focus = parts.focus
    inspector = parts.inspector
    link = parts.link
    presenter = parts.presenter
    exports = parts.exports
    player = parts.player

    def viewing(title: str, shortcut: str, name: str) -> Command:
        def on() -> bool:
            return bool(getattr(session.choice.viewing, name))

        return _command(title, shortcut, lambda: session.view(**{name: not on()}), on)

    def in_money() -> bool:
        return session.sides[0].cast.say.in_money

    def serve() -> None:
        inspector.open("Game", None if link.front else inspector.game.front)
        if link.running:
            link.open_browser()
        elif link.front:
            link.start(link.front)

    def send() -> None:
        parts.notices.tell(f"The game's next spin is {link.send().round.address}.")

    def keep() -> None:
        session.keep_beside()
        inspector.open("Diff" if len(session.sides) > 1 else "Steps")

    def present() -> None:
        focus.close()
        presenter.toggle()

    return {
        "play": _command("Spin, play or pause", "Space", session.play_or_pause),
        "spin": _command("Spin now", "Enter", session.spin),
        "stop": _command("Stop the spin", "X", player.stop),
        "buy": _command("Buy a bonus", "Y", player.ask_to_buy),
        "ante": _command("Ante bet", "Z", session.switch_ante),
        "auto": _command("Autoplay", "A", player.toggle_autoplay, lambda: player.autoplay),
        "turbo": viewing("Turbo", "U", "turbo"),
        "back": _command("Step back", "←", lambda: playback.seek(playback.previous_rest())),
        "forward": _command("Step forward", "→", lambda: playback.seek(playback.next_rest())),
        "frame_back": _command("One frame back", ",", partial(parts.film.move_by_frames, -1)),
        "frame_forward": _command("One frame forward", ".", partial(parts.film.move_by_frames, 1)),
        "start": _command("First step", "Home", partial(playback.seek_step, 0)),
        "end": _command("End of the round", "End", lambda: playback.seek(playback.timeline.duration)),
        "previous": _command("Previous round", "PgUp", partial(presenter.turn, -1)),
        "next": _command("Next round", "PgDn", partial(presenter.turn, 1)),
        "slower": _command("Slower", "[", partial(playback.change_speed, -1)),
        "faster": _command("Faster", "]", partial(playback.change_speed, 1)),
        "loop": _switch("Loop the step", "L", playback, "looping"),
        "less": _command("Lower the bet", "−", partial(session.change_bet, -1)),
        "more": _command("Raise the bet", "+", partial(session.change_bet, 1)),
        "open": _command("Open…", "Ctrl+O", partial(focus.toggle, parts.open_dialog)),
        "previous_spin": _command("Previous spin", "↑", partial(playback.turn_spin, -1)),
        "next_spin": _command("Next spin", "↓", partial(playback.turn_spin, 1)),
        "next_win": _command("Next win", "J", playback.next_win),
        "biggest_win": _command("Biggest win", "H", playback.biggest_win),
        "inspector": _switch("Inspector", "Tab", inspector, "shown"),
        "motion": _command("Change the motion", "Q", partial(inspector.open, "Motion")),
        "lanes": _switch("Lanes", "V", parts.lanes, "pinned"),
        "undo": _command("Undo a change of motion", "Ctrl+Z", parts.motion.undo),
        "redo": _command("Redo it", "Ctrl+Y", parts.motion.redo),
        "save": _command("Save the motion to a theme file", "Ctrl+S", parts.save_motion.save),
        "paytable": _command("Paytable and rules", "I", partial(focus.toggle, parts.paytable)),
        "overlay": _switch("Coordinates, stops and anchors", "D", parts.framing, "overlay"),
        "anchors": viewing("Badges where the book puts them", "O", "book_anchors"),
        "calm": viewing("Reduced motion", "R", "reduced_motion"),
        "money": _command(
            "Wins as money", "C", lambda: session.view(badges="bets" if in_money() else "money"), in_money
        ),
        "shape": _command("Portrait, square or wide stage", "P", parts.framing.next_shape),
        "edit": _command("Edit this board", "E", parts.editor.toggle, lambda: parts.editor.active),
        "find": _command("Find a round or a moment", "/", inspector.open_find),
        "keep": _command(
            "Keep this round, to compare", "K", keep, lambda: bool(session.choice.rival_address)
        ),
        "serve": _command("Serve your game and open it", "G", serve, lambda: link.running),
        "send": _command("Send this round to your game", "N", send),
        "marks": _switch("Our wins on their recording", "W", parts.film, "overlay"),
        "bookmark": _command("Save as a scenario", "B", partial(focus.toggle, parts.bookmark)),
        "screenshot": _command("Screenshot", "S", partial(exports.export, "png")),
        "copy": _command("Copy a command for this moment", "Ctrl+C", exports.copy_command),
        "proof": _command("Proof for a ticket", "T", exports.prove),
        "present": _command("Presenter mode", "F11", present),
        "mute": _switch("Mute", "M", parts.audio, "muted"),
        "help": _command("Keys", "?", partial(focus.toggle, parts.keys_help)),
    }
