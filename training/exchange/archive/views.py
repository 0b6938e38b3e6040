from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.exchange.archive.export_account import export_account
from training.exchange.archive.import_account import import_account
from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_BYTES


class ArchiveForm(forms.Form):
    file = forms.FileField(label="An archive from any Freshset")


def archive(request: Request) -> HttpResponse:
    form = ArchiveForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            report = import_account(request.user, form.cleaned_data["file"].read(MAX_BYTES + 1))
        except RefusedFile as refusal:
            form.add_error("file", str(refusal))
        else:
            messages.success(request, " ".join(report.sentences()))
            return redirect("archive")
    return form_page(request, "exchange/archive/archive.html", {"form": form})


@require_POST  # it holds the log's lock for seconds, which no prefetch or other site should cause
def download(request: Request) -> HttpResponse:
    response = HttpResponse(export_account(request.user), content_type="application/gzip")
    name = f"freshset-account-{request.user.today()}.jsonl.gz"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
