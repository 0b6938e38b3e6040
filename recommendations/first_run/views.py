"""Three short screens that end on Today with a built week. Each can be skipped."""

from dataclasses import asdict, replace
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render

from recommendations.state import read_situation
from recommendations.week.builder import build_week
from recommendations.week.forms import AnswersForm
from recommendations.week.store import kept_lifts, save_week
from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.fields import NumberField
from training.common.formatting import plain
from training.common.http import form_page, posted
from training.equipment.gyms import Gyms, create_gym, gyms_of, stock_gym, switch_to
from training.equipment.models import Gym
from training.equipment.shipped import EQUIPMENT_TYPES, PRESET_INVENTORIES, PRESETS
from training.log.programmes.store import running_programme
from training.log.receipts import once_per_tap
from training.log.week_answers import Answers
from training.log.week_targets import answers_of

PLACES = {
    "full-gym": "A full gym",
    "home-barbell": "At home, with a barbell, a rack and a bench",
    "home-dumbbells": "At home, with dumbbells and an adjustable bench",
    "bodyweight": "With no equipment, or only what I tick below",
}
EXTRAS = ("dumbbells", "bench", "pull-up-bar", "dip-bars", "bands", "kettlebell")
MINUTES, USUAL_MINUTES = (30, 45, 60, 90), 45
MOST_SHORTFALLS = 2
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
        required=False,
        min_value=1,
        max_value=300,
        help_text="Leave it empty if they are heavy enough.",
    )


class WeekForm(forms.Form):
    """The builder's first three questions."""

    goal = AnswersForm.base_fields["goal"]
    days = AnswersForm.base_fields["days"]
    minutes = forms.TypedChoiceField(
        label="Minutes per workout", coerce=int, widget=forms.RadioSelect
    )

    def __init__(self, data: QueryDict | None, earlier: Answers) -> None:
        if data is not None:
            data = data.copy()
            data.setdefault("goal", earlier.goal)
        super().__init__(data, initial=asdict(earlier))
        minutes = cast(forms.ChoiceField, self.fields["minutes"])
        minutes.choices = [(each, each) for each in sorted({*MINUTES, earlier.minutes})]


def history(request: Request) -> HttpResponse:
    return render(request, "recommendations/first_run/history.html")


@once_per_tap
def equipment(request: Request) -> HttpResponse:
    athlete, gyms = request.user, gyms_of(request.user)
    form = EquipmentForm(posted(request), initial=_answers_so_far(gyms))
    gym = athlete.gyms.filter(is_current=True).first()
    unit = gyms.weights_at().unit if gym else athlete.unit
    form.fields["heaviest"].label = f"Heaviest dumbbell ({unit})"
    if not form.is_valid():
        context = {"form": form, "step": 2, "title": "Your equipment", "skip": "first-run-time"}
        return form_page(request, STEP, context)
    preset, extras, heaviest = (form.cleaned_data[name] for name in form.fields)
    if not gym or {"preset", "extras"} & set(form.changed_data):
        gym = _stocked_gym(athlete, preset, extras)
    gym.weights.pop("heaviest_dumbbell", None)
    if heaviest:
        gym.weights |= {"unit": unit, "heaviest_dumbbell": float(heaviest)}
    gym.save(update_fields=["weights"])
    return redirect("first-run-time")


def _stocked_gym(athlete: Athlete, preset: str, extras: list[str]) -> Gym:
    # A gym that has been trained in is the lifter's own, and is not overwritten.
    gym = athlete.gyms.filter(is_current=True, workouts=None).first() or create_gym(athlete, preset)
    if gym.name in PRESETS.values():
        gym.name = PRESETS[preset]
        gym.save(update_fields=["name"])
    stock_gym(
        gym, {slug: 1 + (slug == "dumbbells") for slug in extras} | PRESET_INVENTORIES[preset]
    )
    switch_to(gym)
    return gym


def _answers_so_far(gyms: Gyms) -> dict[str, Any]:
    def unlikeness(preset: str) -> tuple[bool, int]:
        differences = gyms.inventory.keys() ^ PRESET_INVENTORIES[preset].keys()
        return PRESETS[preset] != gyms.names.get(gyms.current_id or 0), len(differences)

    preset = min(PLACES, key=unlikeness) if gyms.current_id else "full-gym"
    return {
        "preset": preset,
        "extras": [s for s in EXTRAS if s in gyms.inventory.keys() - PRESET_INVENTORIES[preset]],
        "heaviest": plain(gyms.weights_at().heaviest_dumbbell),
    }


@once_per_tap
def time(request: Request) -> HttpResponse:
    athlete = request.user
    earlier = answers_of(athlete) or Answers(minutes=USUAL_MINUTES)
    form = WeekForm(posted(request), earlier)
    if not form.is_valid():
        context = {"form": form, "step": 3, "title": "Your week", "skip": "dashboard"}
        return form_page(request, STEP, context | {"programme": running_programme(athlete)})
    answers = replace(earlier, **form.cleaned_data)
    situation = read_situation(athlete)
    week = build_week(situation, answers, kept_lifts(athlete, situation))
    save_week(athlete, answers, week)
    if not week.days:
        messages.warning(
            request,
            "No week fits: too many of this gym’s exercises are hidden, "
            "or use a joint you are resting.",
        )
        return redirect("dashboard")
    names = ", ".join(day.name for day in week.days)
    messages.success(request, f"Your week is {names}. You can change it on the Week tab.")
    if week.shortfalls:
        said = [f"{each}." for each in week.shortfalls[:MOST_SHORTFALLS]]
        if week.shortfalls[MOST_SHORTFALLS:]:
            said.append("To see the rest, tap Build a week on the Week tab.")
        messages.warning(request, " ".join(said))
    return redirect("dashboard")
