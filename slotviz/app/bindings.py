"""The one table of commands. It feeds the keys, the buttons' tips, the menu and the help."""

from functools import partial

from slotviz.app.parts import Parts
from slotviz.app.state.playback import FRAME
from slotviz.app.widgets.commands import Command, Commands, command, switch


def bind(parts: Parts) -> Commands:
    session = parts.session
    playback = parts.session.playback
    focus = parts.focus
    inspector = parts.inspector
    presenter = parts.presenter
    exports = parts.exports
    player = parts.player

    def viewing(title: str, shortcut: str, name: str) -> Command:
        def on() -> bool:
            return bool(getattr(session.choice.viewing, name))

        return command(title, shortcut, lambda: session.view(**{name: not on()}), on)

    def in_money() -> bool:
        return session.sides[0].cast.say.in_money

    def move_by_frames(frames: int) -> None:
        if not any(tab.move_by_frames(frames) for tab in parts.tool_tabs.values()):
            playback.seek(playback.t + frames * FRAME)

    tools_commands: Commands = {}
    for tab in parts.tool_tabs.values():
        tools_commands |= tab.commands()

    def keep() -> None:
        session.keep_beside()
        inspector.open("Diff" if len(session.sides) > 1 else "Steps")

    def present() -> None:
        focus.close()
        presenter.toggle()

    return {
        "play": command("Spin, play or pause", "Space", session.play_or_pause),
        "spin": command("Spin now", "Enter", session.spin),
        "stop": command("Stop the spin", "X", player.stop),
        "buy": command("Buy a bonus", "Y", player.ask_to_buy),
        "ante": command("Ante bet", "Z", session.switch_ante),
        "auto": command("Autoplay", "A", player.toggle_autoplay, lambda: player.autoplay),
        "turbo": viewing("Turbo", "U", "turbo"),
        "back": command("Step back", "←", lambda: playback.seek(playback.previous_rest())),
        "forward": command("Step forward", "→", lambda: playback.seek(playback.next_rest())),
        "frame_back": command("One frame back", ",", partial(move_by_frames, -1)),
        "frame_forward": command("One frame forward", ".", partial(move_by_frames, 1)),
        "start": command("First step", "Home", partial(playback.seek_step, 0)),
        "end": command("End of the round", "End", lambda: playback.seek(playback.timeline.duration)),
        "previous": command("Previous round", "PgUp", partial(presenter.turn, -1)),
        "next": command("Next round", "PgDn", partial(presenter.turn, 1)),
        "slower": command("Slower", "[", partial(playback.change_speed, -1)),
        "faster": command("Faster", "]", partial(playback.change_speed, 1)),
        "loop": switch("Loop the step", "L", playback, "looping"),
        "less": command("Lower the bet", "−", partial(session.change_bet, -1)),
        "more": command("Raise the bet", "+", partial(session.change_bet, 1)),
        "open": command("Open…", "Ctrl+O", partial(focus.toggle, parts.open_dialog)),
        "previous_spin": command("Previous spin", "↑", partial(playback.turn_spin, -1)),
        "next_spin": command("Next spin", "↓", partial(playback.turn_spin, 1)),
        "next_win": command("Next win", "J", playback.next_win),
        "biggest_win": command("Biggest win", "H", playback.biggest_win),
        "inspector": switch("Inspector", "Tab", inspector, "shown"),
        "motion": command("Change the motion", "Q", partial(inspector.open, "Motion")),
        "lanes": switch("Lanes", "V", parts.lanes, "pinned"),
        "undo": command("Undo a change of motion", "Ctrl+Z", parts.motion.undo),
        "redo": command("Redo it", "Ctrl+Y", parts.motion.redo),
        "save": command("Save the motion to a theme file", "Ctrl+S", parts.save_motion.save),
        "paytable": command("Paytable and rules", "I", partial(focus.toggle, parts.paytable)),
        "overlay": switch("Coordinates, stops and anchors", "D", parts.framing, "overlay"),
        "anchors": viewing("Badges where the book puts them", "O", "book_anchors"),
        "calm": viewing("Reduced motion", "R", "reduced_motion"),
        "money": command(
            "Wins as money", "C", lambda: session.view(badges="bets" if in_money() else "money"), in_money
        ),
        "shape": command("Portrait, square or wide stage", "P", parts.framing.next_shape),
        "edit": command("Edit this board", "E", parts.editor.toggle, lambda: parts.editor.active),
        "find": command("Find a round or a moment", "/", inspector.open_find),
        "keep": command("Keep this round, to compare", "K", keep, lambda: bool(session.choice.rival_address)),
        **tools_commands,
        "bookmark": command("Save as a scenario", "B", partial(focus.toggle, parts.bookmark)),
        "screenshot": command("Screenshot", "S", partial(exports.export, "png")),
        "copy": command("Copy a command for this moment", "Ctrl+C", exports.copy_command),
        "proof": command("Bug report", "T", exports.prove),
        "present": command("Presenter mode", "F11", present),
        "mute": switch("Mute", "M", parts.audio, "muted"),
        "help": command("Keys", "?", partial(focus.toggle, parts.keys_help)),
    }
