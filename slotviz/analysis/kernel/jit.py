"""How the kernel is compiled, and the processor instructions that Numba has no name for."""

import hashlib
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

from slotviz.analysis import table
from slotviz.engine import stream
from slotviz.files.folders import cache_folder
from slotviz.rounds import events

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any


def inline(function: Function) -> Function:
    # Nothing here allocates, and counting references to the tables would cost more than the rounds do.
    options = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(function, forceinline=True, **options))


def _cache() -> Path:
    """Numba watches only the entry point's own file, so the folder is named after all the sources."""
    constants = [Path(str(module.__file__)) for module in (table, stream, events)]
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")) + constants)
    return cache_folder() / "kernel" / hashlib.sha256(sources).hexdigest()[:16]


def _digest() -> bytes:
    files = sorted(_cache().glob("*/*.nb[ci]"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest() if files else b""


def check_cache() -> bool:
    """Returns whether a compiled kernel is there. Numba would run a damaged one, so that is removed."""
    with suppress(OSError):
        if (digest := _digest()) and digest == (_cache() / "checksum").read_bytes():
            return True
    shutil.rmtree(_cache(), ignore_errors=True)
    return False


def seal_cache() -> None:
    with suppress(OSError):
        digest, checksum = _digest(), _cache() / "checksum"
        if not checksum.exists() or checksum.read_bytes() != digest:
            checksum.write_bytes(digest)


def entry_point(function: Function) -> Function:
    """Callable from Python, from any thread, and cached between runs."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_cache())
    options = {"_nrt": False, "error_model": "numpy", "nogil": True}
    try:
        return cast(Function, numba.njit(function, cache=True, **options))
    except RuntimeError:  # no folder is writable
        return cast(Function, numba.njit(function, **options))
    finally:
        numba.config.CACHE_DIR = usual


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


count: Callable[[int], int] = intrinsic(_count)  # how many bits are set
lowest: Callable[[int], int] = intrinsic(_lowest)  # the lowest set bit's place, or 64
but_lowest: Callable[[int], int] = intrinsic(_but_lowest)  # the same without its lowest set bit
shift_down: Callable[[int, int], int] = intrinsic(_shift_down)  # >> that brings in zeros
wrapping: Callable[[int, int, int], int] = intrinsic(_wrapping)  # a + b * c; Numba's own may not overflow
matching: Callable[[Any, int], int] = intrinsic(_matching)  # the cells of a board that hold a code
