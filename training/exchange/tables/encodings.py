"""Turns a file's bytes into text."""

import re

from training.exchange.errors import RefusedFile

# Those that the preview offers. The command takes any that Python knows.
ENCODINGS = {
    "cp1252": "Windows-1252, Western European",
    "cp1250": "Windows-1250, Central European",
    "cp1251": "Windows-1251, Cyrillic",
    "cp1253": "Windows-1253, Greek",
    "cp1254": "Windows-1254, Turkish",
    "mac_roman": "Mac Roman",
    "cp932": "Shift-JIS, Japanese",
    "gb18030": "GB 18030, Chinese",
    "cp949": "EUC-KR, Korean",
    "latin_1": "Latin-1",
}
CELL_BEYOND_ASCII = re.compile(rb'[^,;\t"\r\n\x80-\xff]{0,20}[\x80-\xff][^,;\t"\r\n]{0,39}')


def decoded(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding unless that is Unicode."""
    from charset_normalizer import from_bytes

    # With next to no sample to judge by, the first encoding that fits every byte wins. A longer
    # sample takes short UTF-8 files for Windows-1252, and Swedish ones for Mac Roman.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=float("inf") if encoding else 0.2,
        cp_isolation=[encoding] if encoding else ["utf_8", "utf_16", "cp1252", "latin_1"],
        preemptive_behaviour=False,
    ).best()
    if match is None and encoding:
        raise RefusedFile(f"The file cannot be read in the encoding “{encoding}”.")
    taken = "" if match is None or match.encoding.startswith("utf") else match.encoding
    return str(match or "").removeprefix("\ufeff"), taken


def examples(data: bytes) -> dict[str, str]:
    """By encoding, how it reads the first cell that is not plain English."""
    cell = CELL_BEYOND_ASCII.search(data)
    return {name: cell[0].decode(name, "replace") if cell else "" for name in ENCODINGS}
