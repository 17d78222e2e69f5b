"""Reading a text file as any editor saves it, and writing one whole."""

import codecs
import os
import re
import shutil
from pathlib import Path

from holdem_tui.errors import HoldemError

MEGABYTE = 1_000_000
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)


def is_device_name(name: str) -> bool:
    """Whether Windows keeps the name for a device, so that no file can have it."""
    return bool(_DEVICE.fullmatch(name))


def read_text(path: Path, *, limit: int = MEGABYTE) -> str:
    """A text file in UTF-8, UTF-16 or Windows-1252, with plain newlines and no byte-order mark."""
    title = "Cannot read the file"
    try:
        too_big = path.stat().st_size > limit
        with path.open("rb") as file:
            # A pipe or a device reports no size, so the read is bounded too.
            raw = b"" if too_big else file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise HoldemError(f"{path}: {cause}.", title=title) from None
    if too_big or len(raw) > limit:
        raise HoldemError(f"{path} is over the limit of {limit // MEGABYTE} MB.", title=title)
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise HoldemError(f"{path} is not a text file. Save it as UTF-8.", title=title)


def write_whole(path: Path, text: str) -> None:
    """All of the text or none of it, so that a game that watches the file never reads half."""
    try:
        path = path.resolve()
        if path.exists() and not path.is_file():
            raise ValueError("it is not a plain file")
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            partial.write_text(text, encoding="utf-8")
            if path.exists():
                shutil.copymode(path, partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise HoldemError(f"{path}: {cause}.", title="Cannot write the file") from None


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if raw[1:2] == b"\0":
        return ("utf-16-le",)
    if raw[:1] == b"\0":
        return ("utf-16-be",)
    return ("utf-8-sig", "cp1252")
