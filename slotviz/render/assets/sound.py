"""Short cues, synthesised from sine waves and noise."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Wave = NDArray[np.float64]
_PENTATONIC = (0, 2, 4, 7, 9)
_HIGHEST_STEP = 11


def _note(step: int, root: float = 392.0) -> float:
    """The frequency of a step on the pentatonic scale."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return float(root * 2 ** (octave + _PENTATONIC[degree] / 12))


def _clock(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float64) / RATE


def _struck(wave: Wave, decay: float) -> Wave:
    """A quick attack and a decay that ends at zero, so nothing clicks."""
    t = np.arange(len(wave)) / RATE
    return np.asarray(wave * np.minimum(1, t / 0.004) * np.exp(-t / decay) * (1 - t / t[-1]))


def _bell(pitch: float, seconds: float = 0.6, partials: tuple[float, ...] = (1, 2, 3.01, 4.2)) -> Wave:
    t = _clock(seconds)
    overtones = [
        np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t * 5 * n) / (n + 1) ** 1.5
        for n, ratio in enumerate(partials)
    ]
    return _struck(np.sum(overtones, axis=0), seconds / 2.5)


def _glide(start: float, end: float, seconds: float) -> Wave:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, int(seconds * RATE))) / RATE))


def _breath(seconds: float, softness: int) -> Wave:
    """A swell of noise. The softer it is, the duller."""
    noise = np.random.default_rng(0).uniform(-1, 1, int(seconds * RATE))
    return np.asarray(
        np.convolve(noise, np.hanning(softness), "same") / np.sqrt(softness) * np.hanning(len(noise))
    )


def _crash(seconds: float, softness: int, decay: float) -> Wave:
    """Noise that starts at once and dies away."""
    noise = np.random.default_rng(0).uniform(-1, 1, int(seconds * RATE))
    return _struck(np.convolve(noise, np.hanning(softness), "same") / np.sqrt(softness), decay)


def _together(parts: Iterable[tuple[float, Wave]]) -> Wave:
    placed = [(int(start * RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def _run(steps: Iterable[int], gap: float, seconds: float = 0.6) -> Wave:
    """Bells, one after another."""
    return _together((n * gap, _bell(_note(step), seconds)) for n, step in enumerate(steps))


# Each takes its step up the scale, and has a loudness.
SOUNDS: dict[str, tuple[Callable[[int], Wave], float]] = {
    "spin": (lambda _: _breath(0.35, 40), 0.12),
    "land": (lambda _: _struck(_glide(170, 70, 0.12), 0.05), 0.3),
    "scatter": (lambda step: _bell(_note(3 + step), 0.7), 0.3),
    "tease": (lambda _: _glide(220, 520, 0.7) * np.hanning(int(0.7 * RATE)), 0.14),
    "win": (lambda step: _run((step, step + 2, step + 3), 0.07), 0.35),
    "pop": (lambda step: _struck(_glide(_note(step), _note(step) * 2.5, 0.14), 0.05), 0.3),
    "fly": (lambda _: _breath(0.55, 12), 0.14),
    "multiply": (lambda _: _run((0, 3, 5, 7), 0.025, 0.9), 0.4),
    "feature": (lambda _: _run((2, 3, 5, 7, 8), 0.06), 0.32),
    "clank": (lambda _: _bell(620, 0.35, (1, 1.58, 2.41, 3.77)), 0.3),
    "coins": (lambda step: _run((8 + step + n % 3 for n in range(7)), 0.055, 0.22), 0.2),
    "fanfare": (lambda step: _run((step + n for n in (-5, 0, 2, 3, 5, 3, 5, 7)), 0.11, 1.1), 0.45),
    "blast": (
        lambda _: _together([(0, _crash(1.0, 90, 0.25)), (0, _struck(_glide(110, 32, 0.7), 0.22))]),
        0.55,
    ),
    "thunder": (lambda _: _together([(0, _crash(0.2, 5, 0.04)), (0.05, _crash(1.3, 160, 0.45))]), 0.45),
    "whoosh": (lambda _: _breath(0.6, 24), 0.25),
    "shatter": (
        lambda _: _together([(0, _crash(0.3, 3, 0.06)), (0.02, _run((15, 12, 14, 11), 0.04, 0.25))]),
        0.3,
    ),
}


def cue_wave(name: str, pitch: int) -> Wave:
    make, loudness = SOUNDS[name]
    wave = make(min(pitch, _HIGHEST_STEP))
    return np.asarray(wave * loudness / np.abs(wave).max())
