"""A demo's buttons and cards. They stand beside the stage, where a finger can hit them however small that is."""

from dataclasses import replace
from typing import Any

from pygame import Surface

from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.clip import Clip
from slotviz.render.export.page.store import PageStore, css
from slotviz.render.shapes import blank
from slotviz.render.stage.buttons import looks_of, picture_of_button, states_of
from slotviz.render.stage.draw import Stage
from slotviz.render.stage.painter import OPENING_BALANCE
from slotviz.render.stage.shop import draw_card

# All is drawn at twice the size that page.css gives it, for sharp screens.
_STAGE = (2560, 1440)
_SPIN = (176, 176)
_BUTTON = (176, 96)
_CARD = (480, 480)


def dock_of(clip: Clip, store: PageStore) -> dict[str, Any]:
    painter = Stage().paint(SurfaceCanvas(Surface((1, 1))), _STAGE, clip.timeline, 0, clip.setting)
    controls = clip.setting.controls
    assert controls
    say = painter.say
    buttons = {}
    for name in states_of(painter):
        size = _SPIN if name == "spin" else _BUTTON
        looks = looks_of(name, painter).items()
        buttons[name] = {
            state: store.texture(picture_of_button(look, size, painter)) for state, look in looks
        }
    cards = []
    for mode in controls.for_sale:
        picture = blank(_CARD)
        draw_card(replace(painter, canvas=SurfaceCanvas(picture)), mode, picture.get_rect())
        label = f"{say.title(mode.title)}: {say.price(mode.cost)}"
        cards.append({"mode": mode.name, "label": label, "texture": store.texture(picture)})
    return {
        "bank": float(OPENING_BALANCE),
        "ante": controls.ante and controls.ante.name,
        "buttons": buttons,
        "cards": cards,
        "ground": css(painter.colours.plate),
        "accent": css(painter.colours.accent),
        "confirm": say("bar.confirm"),
        "tooLow": say("page.too_low"),
        "topUp": say("page.top_up", amount=say.credits(OPENING_BALANCE)),
    }
