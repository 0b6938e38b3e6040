"""A backup's checksum. It stands in two fields that SQLite's header keeps for applications."""

import zlib
from pathlib import Path

SQLITE_HEADER = b"SQLite format 3\0"
CHECKSUM_AT, MARK_AT = 60, 68  # user_version and application_id
MARK, BLANK = b"Fset", bytes(4)
HEADER_BYTES, CHUNK_BYTES = 100, 2**20


def seal(path: Path) -> None:
    unseal(path)
    _write(path, _checksum(path), MARK)


def unseal(path: Path) -> bool:
    """Blanks both fields. True if they fitted the file, or were blank, as a released one's are."""
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    found = (header[CHECKSUM_AT:][:4], header[MARK_AT:][:4])
    if not header.startswith(SQLITE_HEADER) or len(header) < HEADER_BYTES:
        return False
    if found == (BLANK, BLANK):
        return True
    _write(path, BLANK, BLANK)
    return found == (_checksum(path), MARK)


def _checksum(path: Path) -> bytes:
    crc = 0
    with path.open("rb") as file:
        while chunk := file.read(CHUNK_BYTES):
            crc = zlib.crc32(chunk, crc)
    return crc.to_bytes(4)


def _write(path: Path, checksum: bytes, mark: bytes) -> None:
    with path.open("r+b") as file:
        for place, field in ((CHECKSUM_AT, checksum), (MARK_AT, mark)):
            file.seek(place)
            file.write(field)
