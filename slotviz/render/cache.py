"""One store for every small picture that is slow to make, bounded by its bytes."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

from pygame import Surface

from slotviz import limits

Arguments = ParamSpec("Arguments")
_BUDGET = 96 * limits.MEGABYTE


class _Store:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.bytes += _weight(surface)
        while self.bytes > _BUDGET and len(self.surfaces) > 1:
            self.bytes -= _weight(self.surfaces.popitem(last=False)[1])


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 1000


_store = _Store()


def cached(make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """The surface is shared: whoever wants to draw on it takes a copy."""

    @functools.wraps(make)
    def lookup(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
        key = (make, args, *kwargs.items())
        surface = _store.surfaces.get(key)
        if surface is None:
            surface = make(*args, **kwargs)
            _store.add(key, surface)
        else:
            _store.surfaces.move_to_end(key)
        return surface

    return lookup
