"""Telling from a page's own buttons and texts what starts the game, what spins and what goes on."""

import re

from slotviz.frontend.browser.gestures import Gesture, Screen
from slotviz.frontend.browser.page import PageButton
from slotviz.frontend.browser.trace import Box
from slotviz.words import in_words

SPACE = Gesture("Space")
MIDDLE = Gesture(point=(0.5, 0.5))

_GO_ON = re.compile(
    r"\b(start|play|continue|enter|begin|press|tap|click|skip|ok|okay|collect|close|got it|accept|next"
    r"|weiter|spielen|starten|jugar|continuar|empezar|jouer|continuer|jogar|играть|начать|продолжить|далее)\b"
)
_SPINS = re.compile(r"\b(spin|drehen|girar|tourner|крутить)\b")
_MAY_SPIN = re.compile(r"^(bet|play|go)$|\b(bet|play) (button|btn)\b")
# These would leave the game in another state than a player finds it in.
_CHANGES_THE_GAME = re.compile(
    r"\b(auto\w*|turbo|menu|settings?|info|rules|paytable|sound|mute|home|exit|max|fullscreen)\b"
)
# In Stake's languages and a few more.
# A label can be a picture, so the driver also looks at what the game then asks for.
_BUYS = re.compile(
    r"\b(buy|purchase|ante|b[oó]nus|\w*kauf\w*|compra\w*|achet\w+|achat|acquist\w+|kup\w*|osta|beli|mua|satın"
    r"|k[oöø]p\w*|køb|купи\w+|покуп\w+|бонус\w*)\b|購入|购买|購買|구매|شراء|खरीद|ซื้อ"
)


def _words(button: PageButton) -> str:
    return in_words(button.words).strip()


def click_on(box: Box, screen: Screen) -> Gesture:
    width, height = screen.size
    return Gesture(point=(round(box.x / width, 3), round(box.y / height, 3)))


def _harmless(buttons: list[PageButton]) -> list[PageButton]:
    """Returns the buttons that neither buy nor change a setting, with the largest first."""
    safe = [
        button
        for button in buttons
        if not (_BUYS.search(_words(button)) or _CHANGES_THE_GAME.search(_words(button)))
    ]
    return sorted(safe, key=lambda button: -button.box.area)


def spin_clicks(buttons: list[PageButton], screen: Screen) -> list[Gesture]:
    safe = _harmless(buttons)
    named = [button for pattern in (_SPINS, _MAY_SPIN) for button in safe if pattern.search(_words(button))]
    return [click_on(button.box, screen) for button in named]


def go_on_clicks(buttons: list[PageButton], screen: Screen) -> list[Gesture]:
    """Returns the clicks that may pass a title or a prompt, with the likeliest first."""
    safe = _harmless(buttons)
    named = [click_on(button.box, screen) for button in safe if _GO_ON.search(_words(button))]
    others = [click_on(button.box, screen) for button in safe]
    return list(dict.fromkeys([*named, MIDDLE, *others]))


def is_prompt(text: str) -> bool:
    return bool(_GO_ON.search(text.lower()))
