"""Files that people bring and Freshset does not read, each with what to bring instead."""

import re

from training.exchange.archive_signature import is_archive
from training.exchange.errors import RefusedFile

HEAD_BYTES = 2000
FROM_GARMIN = (
    "Garmin's files are not read. If the workouts came from a lifting app, export them there. "
    "Otherwise put them in a sheet with the columns Date, Exercise, Weight and Reps."
)
ADVICE = {
    rb"\xd0\xcf\x11\xe0": "This is an old .xls workbook, or one with a password. "
    "Open it, and save it as xlsx or CSV without a password.",
    rb".{8}\.FIT": FROM_GARMIN,
    rb"PK\x03\x04.{26}[\w/.@-]*(\.fit|DI_CONNECT)": FROM_GARMIN,
    rb".*<TrainingCenterDatabase": FROM_GARMIN,
    rb'.{0,4}Activity Type"?,"?Date"?,"?Favorite': FROM_GARMIN,
    rb"%PDF": "This is a PDF. Export the log as CSV instead.",
}


def refuse_other_files(data: bytes) -> None:
    if is_archive(data):
        raise RefusedFile(
            "This is a whole account. Upload it under Settings, or with import_account."
        )
    for signature, advice in ADVICE.items():
        if re.match(signature, data[:HEAD_BYTES], re.DOTALL):
            raise RefusedFile(advice)
