"""The rows of the Motion tab. Each draws one control, and returns the y below it."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from pygame import Rect

from slotviz.amounts import Number, times
from slotviz.app.tools.motion import MotionEditor
from slotviz.app.widgets.curve import draw_curve
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Focus
from slotviz.app.widgets.menu import Menu, MenuItem
from slotviz.app.widgets.ui import ACCENT, QUIET, TEXT, Region, Ui
from slotviz.errors import SlotvizError
from slotviz.files.values import Invalid, as_keyword, number_in
from slotviz.theme import curves
from slotviz.theme.controls import CONTROLS, Control, Key, as_typed

ROW_HEIGHT = 28
_LABEL_WIDTH = 100
_FIGURE_WIDTH = 66
_GRAPH_HEIGHT = 132
_PACES = 0.25, 2  # the ends of the slider that scales a whole group
_PACE_NOTCH = 0.05
_NOTCHES = 160  # at most, which is about as many as a slider has pixels
_TIER_STARTS = (2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 100, 150, 200, 250, 500, 1000, 2500, 5000)
_TIER_LENGTH = next(control for control in CONTROLS if control.key == ("timing", "tier"))


class MotionRows:
    def __init__(self, editor: MotionEditor, focus: Focus) -> None:
        self.editor = editor
        self.focus = focus
        self._fields: dict[str, TextField] = {}

    def control(self, ui: Ui, row: Rect, control: Control) -> int:
        editor = self.editor
        value = editor.value(control.key)
        box = self._label(ui, row, control.title, control.key, control.about)
        if control.kind == "switch":
            box.width = ui.px(56)
            ui.button(box, "On" if value else "Off", partial(editor.set, {control.key: not value}), value)
            ui.regions[-1].tag = control.name
        elif control.kind == "text":
            self._field(ui, box, control.name, value, partial(self._type, control))
        elif control.kind == "choice":
            self._choice(ui, box, control, control.choices, value)
        elif control.kind == "curve":
            return self._curve(ui, row, box, control, value)
        else:
            self._number(ui, box, control, value)
        return row.bottom

    def _label(self, ui: Ui, row: Rect, title: str, key: Key, about: str) -> Rect:
        """Returns the rest of the row."""
        label = Rect(row.topleft, (ui.px(_LABEL_WIDTH), row.height))
        tip = f"{'.'.join(self.editor.key_in_play(key))}: {about}"
        colour = TEXT
        if not self.editor.is_used(key):
            colour = QUIET
            tip += " It does nothing in this round."
        ui.add(Region(label.copy(), tip=tip))
        ui.label(title, label, ACCENT if self.editor.is_changed(key) else colour, 13)
        return Rect(label.right, row.y + ui.px(2), row.right - label.right, row.height - ui.px(4))

    def _field(self, ui: Ui, box: Rect, name: str, shown: str, submit: Callable[[str], object]) -> None:
        field = self._fields.setdefault(name, TextField(submit))
        field.submit = submit
        ui.field(box, field, shown)

    def _slider_and_figure(self, ui: Ui, box: Rect) -> tuple[Rect, Rect]:
        figure = Rect(box.right - ui.px(_FIGURE_WIDTH), box.y, ui.px(_FIGURE_WIDTH), box.height)
        return Rect(box.topleft, (figure.left - box.left - ui.px(4), box.height)), figure

    def _number(self, ui: Ui, box: Rect, control: Control, value: float) -> None:
        least, most = control.ends
        is_length = control.kind == "length"
        shown = round(value * 1000) if is_length else value

        def drag(share: float) -> None:
            self.editor.drag({control.key: _snapped(control, least + share * (most - least))})

        slider, figure = self._slider_and_figure(ui, box)
        ui.slider(slider, (shown - least) / (most - least), drag, self.editor.let_go, control.name)
        self._field(
            ui,
            figure,
            control.name,
            f"{shown} ms" if is_length else f"{shown:g}",
            partial(self._type, control),
        )

    def _type(self, control: Control, typed: str) -> None:
        value = as_typed(control, typed)
        changes = {control.key: value}
        if control.key == ("max_win_title",):
            theme = self.editor.theme
            changes |= self.editor.with_tiers(theme.tiers, (theme.max_win_title, value))
        self.editor.set(changes)

    def _choice(self, ui: Ui, box: Rect, control: Control, choices: tuple[str, ...], chosen: str) -> None:
        entries = [
            MenuItem(_in_words(choice), partial(self.editor.set, {control.key: choice}), choice == chosen)
            for choice in choices
        ]
        words = _in_words(chosen) if chosen in choices else "your own"
        ui.button(box, words, lambda: self.focus.open(Menu(self.focus, box, entries)), glyph="down")
        ui.regions[-1].tag = control.name

    def _curve(self, ui: Ui, row: Rect, box: Rect, control: Control, curve: str) -> int:
        self._choice(ui, box, control, curves.NAMES, curve)
        graph = Rect(row.x, row.bottom + ui.px(2), row.width, ui.px(_GRAPH_HEIGHT))
        draw_curve(ui, graph, curve, lambda new: self.editor.drag({control.key: new}), self.editor.let_go)
        text = Rect(row.x, graph.bottom + ui.px(2), row.width, box.height)
        css = curve if curve == curves.BOUNCE else curves.css_of(curve)
        self._field(ui, text, control.name, css, partial(self._type, control))
        return text.bottom + ui.px(6)

    def pace(self, ui: Ui, row: Rect, group: str) -> int:
        """Draws the slider that scales all of a group's lengths at once."""
        least, most = _PACES
        pace = self.editor.pace_of(group)

        def drag(share: float) -> None:
            self.editor.drag_pace(group, round((least + share * (most - least)) / _PACE_NOTCH) * _PACE_NOTCH)

        def type_in(typed: str) -> None:
            self.editor.drag_pace(group, float(_typed_number(typed.strip().removesuffix("%"), 1000)) / 100)
            self.editor.let_go()

        label = Rect(row.topleft, (ui.px(_LABEL_WIDTH), row.height))
        ui.add(Region(label.copy(), tip="Scales every length below, from what is saved."))
        ui.label("All lengths", label, TEXT, 13, bold=True)
        box = Rect(label.right, row.y + ui.px(2), row.right - label.right, row.height - ui.px(4))
        slider, figure = self._slider_and_figure(ui, box)
        ui.slider(slider, (pace - least) / (most - least), drag, self.editor.let_go, "pace")
        self._field(ui, figure, "pace", f"{pace:.0%}", type_in)
        return row.bottom

    def tiers(self, ui: Ui, row: Rect) -> int:
        theme = self.editor.theme
        row = row.copy()
        tiers = sorted(theme.tiers.items())
        for number, (_, title) in enumerate(tiers):
            row.y = self._tier(ui, row, tiers, number)
            row.y = self._tier_length(ui, row, title, "    counts for")
        row.y = self._tier_length(ui, row, theme.max_win_title, theme.max_win_title)
        highest = max(theme.tiers, default=5)
        added = self.editor.with_tiers(theme.tiers | {2 * highest: f"Tier {len(tiers) + 1}"})
        buttons = {"Add a tier": partial(self.editor.set, added)}
        if len(tiers) > 1:
            buttons["Remove the last"] = partial(self.editor.set, self.editor.with_tiers(dict(tiers[:-1])))
        return ui.chips(buttons, row.x, row.y + ui.px(2), row.width)

    def _tier(self, ui: Ui, row: Rect, tiers: list[tuple[Any, str]], number: int) -> int:
        """Draws a tier's title and the win from which it starts, which stays between those of its neighbours."""
        low, title = tiers[number]
        below = tiers[number - 1][0] if number else 0
        above = tiers[number + 1][0] if number + 1 < len(tiers) else float("inf")

        def changed(new_low: Number, new_title: str) -> dict[Key, Any]:
            others = {start: name for start, name in tiers if start != low}
            return dict(self.editor.with_tiers(others | {Fraction(new_low): new_title}, (title, new_title)))

        def drag(share: float) -> None:
            wanted = _TIER_STARTS[round(share * (len(_TIER_STARTS) - 1))]
            allowed = [start for start in (low, *_TIER_STARTS) if below < start < above]
            self.editor.drag(changed(min(allowed, key=lambda start: abs(start - wanted)), title))

        def type_start(typed: str) -> None:
            start = _typed_number(typed, 10**9)
            if not below < start < above:
                raise SlotvizError(f"{title} must start between the tiers before and after it.")
            self.editor.set(changed(start, title))

        label = Rect(row.x, row.y + ui.px(2), ui.px(_LABEL_WIDTH - 6), row.height - ui.px(4))
        self._field(
            ui,
            label,
            f"title {number}",
            title,
            lambda typed: self.editor.set(changed(low, typed.strip() or title)),
        )
        box = Rect(row.x + ui.px(_LABEL_WIDTH), label.y, row.width - ui.px(_LABEL_WIDTH), label.height)
        slider, figure = self._slider_and_figure(ui, box)
        share = sum(start < low for start in _TIER_STARTS) / (len(_TIER_STARTS) - 1)
        ui.slider(
            slider, share, drag, self.editor.let_go, f"tiers.{number}", f"{title} starts at this many bets"
        )
        self._field(ui, figure, f"start {number}", times(low), type_start)
        return row.bottom

    def _tier_length(self, ui: Ui, row: Rect, tier: str, title: str) -> int:
        key = "tier_lengths", str(as_keyword(tier))
        return self.control(
            ui, row, _TIER_LENGTH._replace(key=key, title=title, about="The count through this tier.")
        )


def _snapped(control: Control, number: float) -> float:
    """Returns the round value nearest to where a slider was dragged."""
    if control.kind == "whole":
        return round(number)
    if control.kind == "number":
        return round(number * 20) / 20 if control.ends[1] >= 2 else round(number, 2)
    notch = next(notch for notch in (5, 10, 25, 50, 100) if notch * _NOTCHES >= control.ends[1])
    return round(number / notch) * notch / 1000


def _in_words(choice: str) -> str:
    return choice.replace("_", " ")


def _typed_number(typed: str, most: int) -> Fraction:
    try:
        return number_in(0, most)(typed)
    except Invalid as error:
        raise SlotvizError(str(error)) from None
