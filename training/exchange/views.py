from dataclasses import asdict

from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from training.athletes.http import Request, form_page, posted
from training.exchange import sample
from training.exchange.errors import Question, RefusedFile
from training.exchange.exporting import export_log
from training.exchange.forms import AnswersForm, UploadForm
from training.exchange.importing import import_log
from training.exchange.models import Upload
from training.exchange.readers import parse
from training.exchange.storing import lock_log
from training.exchange.table import MAX_BYTES
from training.exchange.values import Answers, ParsedLog


def upload(request: Request) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        content = file.read(MAX_BYTES + 1)
        try:
            return _finish(request, parse(content, Answers()), file.name)
        except Question:
            return redirect("import-questions", _keep(request, file.name, content).pk)
        except RefusedFile as refusal:
            form.add_error("file", str(refusal))
    imports = request.user.imports.annotate(size=Count("workouts")).order_by("-created_at")
    return form_page(request, "exchange/import.html", {"form": form, "imports": imports})


def questions(request: Request, pk: int) -> HttpResponse:
    waiting = get_object_or_404(Upload, athlete=request.user, pk=pk)
    given = AnswersForm(posted(request))
    answers = Answers(**given.cleaned_data) if given.is_valid() else Answers()
    try:
        return _finish(request, parse(bytes(waiting.content), answers), waiting.name)
    except Question as question:
        form = AnswersForm(initial=asdict(answers))
        form.ask(question)
        return form_page(request, "exchange/questions.html", {"form": form, "upload": waiting})
    except RefusedFile as refusal:
        waiting.delete()
        messages.error(request, str(refusal))
        return redirect("import")


@transaction.atomic
def _keep(request: Request, name: str, content: bytes) -> Upload:
    lock_log(request.user)
    # A new row, so that an answer on an older page cannot apply to this file.
    Upload.objects.filter(athlete=request.user).delete()
    return Upload.objects.create(athlete=request.user, name=name, content=content)


def _finish(request: Request, log: ParsedLog, file_name: str) -> HttpResponse:
    report = import_log(request.user, log, file_name)
    Upload.objects.filter(athlete=request.user).delete()
    messages.add_message(
        request, messages.SUCCESS if report.workouts else messages.INFO, report.summary()
    )
    if report.skipped:
        messages.info(request, " ".join(report.skipped_rows()))
    return redirect("dashboard")


def export(request: Request) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    name = f"freshset-{request.user.today()}.csv"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    response.write("\ufeff")  # without it, Excel does not read the file as UTF-8
    export_log(request.user, response)
    return response


@require_POST
def add_sample(request: Request) -> HttpResponse:
    sample.add_sample(request.user)
    messages.success(request, "Added a sample history. Importing your own log removes it.")
    return redirect("dashboard")


@require_POST
def remove_sample(request: Request) -> HttpResponse:
    sample.remove_sample(request.user)
    messages.success(request, "Removed the sample history.")
    return redirect("dashboard")
