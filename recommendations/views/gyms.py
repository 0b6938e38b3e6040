"""An athlete's gyms. Each is one form: its equipment, and its weights as the log suggests them."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from recommendations.coach.loading.ladder import dumbbell_ladder
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import coach_alone
from training.athletes.request import Request
from training.common.formatting import plain
from training.common.http import changed, form_page, posted
from training.equipment.forms import GymNameForm, InventoryForm, NewGymForm
from training.equipment.gyms import create_gym, delete_gym, gyms_of, stock_gym, switch_to
from training.equipment.weights import USUAL_BARS, USUAL_PLATES, GymWeights
from training.equipment.weights_form import WeightsForm
from training.library.lift import Lift
from training.log.outline import Slot
from training.log.receipts import once_per_tap


@once_per_tap
def index(request: Request) -> HttpResponse:
    form = NewGymForm(posted(request))
    if form.is_valid():
        return redirect("gym", create_gym(request.user, **form.cleaned_data).pk)
    context = {"form": form, "gyms": request.user.gyms}
    return form_page(request, "recommendations/gyms/gyms.html", context)


def edit(request: Request, pk: int) -> HttpResponse:
    gym = get_object_or_404(request.user.gyms, pk=pk)
    said = gyms_of(request.user).weights_at(pk)
    untold = replace(read_situation(request.user), gym=GymWeights(pk, said.unit), units={})
    form = GymNameForm(posted(request), instance=gym)
    inventory = InventoryForm(posted(request), gym)
    weights = _weights_form(request, said, untold)
    if form.is_valid() and inventory.is_valid() and weights.is_valid():
        gym.weights = weights.said
        stock_gym(form.save(), inventory.cleaned_data)
        if "switch" in request.POST:
            switch_to(gym)
            messages.success(request, f"{gym} is now your current gym.")
            return redirect("dashboard")
        messages.success(request, f"Saved {gym}.")
        return redirect("gyms")
    rack = [plain(weight) for weight in untold.coach.dumbbells_in(said.unit)]
    context = {"gym": gym, "form": form, "weights": weights, "inventory": inventory, "rack": rack}
    return form_page(request, "recommendations/gyms/gym.html", context)


@require_POST
def delete(request: Request, pk: int) -> HttpResponse:
    gym = get_object_or_404(request.user.gyms, pk=pk)
    if request.user.gyms.count() > 1:
        delete_gym(gym)
    else:
        messages.error(request, "That is your only gym. Add another before you delete it.")
    return redirect("gyms")


@require_POST
def switch(request: Request) -> HttpResponse:
    pk = request.POST.get("gym", "")
    if not pk.isdecimal() or len(pk) > 18:
        raise Http404
    switch_to(get_object_or_404(request.user.gyms, pk=pk))
    return changed(request, "dashboard")


def _weights_form(request: Request, said: GymWeights, untold: Situation) -> WeightsForm:
    """`untold` is the situation as it would be if the lifter had said nothing about this gym."""
    machines = [
        lift
        for lift in sorted(untold.lifts, key=lambda lift: lift.name)
        if lift.is_on_machine and (lift.slug in untold.history or lift.slug in said.machine_steps)
    ]
    names = {lift.slug: lift.name for lift in machines}
    return WeightsForm(posted(request), said, _learned(untold, machines), names)


def _learned(situation: Situation, machines: list[Lift]) -> GymWeights:
    coach, unit = situation.coach, situation.gym.unit
    advice = coach_alone(situation, [Slot(lift) for lift in machines])
    return GymWeights(
        unit=unit,
        bars=USUAL_BARS[unit],
        plates=USUAL_PLATES[unit],
        dumbbell_step=dumbbell_ladder(unit, coach.gym, coach.dumbbells_in(unit)).step,
        machine_steps={m.slug: a.scale.ladder.step for m, a in zip(machines, advice, strict=True)},
    )
