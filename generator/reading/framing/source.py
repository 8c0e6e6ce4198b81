"""The bytes of a log as plain UTF-8, whatever compression or encoding they were saved in."""

import io
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from ...errors import SkillvowError

STDIN = Path("-")
# What may follow a log's own suffix.
PACKED_SUFFIXES = ("", ".zst", ".gz")
MEGABYTE = 1 << 20
LONGEST_RECORD = 256 * MEGABYTE
# A compressed log may always unpack to LONGEST_RECORD, and beyond that to this many times its own size.
GREATEST_EXPANSION = 200

_BUFFER = 1 << 17
# Enough for what stands before the messages in a chat app's export.
_START = 1 << 16
_JSON_WITH_BARE_CR = rb"(?=\s*+[{\[])[^\r\n]*+\r[^\S\n]*+\S"
_ZIP = b"PK\x03\x04"
_GZIP, _ZSTD, _BOM = b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"\xef\xbb\xbf"


class NotATranscript(SkillvowError):  # noqa: N818
    """The file is sound, and holds no conversation."""


class Source:
    """An open log. Iterating gives its lines; `blocks` gives whatever is left, faster."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # The first bytes, unpacked and as UTF-8. They stay to be read.
        self.start = b""
        self._opened = ExitStack()
        try:
            self._stream = self._open()
        except OSError as error:
            raise SkillvowError(f"{path}: {error.strerror}") from None

    def __del__(self) -> None:
        # Events are read lazily and may be left unread, so no `with` block can own the file.
        self._opened.close()

    def __iter__(self) -> Iterator[bytes]:
        return self._pieces(self._stream.readline, LONGEST_RECORD)

    def blocks(self) -> Iterator[bytes]:
        return self._pieces(
            lambda size: self._stream.read(size) + self._stream.readline(LONGEST_RECORD), MEGABYTE
        )

    def read(self, size: int) -> bytes:
        return next(self._pieces(self._stream.read, min(size, LONGEST_RECORD // 4)), b"")

    def _pieces(self, read: Callable[[int], bytes], size: int) -> Iterator[bytes]:
        try:
            while piece := read(size):
                if len(piece) >= LONGEST_RECORD:
                    raise too_long(self.path)
                yield piece
        except OSError as error:
            raise SkillvowError(f"{self.path}: {error.strerror}") from None

    def _open(self) -> "io.BufferedReader[Any]":
        if self.path == STDIN:
            stream = _buffered(sys.stdin.buffer.read)
        else:
            stream = self._opened.enter_context(io.BufferedReader(io.FileIO(self.path), _BUFFER))
        self.start = stream.peek(_START)[:_START]
        if self.start.startswith(_ZIP):
            from .chat_archive import archived_chats

            stream = _buffered(archived_chats(stream, self.path, _most_unpacked(self.path)))
            self.start = stream.peek(_START)[:_START]
        if self.start.startswith((_GZIP, _ZSTD)):
            stream = _buffered(_unpacker(stream, self.path))
            self.start = stream.peek(_START)[:_START]
        encoding = json.detect_encoding(self.start[:4])
        if encoding == "utf-8-sig":
            self.start = self.start[len(stream.read(len(_BOM))) :]
        elif encoding != "utf-8" and self.start[:4].strip(b"\0"):
            text = self._opened.enter_context(io.TextIOWrapper(stream, encoding, "replace", newline=""))
            stream = _buffered(lambda size: text.read(size // 4).encode())
            self.start = stream.peek(_START)[:_START]
        # JSON holds no raw CR inside a string, so each is a line end.
        if b"\r" in self.start and re.match(_JSON_WITH_BARE_CR, self.start):
            lines = self._opened.enter_context(io.TextIOWrapper(stream, "latin-1"))
            stream = _buffered(lambda size: lines.read(size).encode("latin-1"))
        return stream


def too_long(path: Path) -> SkillvowError:
    return SkillvowError(f"{path}: a line or document is over the limit of {LONGEST_RECORD // MEGABYTE} MB")


class _Adapter(io.RawIOBase):
    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read = read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _buffered(read: Callable[[int], bytes]) -> "io.BufferedReader[Any]":
    return io.BufferedReader(_Adapter(read), _BUFFER)


def _most_unpacked(path: Path) -> int:
    return max(LONGEST_RECORD, GREATEST_EXPANSION * (0 if path == STDIN else path.stat().st_size))


def _unpacker(packed: "io.BufferedReader[Any]", path: Path) -> Callable[[int], bytes]:
    archive, corrupt = _open_gzip(packed) if packed.peek(2).startswith(_GZIP) else _open_zstd(packed)
    limit = _most_unpacked(path)

    # An archive that is cut short reads as a log whose last record is half-written.
    cut = io.BytesIO(b"{")

    def read(size: int) -> bytes:
        try:
            data = archive.read1(size)
        except EOFError:
            if not archive.tell():
                raise SkillvowError(f"{path}: the compressed file is cut short") from None
            return cut.read()
        except (OSError, corrupt) as error:
            raise SkillvowError(f"{path}: the compressed file is damaged ({error})") from None
        if archive.tell() > limit:
            raise SkillvowError(f"{path}: unpacks to over {limit // MEGABYTE} MB; unpack it first")
        return data

    return read


def _open_gzip(packed: IO[bytes]) -> tuple[io.BufferedIOBase, type[Exception]]:
    import gzip
    import zlib

    return gzip.GzipFile(fileobj=packed), zlib.error


def _open_zstd(packed: IO[bytes]) -> tuple[io.BufferedIOBase, type[Exception]]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    return zstd.ZstdFile(packed), zstd.ZstdError
