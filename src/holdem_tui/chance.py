"""Randomness that is a pure function of a seed and a purpose.

Each purpose, such as `("deck", table, hand)`, is its own stream, so changing one thing never
reshuffles another, and there is no generator state to save. It rests on a hash, not on `random`,
because a saved game must deal the same cards on every later Python.
"""

import secrets
import struct
from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

T = TypeVar("T")
Purpose = int | str


def fresh_seed() -> int:
    """A seed from the system's entropy; it fits a signed 64-bit column."""
    return secrets.randbits(63)


def short_seed() -> int:
    """A fresh seed that a person can type again."""
    return fresh_seed() % 1_000_000


def _bytes(count: int, seed: int, purpose: tuple[Purpose, ...]) -> bytes:
    key = ("%s" + "/%s" * len(purpose)) % (seed, *purpose)
    return shake_128(key.encode("utf-8", "surrogatepass")).digest(count)


def derive(seed: int, *purpose: Purpose) -> int:
    """A new seed for this purpose."""
    return int.from_bytes(_bytes(8, seed, purpose), "little") >> 1


def uniform(seed: int, *purpose: Purpose) -> float:
    """A number from 0 up to, but not including, 1."""
    return (derive(seed, *purpose) >> 10) / (1 << 53)


def pick(items: Sequence[T], seed: int, *purpose: Purpose) -> T:
    return items[derive(seed, *purpose) % len(items)]


def shuffled(items: Sequence[T], seed: int, *purpose: Purpose) -> list[T]:
    keys = struct.unpack(f"<{len(items)}Q", _bytes(8 * len(items), seed, purpose))
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]
