"""An archive that has been read and checked to its end, before the write lock is taken."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import NamedTuple

from training.exchange.archive.container import check_container
from training.exchange.archive.read_records import BY_NAME, Reader
from training.exchange.archive.stored_rows import Row
from training.exchange.archive.survey import Survey, survey_of
from training.exchange.archive.tables import Table


class CheckedArchive(NamedTuple):
    survey: Survey
    rows: Iterator[tuple[Table, Row]]


@contextmanager
def checked_archive(data: bytes) -> Iterator[CheckedArchive]:
    """Raises RefusedFile. The rows wait in a nameless file, as they may be too many for memory."""
    check_container(data)
    survey, count = survey_of(data), 0
    with TemporaryFile() as file:
        for table, row in Reader().rows(data):
            pickle.dump((table.name, row), file)
            count += 1
        file.seek(0)
        named = (pickle.load(file) for _ in range(count))
        yield CheckedArchive(survey, ((BY_NAME[name], row) for name, row in named))
