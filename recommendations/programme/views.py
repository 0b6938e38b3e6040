"""Choosing, starting and steering a programme."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import F, Max
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from recommendations.programme.forms import CopyForm, FileForm, WeightsForm
from recommendations.programme.proposals import fitted, starting_weights, units_of
from recommendations.programme.session import next_session
from recommendations.programme.state import begin
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from training.athletes.request import Request
from training.common.http import form_page, posted
from training.library.catalogue import catalogue_for
from training.log.models import Programme
from training.log.programmes import replay, store
from training.log.programmes.definition import Definition
from training.log.programmes.explanation import name_of, what_moves
from training.log.programmes.replay import State
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.standing import Standing
from training.log.programmes.text_file import LONGEST_NAME, BadProgramme, read_definition
from training.log.receipts import once_per_tap


def get_programme(request: Request, pk: int) -> Programme:
    return get_object_or_404(request.user.programmes, pk=pk)


@once_per_tap
def index(request: Request) -> HttpResponse:
    form = FileForm(posted(request), request.FILES or None, catalogue_for(request.user))
    if form.is_valid():
        text = form.cleaned_data["file"]
        own = request.user.programmes
        return redirect(
            own.filter(text=text).first() or own.create(text=text, name=read_definition(text).name)
        )
    context = {
        "form": form,
        "own": request.user.programmes.defer("text", "summary"),
        "shipped": {slug: read_definition(text) for slug, text in SHIPPED.items()},
    }
    return form_page(request, "recommendations/programme/index.html", context)


@once_per_tap
def shipped(request: Request, slug: str) -> HttpResponse:
    if slug not in SHIPPED:
        raise Http404
    programme = store.copy_of(request.user, slug)
    if "copy" in request.POST:
        copy = request.user.programmes.create(slug=slug, name=programme.name, text=programme.text)
        return redirect("programme-edit", copy.pk)
    return _before_start(request, programme)


@once_per_tap
def start(request: Request, pk: int) -> HttpResponse:
    return _before_start(request, get_programme(request, pk))


def _before_start(request: Request, programme: Programme) -> HttpResponse:
    athlete, written = request.user, read_definition(programme.text)
    situation = read_situation(athlete)
    lacking = _lacking(situation, written) if programme.summary else []
    keeps_lifts = bool(lacking) and "replace" not in request.GET
    text = programme.text if keeps_lifts else fitted(situation, programme.text)
    definition = read_definition(text)
    units = units_of(situation, definition, {})
    weights = starting_weights(situation, definition, units, {})
    labels = {}
    for key, track in definition.tracks.items():
        lift = situation.by_slug.get(track.exercise)
        if lift and not track.starts_from and (weights[key] or lift.needs_weight):
            was = name_of(written.tracks[key], Standing(0), situation.by_slug)
            name = name_of(track, Standing(0), situation.by_slug)
            hints = [f"For {was}, which is not on offer here."] if was != name else []
            if situation.training_days and not situation.times_of([lift]):
                hints.append("Not in your log, so this is only a light start.")
            labels[key] = (f"{name}, {units[key]}", " ".join(hints))
    form = WeightsForm(posted(request), weights, labels)
    if form.is_valid():
        begin(programme, situation, text, form.weights, units)
        return redirect("dashboard")
    if (typed := WeightsForm(request.GET, weights, labels)).is_valid():  # for the cycle's preview
        weights = starting_weights(situation, definition, units, typed.weights)
    state = State(text, units, {key: Standing(weight) for key, weight in weights.items()})
    context = {"programme": programme, "form": form, **_cycle(situation, state)}
    context["replaces"] = store.running_programme(athlete)
    context |= {"lacking": lacking, "keeps_lifts": keeps_lifts}
    if (stopped := _stopped(programme)) and (place := store.state_of(stopped)):
        context |= {"stopped": stopped, "stopped_at": place.day}
    return form_page(request, "recommendations/programme/start.html", context)


def _lacking(situation: Situation, definition: Definition) -> list[str]:
    """The names of the exercises that this gym cannot do."""
    lifts = (situation.by_slug[slug] for slug in definition.exercises & situation.by_slug.keys())
    return sorted(lift.name for lift in lifts if not lift.fits(situation.inventory))


def _stopped(programme: Programme) -> Programme | None:
    """This one if it was stopped. If it was never started, the stopped copy that was last run."""
    if programme.summary:
        return None if programme.is_running else programme
    copies = programme.athlete.programmes.filter(slug=programme.slug, is_running=False)
    started = copies.exclude(summary={}).annotate(last_run=Max("workouts__joined_at"))
    started = started.order_by(F("last_run").desc(nulls_last=True), "pk")
    return started.first() if programme.slug else None


def _cycle(situation: Situation, state: State) -> dict[str, Any]:
    """Every day, at the weights as they now stand."""
    situation = situation.without_easy_week
    days = []
    for position, day in enumerate(state.definition.days):
        outline = next_session(situation, replace(state, position=position), 0).outline
        rows = coach_workout(situation, outline).slots
        days.append({"position": position, "day": day, "rows": rows})
    rules = what_moves(state.definition, state.units, situation.by_slug)
    return {"definition": state.definition, "state": state, "days": days, "rules": rules}


@once_per_tap
def detail(request: Request, pk: int) -> HttpResponse:
    programme = get_programme(request, pk)
    if not (state := store.state_of(programme)):
        return redirect("programme-start", pk)
    situation, standings = read_situation(request.user), state.standings
    labels = {
        key: (f"{name_of(track, standings[key], situation.by_slug)}, {state.units[key]}", "")
        for key, track in state.definition.tracks.items()
    }
    weights: Mapping[str, float] = {key: each.reference for key, each in standings.items()}
    form = WeightsForm(posted(request), weights, labels)
    if form.is_valid():
        if changed := {key: float(weight) for key, weight in form.changes.items()}:
            store.record(programme, replay.WEIGHTS, weights=changed, units={})
            messages.success(request, "Weights saved.")
        return redirect(programme)
    context = {"programme": programme, "form": form, **_cycle(situation, state)}
    session = next_session(situation, state, pk)
    context |= {"session": session, "rows": coach_workout(situation, session.outline).slots}
    context["last_easy_day"] = situation.is_easy and situation.remedies.last_easy_day
    return form_page(request, "recommendations/programme/programme.html", context)


@require_POST
@once_per_tap
def steer(request: Request, pk: int) -> HttpResponse:
    programme = get_programme(request, pk)
    action, _, number = request.POST.get("do", "").partition(":")
    value = int(number) if number.isascii() and number.isdecimal() and len(number) < 4 else 0
    if action == "delete":
        programme.delete()
        return redirect("programmes")
    if action == "stop":
        request.user.programmes.filter(pk=pk).update(is_running=False)
    elif not programme.summary:
        raise BadRequest("It has not been started")
    elif action == "resume":
        store.resume(programme)
    elif action == "skip":
        store.skip(programme, value)
    elif action == "take":
        store.take_offer(programme, request.POST.get("lift", ""))
        if (state := store.state_of(programme)) and state.last_workout_id:
            return redirect("workout-summary", state.last_workout_id)
    elif action == "jump":
        store.record(programme, replay.JUMP, day=value)
    elif action == "ease" and 0 < value <= 100:
        store.record(programme, replay.EASE, share=value / 100)
        return redirect("dashboard")
    return redirect(programme)


@once_per_tap
def copy(request: Request, pk: int) -> HttpResponse:
    programme, ending = get_programme(request, pk), " (copy)"
    name = programme.name[: LONGEST_NAME - len(ending)] + ending
    form = CopyForm(posted(request), initial={"name": name})
    if form.is_valid():
        try:
            return redirect(store.copy_programme(programme, form.cleaned_data["name"]))
        except BadProgramme as mistake:
            form.add_error("name", str(mistake))
    context = {"programme": programme, "form": form}
    return form_page(request, "recommendations/programme/copy.html", context)


def download(request: Request, pk: int) -> HttpResponse:
    programme = get_programme(request, pk)
    name = f"{slugify(programme.name) or 'programme'}.toml"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(programme.text, "text/plain; charset=utf-8", headers=headers)
