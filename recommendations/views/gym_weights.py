"""A gym's weights: what the coach has learned from the log, for the lifter to correct."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from recommendations.coach.loading.ladder import dumbbell_ladder
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.workout.coached import coach_alone
from training.athletes.request import Request
from training.common.formatting import plain
from training.common.http import form_page, posted
from training.equipment.gyms import gyms_of
from training.equipment.weights import USUAL_BARS, USUAL_PLATES, GymWeights
from training.equipment.weights_form import WeightsForm
from training.library.lift import Lift
from training.log.outline import Slot


def edit(request: Request, pk: int) -> HttpResponse:
    gym = get_object_or_404(request.user.gyms, pk=pk)
    situation, said = read_situation(request.user), gyms_of(request.user).weights_at(pk)
    machines = [
        lift
        for lift in sorted(situation.lifts, key=lambda lift: lift.name)
        if lift.is_on_machine
        and (lift.slug in situation.history or lift.slug in said.machine_steps)
    ]
    untold = replace(situation, gym=GymWeights(pk, said.unit), units={})
    names = {lift.slug: lift.name for lift in machines}
    form = WeightsForm(posted(request), said, _learned(untold, machines), names)
    if form.is_valid():
        gym.weights = form.said
        gym.save(update_fields=["weights"])
        messages.success(request, f"Saved the weights of {gym}.")
        return redirect("gyms")
    rack = [plain(weight) for weight in untold.coach.dumbbells_in(said.unit)]
    context = {"gym": gym, "form": form, "rack": rack}
    return form_page(request, "recommendations/gym_weights.html", context)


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
