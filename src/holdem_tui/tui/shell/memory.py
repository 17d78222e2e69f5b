"""Keeps the process from growing over a long game.

The GNU C library holds on to what each thread frees, which the coach's work makes tens of MB.
"""

import ctypes
import sys

_M_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC = _LIBC if hasattr(_LIBC, "malloc_trim") else None


def share_one_heap() -> None:
    """Among all the threads that start from now on."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def give_back_freed_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
