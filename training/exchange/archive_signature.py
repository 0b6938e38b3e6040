"""Tells an account's archive from other files, by its first bytes."""

import re
import zlib

FORMAT = "freshset-account"
GZIP_MAGIC = b"\x1f\x8b"
FIRST_BYTES = 4096
OPENING = re.compile(rb'\{\s*"format"\s*:\s*"%b"' % FORMAT.encode())


def is_archive(data: bytes) -> bool:
    """Also true of one that is no longer compressed: Safari unpacks what it downloads."""
    start = data[:FIRST_BYTES]
    if start.startswith(GZIP_MAGIC):
        try:
            start = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS).decompress(start, 100)
        except zlib.error:
            return False
    return OPENING.match(start) is not None
