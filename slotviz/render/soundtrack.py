"""What is heard at any moment: the theme's sounds or our own, over its music."""

import functools
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.render.assets.sound import RATE, cue_wave
from slotviz.render.clip import Clip
from slotviz.theme.load import Theme
from slotviz.theme.media import Sound
from slotviz.timeline.step import Cue

Samples = NDArray[np.int16]  # stereo
MUSIC_LEVEL = 0.5
_SILENCE: Samples = np.zeros((0, 2), np.int16)
_LOUDEST = 32767


@functools.lru_cache(maxsize=64)
def samples_of(sound: Sound) -> Samples:
    import soundfile

    try:
        with sound.path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            rate = file.samplerate
            first = round(sound.start * file.samplerate)
            count = min(
                file.frames - first, file.frames if sound.length is None else round(sound.length * rate)
            )
            if first >= file.frames:
                raise ValueError(f"{sound.name or 'it'} starts after its end")
            if count > limits.SOUND_SECONDS * rate:
                raise ValueError(f"it is over the limit of {limits.SOUND_SECONDS} seconds")
            file.seek(first)
            wave = file.read(count, "float32", always_2d=True)
    except (soundfile.SoundFileError, OSError, ValueError) as error:
        cause = getattr(error, "error_string", error)
        raise SlotvizError(
            f"{sound.path}: is not a usable sound ({cause}). Export it again as OGG or WAV."
        ) from None
    sides = [wave[:, 0], wave[:, min(1, wave.shape[1] - 1)]]
    if rate != RATE and len(wave):
        times = np.arange(len(wave) * RATE // rate) * (rate / RATE)
        sides = [np.interp(times, np.arange(len(wave)), side).astype(np.float32) for side in sides]
    return np.stack(
        [(np.clip(np.nan_to_num(side), -1, 1) * _LOUDEST).astype(np.int16) for side in sides], axis=1
    )


def cue_samples(cue: Cue, theme: Theme) -> Samples:
    if cue.sound not in theme.sounds:
        return _synthesised(cue.sound, cue.pitch)
    sounds = theme.sounds[cue.sound]
    return samples_of(sounds[min(max(cue.pitch, 0), len(sounds) - 1)]) if sounds else _SILENCE


@functools.lru_cache(maxsize=48)
def _synthesised(name: str, pitch: int) -> Samples:
    return np.repeat((cue_wave(name, pitch) * _LOUDEST).astype(np.int16)[:, None], 2, axis=1)


def music_of(theme: Theme, free: bool) -> Sound | None:
    return (theme.free_music if free else None) or theme.music


class Voice(NamedTuple):
    """One sound in a video. Its times are in samples."""

    start: int
    end: int
    samples: Samples
    level: float = 1
    skip: int = 0  # how far in it starts; it loops


def voices_of(clip: Clip, start: float, end: float) -> Iterator[Voice]:
    """For a clip that a video shows from `start` to `end`."""
    timeline = clip.timeline

    def sample_at(t: float) -> int:
        return round((start + t - clip.start) * RATE)

    for cue in timeline.cues:
        if clip.start <= cue.time < clip.end:
            samples = cue_samples(cue, timeline.theme)
            yield Voice(sample_at(cue.time), sample_at(cue.time) + len(samples), samples)
    for step in timeline.steps[clip.steps.start : clip.steps.stop]:
        if music := music_of(timeline.theme, step.after.in_feature):
            first = sample_at(step.start)
            if step.index == clip.steps[-1]:
                last = round(end * RATE)
            else:
                last = sample_at(timeline.steps[step.index + 1].start)
            yield Voice(first, last, samples_of(music), MUSIC_LEVEL, first)


class Soundtrack:
    def __init__(self, voices: Iterable[Voice] = ()) -> None:
        self.voices = sorted((voice for voice in voices if len(voice.samples)), key=lambda voice: voice.start)
        self.longest = max((voice.end - voice.start for voice in self.voices), default=0)

    def between(self, start: int, end: int) -> Samples:
        """The mix from one sample to another. Its peaks are rounded off, so that it never clips."""
        mixed = np.zeros((end - start, 2))
        first, last = (
            bisect_left(self.voices, at, key=lambda voice: voice.start) for at in (start - self.longest, end)
        )
        for voice in self.voices[first:last]:
            heard = np.arange(max(start, voice.start), min(end, voice.end))
            mixed[heard - start] += (
                voice.samples[(heard - voice.start + voice.skip) % len(voice.samples)] * voice.level
            )
        return np.asarray(np.tanh(mixed / _LOUDEST) * _LOUDEST, np.int16)
