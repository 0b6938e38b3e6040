from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.support.factories import AthleteFactory, SetFactory, log_workout
from training.log.models import Entry, Set
from training.log.progress.chart import HEIGHT, STRETCHES, WIDTH, draw
from training.log.progress.measures import ASSISTANCE, ONE_REP_MAX

BENCH = "barbell-bench-press"


def train(athlete, days_ago, sets, slug=BENCH):
    return log_workout(athlete, {slug: sets}, started_at=timezone.now() - timedelta(days_ago))


def records(client, slug=BENCH):
    listed = client.get(f"/exercises/{slug}/progress/").context["records"]
    return {record["name"]: record["figure"] for record in listed}


def marked(client, workout):
    marks = client.get(f"/logger/{workout.uuid}/records/").json()["marks"]
    return [str(done.pk) in marks for done in Set.objects.filter(entry__workout=workout)]


def test_1rm_comes_from_working_sets_of_at_most_ten_reps(client, athlete):
    entry = train(athlete, 1, [(90, 10), (89, 20)]).entries.get()
    SetFactory(entry=entry, weight=200, kind="warmup")
    SetFactory(entry=entry, weight=900, review="flagged")
    train(AthleteFactory(), 1, [(300, 1)])
    assert records(client) == {"Estimated 1RM": "120 kg", "Heaviest set": "90 kg"}


def test_figures_are_in_the_athletes_unit(client, athlete):
    athlete.unit = "lb"
    athlete.save()
    train(athlete, 1, [(100, 1)])
    assert records(client)["Estimated 1RM"] == "220.5 lb"


@pytest.mark.parametrize(("weight", "is_total"), [(30, False), (60, True)])
def test_dumbbells_are_shown_one_at_a_time(client, athlete, weight, is_total):
    train(athlete, 1, [(weight, 10)], "dumbbell-bench-press")
    Entry.objects.update(weight_is_total=is_total)
    assert records(client, "dumbbell-bench-press")["Estimated 1RM"] == "40 kg"


def test_less_assistance_is_progress(client, athlete):
    train(athlete, 2, [(30, 8)], "assisted-pull-up")
    assert marked(client, train(athlete, 1, [(35, 8), (25, 8)], "assisted-pull-up")) == [0, 1]
    assert records(client, "assisted-pull-up")["Least assistance"] == "25 kg"
    before, after = draw([(date(2020, 1, 1), 30), (date(2020, 2, 1), 25)], ASSISTANCE).dots
    assert after[1] < before[1]


def test_without_a_weight_reps_or_time_count(client, athlete):
    train(athlete, 1, [(None, 12)], "dip")
    SetFactory(entry__workout__athlete=athlete, entry__slug="plank", weight=0, reps=0, seconds=95)
    assert records(client, "dip") == {"Most reps": "12 reps"}
    assert records(client, "plank") == {"Longest time": "1:35"}


def test_a_record_beats_every_set_before_it_and_stays_marked(client, athlete):
    first = train(athlete, 3, [(90, 5), (100, 5)])
    second = train(athlete, 2, [(100, 5), (100, 6), (100, 6), (150, 0)])
    train(athlete, 1, [(120, 5)])
    assert marked(client, first) == [0, 0]
    assert marked(client, second) == [0, 1, 0, 0]


def test_warm_ups_typos_and_conversions_break_no_record(client, athlete):
    train(athlete, 2, [(100, 5)])
    entry = train(athlete, 1, []).entries.get()
    SetFactory(entry=entry, weight=110, kind="warmup")
    SetFactory(entry=entry, weight=900, review="flagged")
    SetFactory(entry=entry, weight="220.5", unit="lb")
    SetFactory(entry=entry, weight=105)
    assert marked(client, entry.workout) == [0, 0, 0, 1]


def test_the_figures_to_beat_are_read_again_after_the_history_changes(client, athlete):
    earlier, workout = train(athlete, 2, [(110, 5)]), train(athlete, 1, [(105, 5)])
    url = f"/logger/{workout.uuid}/records/"
    before = client.get(url).json()
    earlier.entries.get().sets.update(weight=100)
    after = client.get(url).json()
    assert not before["marks"]
    assert list(after["marks"].values()) == ["Heaviest set, Estimated 1RM"]


def test_the_list_of_exercises_adds_the_last_days_to_the_years_before(client, athlete):
    *_, latest = (train(athlete, days_ago, [(100, 5)]) for days_ago in (400, 3, 0))
    [done] = client.get("/progress/").context["exercises"]
    assert (done.times, done.last) == (3, latest.date)


def test_five_years_make_a_short_line_inside_the_chart():
    chart = draw([(date(2020, 1, 1) + timedelta(n), 60 + n % 47) for n in range(1826)], ONE_REP_MAX)
    assert len(chart.line) == STRETCHES
    assert chart.dots_path.count("h0") == len(set(chart.dots))
    assert all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in chart.dots)
    assert [label for _, label in chart.dates] == ["2021", "2022", "2023", "2024"]


def test_weeks_start_on_monday_and_months_link_to_workouts(client, athlete):
    sunday = datetime(2024, 3, 3, 12, tzinfo=UTC)
    workouts = [
        log_workout(athlete, {BENCH: [(100, 5)] * sets}, started_at=sunday + timedelta(days))
        for days, sets in [(0, 2), (1, 3), (1, 1)]
    ]
    response = client.get("/progress/?week=2024-03-06&month=2024-03")
    chest = response.context["week"]["muscles"][0]
    assert (chest.earlier, chest.sets, chest.percent) == ([0, 0, 2], 4, 40)
    assert all(f'href="{workout.get_absolute_url()}"' in response.text for workout in workouts)


