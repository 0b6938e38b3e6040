"""The file that waits between its upload and the athlete's answer to its preview."""

from django.contrib import messages
from django.shortcuts import get_object_or_404

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.exchange.models import Upload
from training.log.lock import writing_log


def keep_upload(athlete: Athlete, name: str, content: bytes) -> Upload:
    with writing_log(athlete):
        # A new row, so that an answer on an older page cannot apply to this file.
        Upload.objects.filter(athlete=athlete).delete()
        return Upload.objects.create(athlete=athlete, name=name, content=content)


def waiting_upload(request: Request, pk: int) -> Upload | None:
    """None if it is gone, as on going Back after an import. The next page then says so."""
    if Upload.objects.filter(pk=pk).exists():
        return get_object_or_404(Upload, athlete=request.user, pk=pk)
    messages.info(request, "That file has been imported, or replaced by another.")
    return None
