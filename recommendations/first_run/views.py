"""Three short screens that end on Today with a workout. Each can be skipped."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from recommendations.first_run.choose_programme import chosen_programme
from recommendations.programme.state import begin
from recommendations.state import read_situation
from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.fields import NumberField
from training.common.formatting import plain
from training.common.http import form_page, posted
from training.equipment.gyms import create_gym, gyms_of, stock_gym, switch_to
from training.equipment.shipped import EQUIPMENT_TYPES, PRESET_INVENTORIES, PRESETS
from training.log.programmes.replay import EDIT
from training.log.programmes.store import copy_of
from training.log.receipts import once_per_tap

PLACES = {
    "full-gym": "A full gym",
    "home-barbell": "At home, with a barbell, a rack and a bench",
    "home-dumbbells": "At home, with dumbbells and an adjustable bench",
    "bodyweight": "With nothing, or only what I tick below",
}
EXTRAS = ("dumbbells", "bench", "pull-up-bar", "dip-bars", "bands", "kettlebell")
STEP = "recommendations/first_run/step.html"


class EquipmentForm(forms.Form):
    preset = forms.ChoiceField(
        label="Where do you train?", choices=PLACES, widget=forms.RadioSelect
    )
    extras = forms.MultipleChoiceField(
        label="What else is there?",
        choices={slug: EQUIPMENT_TYPES[slug] for slug in EXTRAS},
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    heaviest = NumberField(
        required=False, min_value=1, max_value=300, help_text="Leave it empty if there are plenty."
    )


class TimeForm(forms.Form):
    days = forms.TypedChoiceField(
        label="Days a week",
        choices={days: days for days in range(2, 7)},
        coerce=int,
        initial=3,
        widget=forms.RadioSelect,
    )
    minutes = forms.TypedChoiceField(
        label="Minutes each time",
        choices={minutes: minutes for minutes in (30, 45, 60, 90)},
        coerce=int,
        initial=45,
        widget=forms.RadioSelect,
    )


def history(request: Request) -> HttpResponse:
    return render(request, "recommendations/first_run/history.html")


@once_per_tap
def equipment(request: Request) -> HttpResponse:
    athlete = request.user
    form = EquipmentForm(posted(request), initial=_answers_so_far(athlete))
    form.fields["heaviest"].label = f"Heaviest dumbbell ({athlete.unit})"
    if not form.is_valid():
        context = {"form": form, "step": 2, "title": "Your equipment", "skip": "first-run-time"}
        return form_page(request, STEP, context)
    preset, extras, heaviest = (form.cleaned_data[name] for name in form.fields)
    # A gym that has been trained in is the lifter's own, and is not overwritten.
    gym = athlete.gyms.filter(is_current=True, workouts=None).first() or create_gym(athlete, preset)
    gym.name = PRESETS[preset]
    gym.weights = {"unit": athlete.unit, "heaviest_dumbbell": float(heaviest)} if heaviest else {}
    gym.save()
    stock_gym(
        gym, {slug: 1 + (slug == "dumbbells") for slug in extras} | PRESET_INVENTORIES[preset]
    )
    switch_to(gym)
    return redirect("first-run-time")


def _answers_so_far(athlete: Athlete) -> dict[str, Any]:
    gyms = gyms_of(athlete)
    name = gyms.names.get(gyms.current_id or 0)
    preset = next((slug for slug in PRESETS if PRESETS[slug] == name), "full-gym")
    return {
        "preset": preset,
        "extras": [s for s in EXTRAS if s in gyms.inventory.keys() - PRESET_INVENTORIES[preset]],
        "heaviest": plain(gyms.weights_at().heaviest_dumbbell),
    }


@once_per_tap
def time(request: Request) -> HttpResponse:
    athlete, form = request.user, TimeForm(posted(request))
    if not form.is_valid():
        context = {"form": form, "step": 3, "title": "Your time", "skip": "dashboard"}
        return form_page(request, STEP, context)
    situation = read_situation(athlete)
    slug, text = chosen_programme(situation, **form.cleaned_data)
    # An earlier answer's programme goes, unless it has been trained with or changed.
    unused = athlete.programmes.filter(is_running=True, workouts=None).exclude(slug="")
    unused.exclude(events__kind=EDIT).delete()
    programme = copy_of(athlete, slug)
    begin(programme, situation, text, {}, {})
    messages.success(
        request, f"You are on {programme}. It starts light, and Routines can change it."
    )
    return redirect("dashboard")