def test_the_target_is_adjustable_within_reason(client, athlete):
    assert client.post("/progress/?month=2024-03", {"weekly_sets": 14}).url.endswith("2024-03")
    for bad in ("0", "99999", "many", ""):
        assert client.post("/progress/", {"weekly_sets": bad}).status_code == 422
    athlete.refresh_from_db()
    assert athlete.weekly_sets == 14


def test_empty_pages_say_what_to_do(client):
    assert "import your history" in client.get("/progress/").text
    assert "Log a set" in client.get("/exercises/dip/progress/").text


@pytest.mark.parametrize(
    "bad", ["x", "-1", "\0", "9" * 5000, "0001-01", "0001-01-01", "9999-12-31", "1900-01-01", "3m"]
)
def test_bad_parameters_fall_back(client, athlete, bad):
    train(athlete, 200, [(100, 5)])
    query = dict.fromkeys(["week", "month", "by", "span", "page"], bad)
    for url in ("/progress/", f"/exercises/{BENCH}/progress/"):
        assert client.get(url, query).status_code == 200


@pytest.mark.parametrize("url", ["/progress/", "/exercises/dip/progress/", "/logger/{}/records/"])
def test_queries_do_not_grow_with_history(client, athlete, django_assert_max_num_queries, url):
    train(athlete, 40, [(1, 5)])
    train(athlete, 1, [(2, 5)])
    url = url.format(train(athlete, 0, [(10, 5)], "dip").uuid)
    client.get(url)
    athlete.save()  # or nothing would be read again
    with CaptureQueriesContext(connection) as few:
        client.get(url)
    expected = len(few)
    for days in range(1, 30):
        train(athlete, days, [(days, 5), (0, 12)], ("dip", BENCH)[days % 2])
    with django_assert_max_num_queries(expected):
        client.get(url)


def test_progress_leads_with_records_trends_and_stalls(client, athlete):
    train(athlete, 400, [(200, 5)], "deadlift")
    for week in range(12):
        train(athlete, 7 * (12 - week), [(80 + week, 5)] * 3)
        train(athlete, 7 * (12 - week), [(100, 5)], "back-squat")
        train(athlete, 7 * (12 - week), [(100 + week, 5)], "deadlift")
    page = client.get("/progress/")
    changes = page.context["changes"]
    assert [lift.slug for lift, *_ in changes["records"]] == [BENCH]
    assert {t.lift.slug: t.change_percent for t, _ in changes["main"]} == {
        BENCH: 10,
        "back-squat": 0,
        "deadlift": 8,
    }
    assert [(trend.lift.slug, weeks) for trend, weeks in changes["stalled"]] == [("back-squat", 12)]
    assert page.context["totals"]["workouts"]["mean"] == 1
    assert page.text.index("Recent records") < page.text.index("Sets per muscle")


def test_the_best_weight_is_listed_for_each_rep_count(client, athlete):
    train(athlete, 2, [(100, 5), (110, 3), (140, 0)])
    train(athlete, 1, [(105, 5), (90, 3), (80, 1)])
    page = client.get(f"/exercises/{BENCH}/progress/")
    assert [row[:2] for row in page.context["by_reps"]] == [(3, "110 kg"), (5, "105 kg")]
    assert len(page.context["volume"].dots) == 2


def test_a_missed_lift_is_no_working_set(client, athlete):
    train(athlete, 0, [(100, 5), (140, 0)])
    assert client.get("/progress/").context["week"]["muscles"][0].sets == 1


def test_a_pull_up_at_about_body_weight_is_a_plain_one(client, athlete):
    train(athlete, 1, [("74.86", 9), (76, 7)], "pull-up")
    Entry.objects.update(bodyweight_included=True)
    assert records(client, "pull-up") == {"Most reps": "9 reps"}


def test_the_log_shows_top_sets_and_records_and_can_be_searched(client, athlete):
    train(athlete, 2, [(100, 5)])
    train(athlete, 1, [(60, 10), (105, 5)])
    train(athlete, 0, [(0, 9)], "dip")

    def lines(**query):
        workouts = client.get("/log/", query).context["workouts"]
        return [(line["top"].weight, line["is_record"]) for _, [line] in workouts]

    assert lines() == [(0, False), (105, True), (100, False)]
    assert [weight for weight, _ in lines(q="press BENCH")] == [105, 100]
    assert lines(q="zzz") == []


def test_the_summary_compares_each_lift_with_last_time(client, athlete):
    before = {BENCH: [(100, 5)], "dip": [(0, 9)], "assisted-pull-up": [(30, 8)]}
    log_workout(athlete, before, started_at=timezone.now() - timedelta(300))
    now = {BENCH: [(102.5, 4)], "dip": [(0, 8)], "assisted-pull-up": [(25, 8)], "crunch": [(0, 9)]}
    page = client.get(f"/workouts/{log_workout(athlete, now).pk}/summary/")
    assert [each.change for each in page.context["comparisons"]] == [
        "+2.5 kg",
        "−1 rep",
        "5 kg less assistance",
        "",
    ]
