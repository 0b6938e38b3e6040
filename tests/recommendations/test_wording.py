"""One thing is said in one way, on whichever page it shows."""

from datetime import timedelta

from django.utils import timezone

from tests.support.factories import log_workout
from training.log.models import Entry


def train(athlete, days_ago, slug, sets):
    return log_workout(athlete, {slug: sets}, started_at=timezone.now() - timedelta(days_ago))


def test_assistance_reads_the_same_on_every_page(client, athlete):
    train(athlete, 8, "assisted-pull-up", [(30, 8)] * 3)
    workout = train(athlete, 4, "assisted-pull-up", [(25, 8)] * 3)
    progress, summary = "/exercises/assisted-pull-up/progress/", f"/workouts/{workout.pk}/summary/"
    for url in ("/log/", "/progress/", progress, summary):
        page = client.get(url).text
        assert "25 kg assisted × 8" in page, url
        assert "25 kg ×" not in page, url
    assert "kg assisted ×" in client.get("/plan/").text


def test_a_weight_that_includes_the_body_is_not_assistance(client, athlete):
    train(athlete, 4, "assisted-pull-up", [(55, 8)])
    Entry.objects.update(bodyweight_included=True)
    assert "55 kg × 8" in client.get("/log/").text


def test_a_change_names_the_weeks_that_it_took(client, athlete):
    train(athlete, 85, "back-squat", [(100, 5)])
    train(athlete, 1, "back-squat", [(110, 5)])
    assert "+10% in 12 weeks" in client.get("/progress/").text


def test_a_cause_has_the_name_that_the_library_gives_it(client, athlete):
    train(athlete, 1, "barbell-bench-press", [(100, 10)] * 5)
    Entry.objects.update(logged_as="Bankdrücken")
    for url in ("/", "/muscles/chest/"):
        page = client.get(url).text
        assert "Barbell Bench Press" in page
        assert "Bankdrücken" not in page
