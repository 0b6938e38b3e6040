"""A gym's weights: what the coach has learned from the log, for the lifter to correct."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from recommendations.coach import Coach, Task
from recommendations.coach.ladder import dumbbell_ladder
from recommendations.state import situation_of
from recovery.state import read_state
from training.athletes.request import Request
from training.common.formatting import plain
from training.common.http import form_page, posted
from training.equipment.gyms import gyms_of
from training.equipment.weights import USUAL_BARS, USUAL_PLATES, GymWeights
from training.equipment.weights_form import WeightsForm
from training.library.lift import Lift


def edit(request: Request, pk: int) -> HttpResponse:
    gym, gyms = get_object_or_404(request.user.gyms, pk=pk), gyms_of(request.user)
    situation, said = (
        situation_of(request.user, read_state(request.user), gyms),
        gyms.weights_at(pk),
    )
    machines = [
        lift
        for lift in sorted(situation.lifts, key=lambda lift: lift.name)
        if lift.is_on_machine
        and (lift.slug in situation.history or lift.slug in said.machine_steps)
    ]
    untold = replace(situation.coach, gym=GymWeights(pk, said.unit), units={})
    names = {lift.slug: lift.name for lift in machines}
    form = WeightsForm(posted(request), said, _learned(untold, machines), names)
    if form.is_valid():
        gym.weights = form.said
        gym.save(update_fields=["weights"])
        messages.success(request, f"Saved the weights of {gym}.")
        return redirect("gyms")
    rack = [plain(weight) for weight in untold.dumbbells_in(said.unit)]
    context = {"gym": gym, "form": form, "rack": rack}
    return form_page(request, "recommendations/gym_weights.html", context)


def _learned(coach: Coach, machines: list[Lift]) -> GymWeights:
    unit = coach.gym.unit
    return GymWeights(
        unit=unit,
        bars=USUAL_BARS[unit],
        plates=USUAL_PLATES[unit],
        dumbbell_step=dumbbell_ladder(unit, coach.gym, coach.dumbbells_in(unit)).step,
        machine_steps={lift.slug: coach.recall(Task(lift))[0].ladder.step for lift in machines},
    )
