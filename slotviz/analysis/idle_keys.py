"""The motion keys that a user's theme sets, and that do nothing in a given game."""

from collections.abc import Iterator

from slotviz.errors import SlotvizError
from slotviz.sources import Address, Source
from slotviz.theme.load import Theme
from slotviz.timeline.timeline import Timeline
from slotviz.timeline.timing import keys_in_use

# A feature that comes once in 500 rounds is met in 19 such samples of 20. A bought bonus shows its features at once.
_ROUNDS_OF_A_SPIN = 1500
_ROUNDS_OF_A_BONUS = 40
# Any game may have a big win, however few of them a sample holds.
_ALWAYS_OF_USE = {
    *(
        "timing.tier",
        "timing.banner",
        "timing.entrance",
        "timing.coin_flight",
    ),
    "easing.banner",
}
_WHAT_IT_NEEDS = {
    "timing.turn": "Wins take turns only with motion.wins: in_turn or both, or in lines and ways games.",
    "timing.spin_row": "It needs motion.reels: spin.",
    "easing.spin": "It needs motion.reels: spin.",
    "easing.land": "It needs motion.reels: drop.",
}


def idle_keys(source: Source, theme: Theme) -> Iterator[str]:
    """Yields a warning for each key that no beat of a sample of rounds reads."""
    idle = {key for key in theme.stated if _as_timing(key) not in _ALWAYS_OF_USE}
    rounds = 0
    if idle:
        for timeline in _sample(source, theme):
            rounds += 1
            used = keys_in_use(timeline)
            idle = {key for key in idle if _as_timing(key) not in used}
            if not idle:
                return
    for key in sorted(idle):
        advice = _WHAT_IT_NEEDS.get(_as_timing(key), "")
        yield f"{key}: does nothing in this game. No beat of {rounds:,} rounds uses it. {advice}".strip()


def _as_timing(key: str) -> str:
    return key.replace("turbo.", "timing.")


def _sample(source: Source, theme: Theme) -> Iterator[Timeline]:
    bought = [mode.name for mode in source.for_sale()]
    for mode in sorted(source.costs, key=lambda mode: mode not in bought):
        for address in source.addresses(
            Address(mode), _ROUNDS_OF_A_BONUS if mode in bought else _ROUNDS_OF_A_SPIN
        ):
            try:
                yield Timeline(source.round(address), theme)
            except SlotvizError:  # `check` reports a round that cannot be played
                break
