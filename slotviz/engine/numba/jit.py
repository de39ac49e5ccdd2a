"""How the kernel is compiled, and the processor instructions that Numba has no name for."""

import functools
import hashlib
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

from slotviz import limits
from slotviz.engine import rng
from slotviz.engine.numba.records import (
    GAME,
    STATE,
    GameTables,
    RoundRegisters,
)
from slotviz.files.folders import cache_folder
from slotviz.game.rules import expressions, format, program
from slotviz.rounds import events, summary

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any  # a row of a summary table, or an array of records


# Nothing here allocates, and counting references to the tables would cost more than the rounds do.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def inline(function: Function) -> Function:
    return called(function, forceinline=True)


def called(function: Function, **options: bool) -> Function:
    """For what is large and has many callers, or is seldom needed."""
    compiled = numba.njit(function, no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS, **options)
    template = compiled.get_call_template
    # Or else it is compiled anew for every constant that it is given.
    compiled.get_call_template = lambda args, named: template(tuple(map(numba.types.unliteral, args)), named)
    return cast(Function, compiled)


def _cache() -> Path:
    """Numba watches only the entry point's own file, so the folder is named after all the sources."""
    constants = [
        Path(str(module.__file__)) for module in (summary, rng, events, limits, expressions, format, program)
    ]
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")) + constants)
    return cache_folder() / "kernel" / hashlib.sha256(sources).hexdigest()[:16]


def _digest() -> bytes:
    files = sorted(_cache().glob("*/*.nb[ci]"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest() if files else b""


def check_cache(with_rules: bool) -> bool:
    """Returns whether a compiled kernel is there. Numba would run a damaged one, so that is removed."""
    with suppress(OSError):
        if (digest := _digest()) and digest == (_cache() / "checksum").read_bytes():
            return not with_rules or any(_cache().glob("*/actions.*.nbc"))
    shutil.rmtree(_cache(), ignore_errors=True)
    return False


def seal_cache() -> None:
    with suppress(OSError):
        digest = _digest()
        checksum = _cache() / "checksum"
        if not checksum.exists() or checksum.read_bytes() != digest:
            checksum.write_bytes(digest)


def _cached(compile: Callable[..., Any]) -> Any:
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(_cache())
    try:
        return compile(cache=True, **_OPTIONS)
    except RuntimeError:  # no folder is writable
        return compile(**_OPTIONS)
    finally:
        numba.config.CACHE_DIR = usual


def entry_point(function: Function) -> Function:
    """Callable from Python, from any thread, and cached between runs."""
    return cast(Function, _cached(functools.partial(numba.njit, function, nogil=True)))


def linked(function: Callable[[GameTables, RoundRegisters, int], int]) -> Callable[[], int]:
    """Compiled by itself when its address is first asked for, and reached by `call`.

    Numba would otherwise optimise all of it again within each function above it, which takes minutes.
    """
    signature = numba.int64(numba.from_dtype(GAME), numba.from_dtype(STATE), numba.int64)

    @functools.cache
    def compiled() -> Any:
        try:
            return _cached(lambda **options: numba.cfunc(signature, **options)(function))
        except OSError:  # it cannot be saved
            return numba.cfunc(signature, **_OPTIONS)(function)

    return lambda: int(compiled().address)


def _call(typing: Any, address: Any, game: Any, state: Any, number: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(ir.IntType(64), [arg.type for arg in args[1:]])
        return builder.call(builder.inttoptr(args[0], kind.as_pointer()), args[1:])

    return numba.int64(numba.int64, game, state, numba.int64), generate


def _count(typing: Any, word: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


def _lowest(typing: Any, word: Any) -> Any:
    defined_for_zero = ir.Constant(ir.IntType(1), 0)
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.cttz(
        args[0], defined_for_zero
    )


def _but_lowest(typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.and_(args[0], builder.sub(args[0], args[0].type(1)))

    return numba.int64(numba.int64), generate


def _shift_down(typing: Any, word: Any, bits: Any) -> Any:
    return numba.int64(numba.int64, numba.int64), lambda context, builder, signature, args: builder.lshr(
        *args
    )


def _wrapping(typing: Any, a: Any, b: Any, c: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.add(args[0], builder.mul(args[1], args[2]))

    return numba.int64(numba.int64, numba.int64, numba.int64), generate


def _matching(typing: Any, plane: Any, code: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = ir.VectorType(ir.IntType(8), 64)
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        board = builder.load(builder.bitcast(data, vector.as_pointer()), align=1)
        first = ir.Constant(ir.IntType(32), 0)
        one = builder.insert_element(ir.Constant(vector, None), builder.trunc(args[1], ir.IntType(8)), first)
        wanted = builder.shuffle_vector(one, one, ir.Constant(ir.VectorType(ir.IntType(32), 64), None))
        return builder.bitcast(builder.icmp_unsigned("==", board, wanted), ir.IntType(64))

    return numba.int64(plane, numba.int64), generate


def _mirrored(typing: Any, word: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.bswap(args[0])


call: Callable[[int, GameTables, RoundRegisters, int], int] = intrinsic(_call)
mirrored: Callable[[int], int] = intrinsic(_mirrored)  # a set of cells with its eight reels in reverse
count: Callable[[int], int] = intrinsic(_count)  # how many bits are set
lowest: Callable[[int], int] = intrinsic(_lowest)  # the lowest set bit's place, or 64
but_lowest: Callable[[int], int] = intrinsic(_but_lowest)  # the same without its lowest set bit
shift_down: Callable[[int, int], int] = intrinsic(_shift_down)  # >> that brings in zeros
wrapping: Callable[[int, int, int], int] = intrinsic(_wrapping)  # a + b * c; Numba's own may not overflow
matching: Callable[[Any, int], int] = intrinsic(_matching)  # the cells of a board that hold a code
