"""Changing the theme's motion in the window: sliders, undo, presets and saving."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.errors import SlotvizError
from slotviz.files.values import as_keyword
from slotviz.sources import Address
from slotviz.theme import save
from slotviz.theme.controls import CONTROLS, Changes, Key, changes_between, value_in, with_changes
from slotviz.theme.load import Theme, load_theme
from slotviz.theme.motion import LONGEST_MILLISECONDS
from slotviz.timeline.beat import Beat
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline
from slotviz.timeline.timing import keys_in_use

Edge = Literal["start", "end"]
_SHORT_ROUND = 14  # steps. A frame has the time to lay out no more than these anew while a slider is dragged.
_PROBE = 0.01  # seconds by which a key is moved, to see how far a beat's edge follows it
_SNAP = 0.005  # seconds. Nobody sees a finer change, and a dragged figure should be a round one.
_KEPT_BY_A_PRESET = (
    ("motion", "entrance"),
    ("motion", "reduced"),
    ("tiers",),
    ("badges",),
    ("max_win_title",),
)


class MotionEditor:
    def __init__(self, session: Session, notices: Notices) -> None:
        self.session = session
        self.notices = notices
        self.is_dragging = False
        self.views_the_spin = False
        self._undo: list[Theme] = []
        self._redo: list[Theme] = []
        self._pending: Changes | None = None  # the mouse may move many times in one frame
        self._before: Theme | None = None  # the theme before the first change, which outlasts a save
        self._before_is_of = self._subject
        self._looped: Address | None = None  # the round in which a change set the step looping
        self._usage: tuple[Timeline, set[str]] | None = None

    @property
    def changes(self) -> Changes:
        return self.session.choice.motion if self._pending is None else self._pending

    @property
    def theme(self) -> Theme:
        return with_changes(self.session.saved_theme, self.changes)

    @property
    def before(self) -> Theme:
        """The theme on show, with the motion that it had before it was changed."""
        if self._before and self._before_is_of == self._subject:
            return self._before
        return self.session.saved_theme

    @property
    def _subject(self) -> tuple[str | None, str]:
        return self.session.choice.theme, self.session.round.game.theme

    @property
    def steps_in_view(self) -> range:
        """Those that the lanes show."""
        timeline = self.session.sides[0]
        index = timeline.step_at(self.session.own_time).index
        return timeline.spin_around(index) if self.views_the_spin else range(index, index + 1)

    def key_in_play(self, key: Key) -> Key:
        """While Turbo is on, a timing is Turbo's own."""
        return ("turbo", key[1]) if key[0] == "timing" and self.session.choice.viewing.turbo else key

    def value(self, key: Key, theme: Theme | None = None) -> Any:
        """Returns the value that plays, in the theme on show or in another."""
        theme = theme or self.session.sides[0].given_theme
        if key[0] == "tier_lengths":
            return theme.tier_lengths.get(key[1], theme.timing.tier)
        return value_in(theme.in_turbo() if self.key_in_play(key) != key else theme, key)

    def is_changed(self, key: Key) -> bool:
        return bool(self.value(key) != self.value(key, self.session.saved_theme))

    def is_used(self, key: Key) -> bool:
        """Whether the round on show has a beat that reads it."""
        timeline = self.session.sides[0]
        if not self._usage or not (self._usage[0] is timeline or self.is_dragging):
            self._usage = timeline, keys_in_use(timeline)
        return _as_named_by_beats(key) in self._usage[1]

    def drag(self, values: Changes) -> None:
        """Changes keys as part of one gesture, which `let_go` ends and one undo takes back."""
        if not self.is_dragging:
            self._remember()
            self.loop_a_step_with(*values)
            self.is_dragging = True
        changed = with_changes(self.theme, {self.key_in_play(key): value for key, value in values.items()})
        self._pending = changes_between(self.session.saved_theme, changed)

    def let_go(self) -> None:
        changes = self.changes
        if self.is_dragging:
            self.is_dragging = False
            self._show(changes)
            if not changes_between(self._undo[-1], self.theme):
                self._undo.pop()

    def set(self, values: Changes) -> None:
        self.drag(values)
        self.let_go()

    def update(self) -> None:
        if self._looped not in (
            None,
            self.session.address,
        ):  # the next round must not be caught in its first step
            self._looped = None
            self.session.playback.looping = False
        if self._pending == self.session.choice.motion:  # the mouse has moved, but not to another notch
            self._pending = None
        if self._pending is not None:
            is_short = len(self.session.sides[0].steps) <= _SHORT_ROUND
            self._show(self._pending, None if is_short else self.steps_in_view)

    def _show(self, changes: Changes, only: range | None = None) -> None:
        self._pending = None
        self.session.retime(changes, only)

    def _remember(self) -> None:
        self._before = self.before
        self._before_is_of = self._subject
        self._undo.append(self.theme)
        self._redo = []

    def _become(self, theme: Theme) -> None:
        self._show(changes_between(self.session.saved_theme, theme))

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.theme)
            self._become(self._undo.pop())

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.theme)
            self._become(self._redo.pop())

    def reset(self) -> None:
        if self.changes:
            self._remember()
            self._show({})

    def use_preset(self, name: str) -> None:
        """Takes all of a preset's motion but what belongs to the game's look, such as its tiers."""
        self._remember()
        changes = changes_between(self.theme, load_theme(name))
        taken = {key: value for key, value in changes.items() if key not in _KEPT_BY_A_PRESET}
        self._become(with_changes(self.theme, taken))
        self.session.playback.looping = False
        self.session.seek(0, 0)
        self.session.playback.play()

    def loop_a_step_with(self, *keys: Key) -> None:
        """Loops the step on show if one of these keys shapes it, or else the next step that one does."""
        timeline = self.session.sides[0]
        playback = self.session.playback
        index = timeline.step_at(self.session.own_time).index
        names = set(map(_as_named_by_beats, keys))
        in_order = (*timeline.steps[index:], *timeline.steps[:index])
        step = next((step for step in in_order if any(names & set(beat.keys) for beat in step.beats)), None)
        if step and step.index != index:
            self.session.seek(step.index, 0)
        if not playback.looping:
            self._looped = self.session.address
        playback.looping = True
        playback.play()

    def edge_mover(self, step: Step[Any], beat: Beat, edge: Edge) -> Callable[[float], None]:
        """Returns the function that moves a beat's edge by so many seconds, by changing the key that sets it."""
        timeline = self.session.sides[0]
        place = step.beats.index(beat)
        if timeline.step_at(self.session.own_time) is not step:
            self.session.seek(step.index, 0)
        for name in beat.keys:
            if not name.startswith(("timing.", "tier_lengths.")):
                continue
            key = tuple(name.split(".", 1))
            value = self.value(key)
            theme = with_changes(self.theme, {self.key_in_play(key): value + _PROBE})
            only = range(step.index, step.index + 1)
            beats = (
                Timeline(timeline.round, theme, timeline.cast.viewing, (timeline, only))
                .steps[step.index]
                .beats
            )
            if len(beats) != len(step.beats):
                continue
            moved = beats[place].start - beat.start if edge == "start" else beats[place].length - beat.length
            if moved > _PROBE / 20:
                return self._mover(key, value, _PROBE / moved)
        raise SlotvizError(f"No timing moves this edge of {beat.name} alone. Change it in the Motion tab.")

    def _mover(self, key: Key, start: float, ratio: float) -> Callable[[float], None]:
        def move(seconds: float) -> None:
            length = round((start + seconds * ratio) / _SNAP) * _SNAP
            self.drag({key: round(min(max(length, 0), LONGEST_MILLISECONDS / 1000), 3)})

        return move

    def lengths_in(self, group: str) -> list[Key]:
        return [control.key for control in CONTROLS if control.group == group and control.kind == "length"]

    def pace_of(self, group: str) -> float:
        """Returns a group's lengths as a share of what they are in the saved theme."""
        keys = self.lengths_in(group)
        saved = sum(self.value(key, self.session.saved_theme) for key in keys)
        return float(sum(map(self.value, keys)) / saved) if saved else 1

    def drag_pace(self, group: str, share: float) -> None:
        saved = self.session.saved_theme
        self.drag({key: round(self.value(key, saved) * share, 3) for key in self.lengths_in(group)})

    def with_tiers(self, tiers: dict[Any, str], renamed: tuple[str, str] = ("", "")) -> Changes:
        """Returns the change to these tiers. Each keeps its length, also when it is renamed."""
        theme = self.theme
        old, new = (str(as_keyword(title)) for title in renamed)
        names = {str(as_keyword(title)) for title in (*tiers.values(), theme.max_win_title)} | {new}
        lengths = {new if name == old else name: length for name, length in theme.tier_lengths.items()}
        return {
            ("tiers",): tiers,
            ("tier_lengths",): {name: lengths[name] for name in lengths if name in names},
        }

    @property
    def own_file(self) -> Path | None:
        """The user's theme file that Save changes, if one is on show."""
        return save.own_file_of(self.session.choice.theme or self.session.round.game.theme)

    def new_name(self) -> str:
        stem = "".join(letter if letter.isalnum() else "-" for letter in self.session.source.info.id)
        names = (f"{stem}-motion{f'-{number}' if number > 1 else ''}.yaml" for number in range(1, 10_000))
        return next(name for name in names if not Path(name).exists())

    def save(self, new_file: Path | None = None) -> Path:
        session = self.session
        name = session.choice.theme
        path = new_file or self.own_file
        assert path
        if new_file:
            save.save_as(path, session.saved_theme, self.changes, name, session.round.game.theme)
            name = str(path)
        else:
            save.save_in(path, session.saved_theme, self.changes, session.round.game.theme)
        self._before = self.before
        session.restyle(theme=name, motion={})
        self._before_is_of = self._subject
        self.notices.tell(f"Saved to {path.resolve()}")
        return path

    def rescue(self) -> Path:
        """Writes the changes to a new file, when the window is stopped with no chance to ask."""
        session = self.session
        path = Path(self.new_name()).resolve()
        save.save_as(path, session.saved_theme, self.changes, session.choice.theme, session.round.game.theme)
        return path


def _as_named_by_beats(key: Key) -> str:
    """Returns the name by which beats list a key. The keys that shape every tier go by the tiers."""
    if key[0] in ("tier_lengths", "max_win_title"):
        return "tiers"
    return "motion.badge_scale" if key == ("badges",) else ".".join(key)
