"""Stores for small pictures that are slow to make. Each drops its least used picture when it is full."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

from pygame import Surface

from slotviz import limits

Arguments = ParamSpec("Arguments")
_BYTES_A_PIXEL = 4
_BYTES_OF_BOOKKEEPING = 1000  # for each picture, so that countless tiny ones fill a store too


class PictureStore:
    def __init__(self, megabytes: int) -> None:
        self._budget = megabytes * limits.MEGABYTE
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0

    def cached(self, make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        """A decorator. The surface is shared: whoever wants to draw on it takes a copy."""

        @functools.wraps(make)
        def lookup(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            key = (make, args, *kwargs.items())
            picture = self._pictures.get(key)
            if picture is None:
                picture = make(*args, **kwargs)
                self._add(key, picture)
            else:
                self._pictures.move_to_end(key)
            return picture

        return lookup

    def _add(self, key: Hashable, picture: Surface) -> None:
        self._pictures[key] = picture
        self._bytes += _bytes_of(picture)
        while self._bytes > self._budget and len(self._pictures) > 1:
            _, least_used = self._pictures.popitem(last=False)
            self._bytes -= _bytes_of(least_used)


def _bytes_of(picture: Surface) -> int:
    return picture.width * picture.height * _BYTES_A_PIXEL + _BYTES_OF_BOOKKEEPING


# With these budgets the window stays under 300 MB.
cached = PictureStore(megabytes=80).cached
# A banner's lettering takes three frames to make. It has a store of its own, so that symbols do not crowd it out.
cached_lettering = PictureStore(megabytes=24).cached
