"""How much one import may hold."""

from training.exchange.errors import RefusedFile

MAX_BYTES = 25_000_000
MAX_ROWS = 250_000
MAX_COLUMNS = 200
MAX_CELLS = 10_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_WORKBOOK_CELLS = 5_000_000


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise RefusedFile(f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.")


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise RefusedFile(f"The file has more than the limit of {limit:,} {things}.")
