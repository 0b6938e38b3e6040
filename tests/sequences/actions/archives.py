"""Taking the whole account somewhere else."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.sequences.browser import Browser
from tests.sequences.lifter import action
from tests.support.factories import AthleteFactory
from training.exchange.archive.tables import TABLES


def move(source, destination):
    archive = source.open("/archive/").press("Download my account").response.content
    file = SimpleUploadedFile("archive", archive)
    preview = destination.open("/archive/").press("Preview", {"file": file})
    if "Nothing new" not in preview.response.text:
        assert not preview.press("Import the archive").is_refusal
    return preview


def sizes(athlete):
    return {table.name: table.rows_of(athlete).count() for table in TABLES}


@action
def there_and_back(lifter):
    other = AthleteFactory()
    there, before = Browser(other, lifter.note), sizes(lifter.athlete)
    move(lifter.browser, there)
    assert "These differ" not in move(there, lifter.browser).response.text
    assert sizes(lifter.athlete) == before, "There and back changed the account"
    other.delete()
