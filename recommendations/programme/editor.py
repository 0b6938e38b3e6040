"""Changing a programme on the phone: its days, a day's lifts, and how each lift progresses."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from recommendations.programme.forms import NameForm
from recommendations.programme.state import save_edit
from recommendations.programme.views import get_programme
from training.athletes.request import Request
from training.common.fields import NumberField
from training.common.http import form_page, posted, query_text
from training.library.catalogue import catalogue_for
from training.library.picker import pick_exercise
from training.log.lookups import get_lift
from training.log.models import Programme
from training.log.programmes.definition import ProgrammeDay
from training.log.programmes.editing import (
    Source,
    add_lift,
    change_sets,
    hand_over_judging,
    source_of,
    text_from,
)
from training.log.programmes.explanation import name_of
from training.log.programmes.standing import Standing, in_unit
from training.log.programmes.store import unused_day_id
from training.log.programmes.text_file import BadProgramme, read_definition
from training.log.receipts import once_per_tap
from training.log.set_lines import text_of
from training.log.workouts.fields import LinesField


def _names(request: Request, programme: Programme) -> dict[str, str]:
    lifts, tracks = catalogue_for(request.user).by_slug, read_definition(programme.text).tracks
    return {key: name_of(track, Standing(0), lifts) for key, track in tracks.items()}


def _saved(programme: Programme, source: Source, form: forms.BaseForm) -> bool:
    try:
        save_edit(programme, text_from(source))
    except BadProgramme as mistake:
        form.add_error(None, str(mistake))
    return not form.errors


def _pressed(request: Request, keys: Iterable[int]) -> tuple[str, int]:
    """What a row's button says, and that row's place. There is no action if the row is gone."""
    action, _, key = request.POST.get("then", "").partition(":")
    places = {str(each): place for place, each in enumerate(keys)}
    return (action, places[key]) if key in places else ("", 0)


def _rearrange(rows: list[Any], action: str, place: int) -> list[Any]:
    """Returns the rows that it removed."""
    if action == "up":
        rows.insert(max(0, place - 1), rows.pop(place))
    elif action == "copy":
        rows.insert(place + 1, deepcopy(rows[place]))
    elif action == "remove" and rows[1:]:
        return [rows.pop(place)]
    return []


def _fragment(action: str, place: int) -> str | None:
    """Keeps the page at the row whose button was pressed."""
    return f"row-{max(0, place - 1)}" if action else None


@once_per_tap
def edit(request: Request, pk: int) -> HttpResponse:
    programme, unit = get_programme(request, pk), request.user.unit
    definition, names = read_definition(programme.text), _names(request, programme)
    form = NameForm(posted(request), initial={"name": definition.name})
    for key, track in definition.tracks.items():
        step = track.add_percent or in_unit(track.add_kg, unit)
        label = f"{names[key]}, {'%' if track.add_percent else unit}"
        form.add(f"add-{key}", NumberField(label=label, initial=step, min_value=0, max_value=50))
    if form.is_valid():
        source, changes = source_of(programme.text), form.changes
        source["name"] = changes.get("name", definition.name)
        for key, track in definition.tracks.items():
            if (typed := changes.get(f"add-{key}")) is None:
                continue
            if track.add_percent:
                source["lifts"][key]["add_percent"] = float(typed)
            else:
                source["lifts"][key]["add_kg"] = float(typed) / in_unit(1, unit)
        action, place = _pressed(request, (day.id for day in definition.days))
        for removed in _rearrange(source["days"], action, place):
            hand_over_judging(source, removed["lifts"])
        if action == "copy":
            source["days"][place + 1]["id"] = unused_day_id(programme)
        if _saved(programme, source, form):
            editor = reverse("programme-edit", args=[pk], fragment=_fragment(action, place))
            return redirect(editor if request.POST.get("then") else programme)
    context = {
        "programme": programme,
        "form": form,
        "days": [(day, [names[item.track] for item in day.items]) for day in definition.days],
        "steps": [(key, form[f"add-{key}"]) for key in definition.tracks],
    }
    return form_page(request, "recommendations/programme/edit.html", context)


def _day_of(request: Request, programme: Programme) -> tuple[int, ProgrammeDay]:
    """The day whose id the address has, after its place in the cycle."""
    for position, day in enumerate(read_definition(programme.text).days):
        if request.GET.get("day", "0") == str(day.id):
            return position, day
    raise Http404


@once_per_tap
def edit_day(request: Request, pk: int) -> HttpResponse:
    programme = get_programme(request, pk)
    definition, names = read_definition(programme.text), _names(request, programme)
    position, day = _day_of(request, programme)
    form = NameForm(posted(request), initial={"name": day.name})
    for place, item in enumerate(day.items):
        lines = item.lines or definition.tracks[item.track].stages[0].lines
        form.add(f"sets-{place}", LinesField(label=names[item.track], initial=text_of(lines)))
    if form.is_valid():
        source, changes = source_of(programme.text), form.changes
        stored = source["days"][position]
        stored["name"] = changes.get("name", day.name)
        for place, item in enumerate(stored["lifts"]):
            if f"sets-{place}" in changes:
                change_sets(source, item, text_of(changes[f"sets-{place}"]))
        action, place = _pressed(request, range(len(day.items)))
        hand_over_judging(source, _rearrange(stored["lifts"], action, place))
        if _saved(programme, source, form):
            then, row = request.POST.get("then", ""), _fragment(action, place)
            page = {"": "programme-edit", "add": "programme-add"}.get(then, "programme-day")
            return redirect(reverse(page, args=[pk], query={"day": day.id}, fragment=row))
    context = {"programme": programme, "form": form, "rows": list(form)[1:]}
    return form_page(request, "recommendations/programme/day.html", context)


@once_per_tap
def add(request: Request, pk: int) -> HttpResponse:
    programme = get_programme(request, pk)
    position, day = _day_of(request, programme)
    origin = reverse("programme-day", args=[pk], query={"day": day.id})
    if request.method != "POST":
        return pick_exercise(request, "Add an exercise", origin)
    lift, source = (
        get_lift(request.user, request.POST.get("exercise", "")),
        source_of(programme.text),
    )
    add_lift(source, position, lift.slug, lift.loading == "timed")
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
