"""The file itself: lines of JSON between a header and an end mark, compressed with gzip."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from training.exchange.archive_signature import FORMAT, GZIP_MAGIC, is_archive
from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_BYTES, check_count

VERSION = 3
END = "end"
MAX_UNPACKED_BYTES = 150_000_000
MAX_LINE_BYTES = 4_000_000  # parsed, a line can take thirty times its size
MAX_LINES = 250_000

Record = dict[str, Any]


class Damaged(RefusedFile):
    def __init__(self, problem: str) -> None:
        super().__init__(f"The archive is damaged, so nothing was imported. {problem}")


def pack(records: Iterable[tuple[str, Record]]) -> bytes:
    """Each record comes with the name of its table."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(_line({"format": FORMAT, "version": VERSION}))
        for table, record in records:
            file.write(_line([table, record]))
        file.write(_line(END))
    return packed.getvalue()


def _line(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_text_of)
    return text.encode() + b"\n"


def _text_of(value: object) -> str:
    """Django's encoder would drop the microseconds, by which rows are ordered and recognised."""
    return value.isoformat() if isinstance(value, date) else str(value)


def check_container(data: bytes) -> None:
    """Refuses a file that is too large, too new or not whole, without parsing its records."""
    if len(data) > MAX_BYTES:
        raise RefusedFile(f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.")
    if not is_archive(data):
        raise RefusedFile(
            "This is not the archive of a Freshset account. "
            "A CSV or another app’s export belongs under Import and export."
        )
    lines = _lines(data)
    last = next(lines)
    _check_version(_parsed(last, 1).get("version"))
    size = 0
    for number, last in enumerate(lines, 2):
        size += len(last)
        check_count(size, MAX_UNPACKED_BYTES, "bytes once it is unpacked")
        check_count(number, MAX_LINES, "lines")
    if last.strip() != _line(END).strip():
        raise Damaged("Its end is missing. Download it again.")


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise Damaged("It does not say which version of the format it has.")
    if version > VERSION:
        raise RefusedFile(
            f"A newer Freshset made this archive: its format is version {version}, and this "
            f"server reads up to version {VERSION}. Upgrade Freshset, then import it again."
        )


def unpack(data: bytes) -> Iterator[tuple[int, str, object]]:
    """The line number, table and unchecked record of each line of a checked container."""
    lines = enumerate(_lines(data), 1)
    next(lines)  # the header
    for number, line in lines:
        match _parsed(line, number):
            case [str(table), record]:
                yield number, table, record
            case mark if mark == END and next(lines, None) is None:
                return
            case _:
                raise Damaged(f"Line {number} is not the name of a table and a record.")


def _lines(data: bytes) -> Iterator[bytes]:
    raw = io.BytesIO(data)
    file = gzip.GzipFile(fileobj=raw) if data.startswith(GZIP_MAGIC) else raw
    try:
        while line := file.readline(MAX_LINE_BYTES + 1):
            check_count(len(line), MAX_LINE_BYTES, "bytes in one line")
            yield line
    except (OSError, EOFError, zlib.error):
        raise Damaged("It cannot be unpacked. Download it again.") from None


def _parsed(line: bytes, number: int) -> Any:
    try:
        return json.loads(line.decode())
    except (ValueError, RecursionError):
        raise Damaged(f"Line {number} is not JSON.") from None
