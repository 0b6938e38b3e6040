from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.urls import reverse

from recovery.algorithm import calculate_recovery
from tests.support.factories import AthleteFactory, WorkoutFactory
from training.equipment.gyms import gyms_of
from training.exchange.sample.add_sample import add_sample
from training.library.catalogue import catalogue_for
from training.log.history.stretch import read_log
from training.log.models import Set


@pytest.mark.parametrize("hour", [0, 23])
@pytest.mark.parametrize("gym", ["full-gym", "home-dumbbells", "bodyweight"])
def test_the_sample_fits_the_gym_and_shows_every_colour_all_day(db, gym, hour):
    now = datetime(2025, 6, 4, hour, tzinfo=UTC)
    with time_machine.travel(now):
        athlete = AthleteFactory(gym=gym, unit="lb")
        add_sample(athlete)
    log = read_log(athlete, catalogue_for(athlete), now - timedelta(weeks=12), now)
    assert log[-1].date == now.date() - timedelta(days=1)
    needed = {item for workout in log for entry in workout.entries for item in entry.lift.equipment}
    assert needed <= gyms_of(athlete).inventory.keys()
    assert all((done.weight or 0) % 5 == 0 for done in Set.objects.all())
    colours = {muscle.status for muscle in calculate_recovery(log, now).muscles.values()}
    assert colours == {"green", "yellow", "red"}


def test_the_sample_is_added_once_and_removed_alone(client, athlete):
    own, other = WorkoutFactory(athlete=athlete), AthleteFactory()
    add_sample(other)
    client.post(reverse("add-sample"))
    client.post(reverse("add-sample"))
    assert (athlete.workouts.count(), athlete.import_keys.count()) == (37, 0)
    client.post(reverse("remove-sample"))
    assert (list(athlete.workouts.all()), other.workouts.count()) == ([own], 36)
