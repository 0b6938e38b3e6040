from datetime import UTC, date, datetime, timedelta

from django.utils import timezone

from tests.support.factories import WorkoutFactory, log_workout
from training.log.models import Set


def test_a_backdated_workout_starts_on_the_athletes_clock(client, athlete):
    athlete.time_zone = "Pacific/Auckland"
    athlete.save()
    client.post("/workouts/new/", {"date": "2024-01-10", "time": "07:30", "minutes": "45"})
    workout = athlete.workouts.get()
    assert workout.started_at == datetime(2024, 1, 9, 18, 30, tzinfo=UTC)
    assert (workout.date, workout.seconds, workout.is_open) == (date(2024, 1, 10), 2700, False)


def test_todays_workout_without_a_time_is_never_in_the_future(client, athlete, time_machine):
    time_machine.move_to(timezone.now().replace(hour=8))
    client.post("/workouts/new/", {"date": athlete.today()})
    workout = athlete.workouts.get()
    assert not workout.time_known
    assert workout.started_at <= timezone.now()


def test_a_future_date_is_refused(client, athlete):
    response = client.post("/workouts/new/", {"date": athlete.today() + timedelta(1)})
    assert response.status_code == 422
    assert not athlete.workouts.exists()


def test_renaming_keeps_the_exact_start(client, athlete):
    start = datetime(2024, 1, 9, 18, 30, 41, tzinfo=UTC)
    workout = WorkoutFactory(athlete=athlete, started_at=start)
    form = {"title": "Legs", "date": "2024-01-09", "time": "18:30"}
    client.post(f"/workouts/{workout.pk}/edit/", form)
    workout.refresh_from_db()
    assert (workout.title, workout.started_at) == ("Legs", start)


def test_moving_a_workout_changes_recovery_at_once(client, athlete):
    workout = log_workout(athlete, {"barbell-bench-press": [(100, 10)] * 5})
    assert client.get("/api/recovery").json()["muscles"]["chest"]["recovery_pct"] < 60
    client.post(f"/workouts/{workout.pk}/edit/", {"date": "2020-01-01"})
    assert client.get("/api/recovery").json()["muscles"]["chest"]["recovery_pct"] == 100


def test_deleting_a_workout_takes_its_sets_and_can_be_undone(client, athlete):
    workout = log_workout(athlete, {"dip": [(0, 10)]})
    before = list(Set.objects.values())
    page = client.post(f"/workouts/{workout.pk}/delete/", follow=True)
    assert not Set.objects.exists()
    client.post(f"/deletions/{page.context['deletion'].pk}/undo/")
    assert list(Set.objects.values()) == before


def test_starting_twice_resumes(client, athlete):
    for _ in range(2):
        client.post("/workouts/start/", {"exercise": "dip"})
    assert [str(entry) for entry in athlete.workouts.get().entries.all()] == ["Dip"]


def test_the_search_forgives_typos_and_abbreviations(client, athlete):
    url = f"/workouts/{WorkoutFactory(athlete=athlete).pk}/add/"
    assert client.get(url, {"q": "incline db bnech"}).context["lifts"][0].slug == (
        "incline-dumbbell-bench-press"
    )


def test_history_is_paged_in_a_fixed_number_of_queries(
    client, athlete, django_assert_max_num_queries
):
    for days in range(25):
        log_workout(athlete, {"dip": [(0, 10)]}, started_at=timezone.now() - timedelta(days))
    with django_assert_max_num_queries(12):
        assert client.get("/log/").text.count("1 × Dip") == 20
    assert client.get("/log/?page=2").text.count("1 × Dip") == 5
