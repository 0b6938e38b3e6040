from collections import Counter
from dataclasses import asdict, replace

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.exchange.errors import Question, RefusedFile
from training.exchange.importer.forms import AnswersForm, UploadForm
from training.exchange.importer.import_log import import_log
from training.exchange.limits import MAX_BYTES
from training.exchange.models import Upload
from training.exchange.readers import parse
from training.exchange.values import Answers, ParsedLog
from training.log.lock import writing_log


def upload(request: Request) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        content = file.read(MAX_BYTES + 1)
        try:
            parse(content, Answers(unit="kg", dates="dmy"))  # any answers show if it can be read
        except RefusedFile as refusal:
            form.add_error("file", str(refusal))
        else:
            return redirect("import-preview", _keep(request, file.name, content).pk)
    imports = request.user.imports.annotate(size=Count("workouts")).order_by("-created_at")
    return form_page(request, "exchange/importer/import.html", {"form": form, "imports": imports})


def _keep(request: Request, name: str, content: bytes) -> Upload:
    with writing_log(request.user):
        # A new row, so that an answer on an older page cannot apply to this file.
        Upload.objects.filter(athlete=request.user).delete()
        return Upload.objects.create(athlete=request.user, name=name, content=content)


def preview(request: Request, pk: int) -> HttpResponse:
    waiting = get_object_or_404(Upload, athlete=request.user, pk=pk)
    given = AnswersForm(request.POST or request.GET)
    answers = Answers(**given.cleaned_data) if given.is_valid() else Answers()
    try:
        log, question = _read_so_far(bytes(waiting.content), answers)
    except RefusedFile as refusal:
        messages.error(request, str(refusal))
        return redirect("import")
    if request.method == "POST" and log and not question:
        return _commit(request, log, waiting)
    form = AnswersForm(initial=asdict(answers))
    if question:
        form.ask(question)
    report = log and import_log(request.user, log, waiting.name, dry_run=True)
    context = {"form": form, "upload": waiting, "report": report}
    return form_page(request, "exchange/importer/preview.html", context)


def _read_so_far(content: bytes, answers: Answers) -> tuple[ParsedLog | None, Question | None]:
    """A question with a likely answer does not hold up the preview."""
    try:
        return parse(content, answers), None
    except Question as question:
        assumed = replace(answers, **{question.name: question.likely})
        return parse(content, assumed) if question.likely else None, question


def _commit(request: Request, log: ParsedLog, waiting: Upload) -> HttpResponse:
    report = import_log(request.user, log, waiting.name)
    waiting.delete()
    level = messages.SUCCESS if report.workouts else messages.INFO
    messages.add_message(
        request, level, render_to_string("exchange/importer/done.html", {"report": report})
    )
    units = Counter(s.unit for w in log.workouts for e in w.entries for s in e.sets if s.weight)
    for unit, _ in units.most_common(1):
        if unit != request.user.unit:
            offer = render_to_string("exchange/importer/other_unit.html", {"unit": unit}, request)
            messages.info(request, offer)
    return redirect("dashboard")


def undo(request: Request, pk: int) -> HttpResponse:
    batch = get_object_or_404(request.user.imports, pk=pk)
    if request.method != "POST":
        return render(request, "exchange/importer/undo.html", {"batch": batch})
    with writing_log(request.user):
        batch.delete()
    messages.success(request, f"Undid the import of {batch}.")
    return redirect("import")
