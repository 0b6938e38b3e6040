from datetime import timedelta
from urllib.parse import urlencode

import pytest
from django.test import Client
from django.utils import timezone

from tests.support.factories import AthleteFactory, log_workout
from tests.support.programmes import do_session, programme
from training.library.muscles import MUSCLES

ANSWERS = {"goal": "strength", "days": 4, "minutes": 45, "favoured": ["biceps"]}
ANSWERS |= {"left_out": ["calves"]}


def url(**changes):
    return "/week/build/?" + urlencode(ANSWERS | changes, doseq=True)


def shown(page):
    return [
        (day.name, [(row.slot.lift.slug, row.slot.sets, row.slot.rep_min) for row in day.rows])
        for day in page.context["days"]
    ]


def saved(athlete):
    return [
        (routine.name, list(routine.items.values_list("exercise__slug", "sets", "rep_min")))
        for routine in athlete.routines.filter(in_rotation=True)
    ]


def test_what_is_shown_is_saved_with_its_swap_and_only_once(client, athlete):
    built = client.get(url())
    swap, lift = next(iter(built.context["days"][0].rows[0].offers.items()))
    page = client.get(url(swap=[swap, "nonsense", "a:b:c"]))
    assert shown(page)[0][1][0][0] == lift.slug != shown(built)[0][1][0][0]
    assert not athlete.routines.exists()
    tap = {"shown": page.context["shown"], "csrfmiddlewaretoken": "same"}
    for _ in range(2):
        assert client.post(f"/week/build/?{page.context['query']}", tap).status_code == 302
    assert saved(athlete) == shown(page)
    assert athlete.routines.count() == 4
    assert client.get("/week/build/").context["form"]["favoured"].value() == ("biceps",)


def test_a_swap_can_be_taken_back(client):
    built = client.get(url())
    swap = list(built.context["days"][0].rows[0].offers)[-1]
    back = next(iter(client.get(url(swap=swap)).context["days"][0].rows[0].offers))
    assert shown(client.get(url(swap=[swap, back]))) == shown(built)


def test_a_week_that_changed_since_its_preview_is_shown_again(client, athlete):
    page = client.get(url())
    first = page.context["days"][0].rows[0].slot.lift
    athlete.exercise_settings.create(exercise_id=first.id, preference="hidden")
    again = client.post(url(), {"shown": page.context["shown"]})
    assert "Nothing is saved yet" in again.text
    assert not athlete.routines.exists()


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"goal": "fame"}, "Choose a goal"),
        ({"days": 7}, "Choose from 2 to 6 days"),
        ({"minutes": "ages"}, "from 30 to 120"),
        ({"minutes": 121}, "from 30 to 120"),
        ({"favoured": ["chest", "lats", "abs", "quads"]}, "at most 3"),
        ({"favoured": ["wings"]}, "“wings” is not a muscle"),
        ({"favoured": ["calves"]}, "Calves cannot be both"),
        ({"favoured": [], "left_out": list(MUSCLES)}, "at least one muscle"),
    ],
)
def test_bad_answers_get_an_error_and_change_nothing(client, athlete, changes, error):
    assert error in client.get(url(**changes)).text
    assert client.post(url(**changes)).status_code == 422
    athlete.refresh_from_db()
    assert (athlete.week_answers, athlete.routines.count()) == (None, 0)


def test_the_answers_alone_change_the_targets_until_one_is_set_for_all(client, athlete):
    def targets():
        muscles = client.get("/progress/").context["week"]["muscles"]
        return [each.target for each in muscles if each.slug in ("biceps", "calves")]

    client.post(url(), {"save": "answers"})
    assert (targets(), athlete.routines.count()) == ([12, 0], 0)
    assert "Calves have had" not in client.get("/api/plan").text
    client.post("/progress/", {"weekly_sets": 14})
    assert targets() == [14, 14]


def test_a_programme_stops_in_its_place_and_the_preview_says_so(client, athlete):
    programme("--start", "5x5")
    do_session(athlete)
    summary = athlete.programmes.get().summary
    assert "Saving stops" in client.get(url()).text
    client.post(url())
    stopped = athlete.programmes.get()
    assert (stopped.is_running, stopped.summary) == (False, summary)


def test_today_leads_with_the_first_day_even_if_it_was_done_last(client, athlete):
    def do(routine, days_ago):
        sets = {item.exercise.slug: [(20, 8)] * item.sets for item in routine.items.all()}
        start = timezone.now() - timedelta(days_ago)
        log_workout(athlete, sets, routine=routine, started_at=start)

    client.post(url())
    do(athlete.routines.first(), 13)
    client.post(url())
    first, second, *_ = athlete.routines.filter(in_rotation=True)
    assert first.workouts.exists()
    assert client.get("/").context["plan"].routine_id == first.pk
    do(first, 6)
    assert client.get("/").context["plan"].routine_id == second.pk


def test_a_stranger_is_sent_to_log_in_and_another_user_is_untouched(client, athlete):
    other = AthleteFactory(username="bea")
    other.routines.create(name="Hers", position=0)
    for address in (url(), "/start/time/"):
        assert Client().get(address).url.startswith("/login/")
        assert Client().post(address, ANSWERS).url.startswith("/login/")
        assert client.post(address, ANSWERS).url == "/"
    other.refresh_from_db()
    assert (other.week_answers, saved(other)) == (None, [("Hers", [])])
