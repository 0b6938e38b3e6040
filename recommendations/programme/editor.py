"""Changing a programme on the phone: its days, a day's lifts, and how each lift progresses."""

from copy import deepcopy
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from recommendations.programme.state import save_edit
from recommendations.programme.views import get_programme
from training.athletes.request import Request
from training.common.fields import NumberField
from training.common.http import form_page, posted, query_text
from training.library.catalogue import catalogue_for
from training.library.picker import pick_exercise
from training.log.lookups import get_lift
from training.log.models import Programme
from training.log.programmes.editing import Source, add_lift, source_of, text_from
from training.log.programmes.outcome import name_of
from training.log.programmes.standing import Standing, in_unit
from training.log.programmes.text_file import LONGEST_NAME, BadProgramme, read_definition
from training.log.receipts import once_per_tap
from training.log.set_lines import text_of
from training.log.workouts.fields import LinesField


class NameForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)


def _names(request: Request, programme: Programme) -> dict[str, str]:
    lifts, tracks = catalogue_for(request.user).by_slug, read_definition(programme.text).tracks
    return {key: name_of(track, Standing(0), lifts) for key, track in tracks.items()}


def _saved(programme: Programme, source: Source, form: forms.BaseForm) -> bool:
    try:
        save_edit(programme, text_from(source))
    except BadProgramme as mistake:
        form.add_error(None, str(mistake))
    return not form.errors


def _rearranged(rows: list[Any], then: str) -> str:
    """Does what a row's button says. Returns the fragment that keeps the page at that row."""
    action, _, number = then.partition(":")
    if number not in map(str, range(len(rows))):
        return ""
    place = int(number)
    if action == "up":
        rows.insert(max(0, place - 1), rows.pop(place))
    elif action == "copy":
        rows.insert(place + 1, deepcopy(rows[place]))
    elif action == "remove" and rows[1:]:
        del rows[place]
    return f"row-{max(0, place - 1)}"


@once_per_tap
def edit(request: Request, pk: int) -> HttpResponse:
    programme, unit = get_programme(request, pk), request.user.unit
    definition, names = read_definition(programme.text), _names(request, programme)
    form = NameForm(posted(request), initial={"name": definition.name})
    for key, track in definition.tracks.items():
        step = track.add_percent or in_unit(track.add_kg, unit)
        label = f"{names[key]}, {'%' if track.add_percent else unit}"
        form.fields[f"add-{key}"] = NumberField(
            label=label, initial=step, min_value=0, max_value=50
        )
    if form.is_valid():
        source = source_of(programme.text) | {"name": form.cleaned_data["name"]}
        for key, track in definition.tracks.items():
            step = float(form.cleaned_data[f"add-{key}"])
            added = (
                {"add_percent": step} if track.add_percent else {"add_kg": step / in_unit(1, unit)}
            )
            source["lifts"][key] |= added
        row = _rearranged(source["days"], then := request.POST.get("then", ""))
        if _saved(programme, source, form):
            return redirect(
                reverse("programme-edit", args=[pk], fragment=row) if then else programme
            )
    context = {
        "programme": programme,
        "form": form,
        "days": [(day, [names[item.track] for item in day.items]) for day in definition.days],
        "steps": [(key, form[f"add-{key}"]) for key in definition.tracks],
    }
    return form_page(request, "recommendations/programme/edit.html", context)


def _day_number(request: Request, programme: Programme) -> int:
    number = request.GET.get("day", "0")
    if number not in map(str, range(len(read_definition(programme.text).days))):
        raise Http404
    return int(number)


@once_per_tap
def edit_day(request: Request, pk: int) -> HttpResponse:
    programme = get_programme(request, pk)
    definition, number = read_definition(programme.text), _day_number(request, programme)
    day, names = definition.days[number], _names(request, programme)
    form = NameForm(posted(request), initial={"name": day.name})
    for place, item in enumerate(day.items):
        lines = item.lines or definition.tracks[item.track].stages[0].lines
        form.fields[f"sets-{place}"] = LinesField(label=names[item.track], initial=text_of(lines))
    if form.is_valid():
        source = source_of(programme.text)
        stored = source["days"][number]
        stored["name"] = form.cleaned_data["name"]
        for place, item in enumerate(stored["lifts"]):
            # A lift with stages keeps its sets, so that a miss can still move it to the next.
            lift, field = source["lifts"][item["lift"]], form[f"sets-{place}"]
            if (text := text_of(form.cleaned_data[field.name])) != field.initial:
                (lift if "stages" in lift and "sets" not in item else item)["sets"] = text
        row = _rearranged(stored["lifts"], then := request.POST.get("then", ""))
        if _saved(programme, source, form):
            page = {"": "programme-edit", "add": "programme-add"}.get(then, "programme-day")
            return redirect(reverse(page, args=[pk], query={"day": number}, fragment=row or None))
    context = {"programme": programme, "form": form, "rows": list(form)[1:]}
    return form_page(request, "recommendations/programme/day.html", context)


@once_per_tap
def add(request: Request, pk: int) -> HttpResponse:
    programme = get_programme(request, pk)
    number = _day_number(request, programme)
    origin = reverse("programme-day", args=[pk], query={"day": number})
    if request.method != "POST":
        return pick_exercise(request, "Add an exercise", origin)
    lift, source = (
        get_lift(request.user, request.POST.get("exercise", "")),
        source_of(programme.text),
    )
    add_lift(source, number, lift.slug, lift.loading == "timed")
    return _save_and_return(request, programme, source, origin)


@once_per_tap
def swap(request: Request, pk: int) -> HttpResponse:
    programme, key = get_programme(request, pk), query_text(request, "lift")
    names, origin = _names(request, programme), reverse("programme-edit", args=[pk])
    if key not in names:
        return redirect(origin)
    if request.method != "POST":
        return pick_exercise(request, f"Replace {names[key]}", origin)
    source = source_of(programme.text)
    source["lifts"][key]["exercise"] = get_lift(request.user, request.POST.get("exercise", "")).slug
    return _save_and_return(request, programme, source, origin)


def _save_and_return(
    request: Request, programme: Programme, source: Source, url: str
) -> HttpResponse:
    try:
        save_edit(programme, text_from(source))
    except BadProgramme as mistake:
        messages.error(request, str(mistake))
    return redirect(url)
