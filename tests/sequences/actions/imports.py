"""Importing a file, and thinking better of it."""

from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from tests.sequences.lifter import action
from training.log.models import Set


def import_sheet(lifter, rows, unit):
    header = f"Date,Exercise Name,Weight ({unit}),Reps,Body Weight ({unit})"
    upload = {"file": SimpleUploadedFile("again.csv", "\n".join([header, *rows]).encode())}
    preview = lifter.open("/import/").press("Preview", upload)
    preview.press(preview.button(id="confirm"))


def holdings(athlete):
    sets = Set.objects.filter(entry__workout__athlete=athlete)
    tables = (sets, athlete.workouts, athlete.body_weights, athlete.exercises, athlete.name_answers)
    return [set(table.values_list("pk", flat=True)) for table in tables]


@action
def import_undo_and_import_again(lifter):
    athlete = lifter.athlete
    # Before every other day, so that the file always has something new.
    days = athlete.body_weights.values_list("date", flat=True)
    day = min([timezone.localdate() - timedelta(400), *days]) - timedelta(7)
    rows = [f"{day},{name},100,5,81" for name in ("Squat", "Sling Shot Bench", "Zorb")]
    before = holdings(athlete)
    import_sheet(lifter, rows, "lb")
    assert holdings(athlete) != before
    lifter.open(f"/imports/{athlete.imports.latest('pk').pk}/undo/").press("Undo import")
    assert holdings(athlete) == before
    import_sheet(lifter, rows, "kg")
    assert str(athlete.body_weights.get(date=day)) == "81 kg"
