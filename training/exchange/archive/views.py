from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.exchange.archive.container import check_container
from training.exchange.archive.export_account import export_account
from training.exchange.archive.import_account import import_account, preview_import
from training.exchange.errors import RefusedFile
from training.exchange.limits import MAX_BYTES
from training.exchange.uploads import keep_upload, waiting_upload

MOST_CHOICES = 500  # a form may send only so many fields


class ArchiveForm(forms.Form):
    file = forms.FileField(label="An archive from any Freshset")


def archive(request: Request) -> HttpResponse:
    form = ArchiveForm(posted(request), request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        content = file.read(MAX_BYTES + 1)
        try:
            check_container(content)
        except RefusedFile as refusal:
            form.add_error("file", str(refusal))
        else:
            return redirect("archive-preview", keep_upload(request.user, file.name, content).pk)
    return form_page(request, "exchange/archive/archive.html", {"form": form})


def preview(request: Request, pk: int) -> HttpResponse:
    if not (waiting := waiting_upload(request, pk)):
        return redirect("archive")
    content = bytes(waiting.content)
    context: dict[str, Any] = {"upload": waiting}
    try:
        if request.method == "POST":
            report = import_account(request.user, content, set(request.POST.getlist("take")))
            waiting.delete()
            messages.success(request, " ".join(report.sentences()))
            return redirect("dashboard")
        report = preview_import(request.user, content)
        context |= {"report": report, "differences": report.differences[:MOST_CHOICES]}
    except RefusedFile as refusal:
        context["problem"] = str(refusal)
    return form_page(request, "exchange/archive/preview.html", context)


@require_POST  # it holds the log's lock for seconds, which no prefetch or other site should cause
def download(request: Request) -> HttpResponse:
    response = HttpResponse(export_account(request.user), content_type="application/gzip")
    name = f"freshset-account-{request.user.today()}.jsonl.gz"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
