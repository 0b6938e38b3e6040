from collections import Counter
from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string

from training.athletes.request import Request
from training.common.http import form_page, posted
from training.exchange.archive_signature import is_archive
from training.exchange.errors import Question, RefusedFile
from training.exchange.garbage import collecting_seldom
from training.exchange.importer.forms import AnswersForm, UploadForm
from training.exchange.importer.import_log import import_log, plan_import, report_of
from training.exchange.importer.preview import columns_shown, encodings_shown, workouts_shown
from training.exchange.importer.reading import read_so_far
from training.exchange.importer.undo_import import heirs_of, undo_import
from training.exchange.limits import MAX_BYTES
from training.exchange.models import Upload
from training.exchange.readers import check_kind, parse
from training.exchange.tables.workbook import sheet_names
from training.exchange.uploads import keep_upload, waiting_upload
from training.exchange.values import ROLES, Answers, ParsedLog
from training.log.models import ImportBatch

PARSED_AT_ONCE = 200_000  # bytes; about a tenth of a second


def upload(request: Request) -> HttpResponse:
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        file = form.cleaned_data["file"]
        content = file.read(MAX_BYTES + 1)
        if is_archive(content) and len(content) <= MAX_BYTES:
            return redirect("archive-preview", keep_upload(request.user, file.name, content).pk)
        try:
            _check_readable(content)
        except RefusedFile as refusal:
            form.add_error("file", str(refusal))
        else:
            return redirect("import-preview", keep_upload(request.user, file.name, content).pk)
    imports = request.user.imports.annotate(size=Count("workouts")).order_by("-created_at")
    return form_page(request, "exchange/importer/import.html", {"form": form, "imports": imports})


def _check_readable(content: bytes) -> None:
    """Raises a refusal only if no answer in the preview can help.

    A large file is not worth parsing twice, and its preview shows any refusal too.
    """
    if len(content) > PARSED_AT_ONCE:
        check_kind(content)
        return
    try:
        parse(content, Answers(unit="kg"))
    except RefusedFile as refusal:
        if not (isinstance(refusal, Question) or refusal.columns):
            raise


@collecting_seldom()
def preview(request: Request, pk: int) -> HttpResponse:
    if not (waiting := waiting_upload(request, pk)):
        return redirect("import")
    content, sent = bytes(waiting.content), AnswersForm(request.POST or request.GET)
    given = sent.answers if request.method == "POST" else sent.answers_to_show
    reading = read_so_far(content, given, is_confirmed=request.method == "POST")
    log, answers = reading.log, reading.answers
    if request.method == "POST" and log and reading.is_answered:
        return _commit(request, log, waiting)
    form = AnswersForm.carrying(reading.used if log else answers)
    for question in reading.questions:
        form.ask(question)
    context: dict[str, Any] = {
        "form": form,
        "carried": AnswersForm.carrying(answers, auto_id=""),
        "upload": waiting,
        "answers": answers,
        "roles": ROLES,
        "problem": reading.refusal,
        "columns": columns_shown(reading.columns),
        "sheets": sheet_names(content),
    }
    if log:
        plan = plan_import(request.user, log)
        context["report"] = report_of(request.user, plan, dry_run=True)
        context["dumbbells"] = plan.dumbbells
        context["workouts"] = workouts_shown(request.user, plan)
        context["has_fixed_columns"] = log.has_fixed_columns
    if encoding := answers.encoding or (log and log.encoding):
        context |= {"encoding": encoding, "encodings": encodings_shown(content)}
    return form_page(request, "exchange/importer/preview.html", context)


def _commit(request: Request, log: ParsedLog, waiting: Upload) -> HttpResponse:
    report = import_log(request.user, log, waiting.name)
    waiting.delete()
    level = messages.SUCCESS if report.adds_something else messages.INFO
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
    if not ImportBatch.objects.filter(pk=pk).exists():  # as on going Back, or on a double tap
        messages.info(request, "That import has been undone.")
        return redirect("import")
    batch = get_object_or_404(request.user.imports, pk=pk)
    if request.method != "POST":
        uuids = set(batch.workouts.values_list("uuid", flat=True))
        kept = uuids & heirs_of(batch).keys()
        context = {"batch": batch, "count": len(uuids - kept), "kept": len(kept)}
        return render(request, "exchange/importer/undo.html", context)
    undo_import(batch)
    messages.success(request, f"Undid the import of {batch}.")
    return redirect("import")
