from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recovery.algorithm import calculate_recovery
from tests.support.values import NOW, any_percents, entry, lift, quick, shipped, workout
from training.library.muscles import MUSCLES
from training.log.values import LoggedSet

FLY = lift("Fly", chest=100)
ALL_FRESH = dict.fromkeys(MUSCLES, 100)
BERLIN = ZoneInfo("Europe/Berlin")


def percents(*workouts, at=NOW):
    return calculate_recovery(workouts, at).percents


def chest(*workouts, at=NOW):
    return calculate_recovery(workouts, at).muscles["chest"]


def flies(volume, **when):
    return workout(entry(FLY, (volume, 1)), **when)


def volume_of(exercise, *sets, **fields):
    recovery = calculate_recovery([workout(entry(exercise, *sets, **fields))], NOW)
    return recovery.muscles[exercise.main_muscle].contributions[0].volume


def test_without_workouts_every_muscle_is_reported_fresh():
    assert percents() == ALL_FRESH


def test_volume_tires_each_muscle_by_its_engagement_and_no_other():
    press = entry(lift(chest=80, triceps=40, abs=0), (100, 30), (50, 40))
    assert percents(workout(press)) == ALL_FRESH | {"chest": 60, "triceps": 80}


def test_workouts_add_up_each_with_its_own_decay():
    assert (
        chest(flies(2000), flies(4000, hours_ago=48), flies(4000, hours_ago=96)).recovery_pct == 50
    )


@pytest.mark.parametrize("muscle", MUSCLES)
def test_fatigue_halves_in_72_hours_for_the_big_leg_muscles_and_48_for_the_rest(muscle):
    half_life = 72 if muscle in ("quads", "hamstrings", "glutes") else 48
    work = entry(lift(**{muscle: 100}), (80, 100))
    found = [percents(workout(work, hours_ago=n * half_life))[muscle] for n in range(3)]
    assert found == [20, 60, 80]


def test_recovery_stops_at_zero_but_the_excess_still_has_to_decay():
    found = [chest(flies(30_000, hours_ago=hours)).recovery_pct for hours in (0, 48, 96)]
    assert found == [0, 0, 25]


@pytest.mark.parametrize(
    ("volume", "percent", "colour"),
    [
        (2000, 80, "green"),
        (2050, 80, "green"),
        (2051, 79, "yellow"),
        (6000, 40, "yellow"),
        (6050, 40, "yellow"),
        (6051, 39, "red"),
    ],
)
def test_colour_follows_the_rounded_percent(volume, percent, colour):
    muscle = chest(flies(volume))
    assert (muscle.recovery_pct, muscle.status) == (percent, colour)


def test_every_exact_half_rounds_up():
    found = [chest(flies(100 * n + 50)).recovery_pct for n in range(100)]
    assert found == list(range(100, 0, -1))


def test_rounding_happens_once_on_the_sum():
    assert chest(*[flies(40)] * 5).recovery_pct == 98


@pytest.mark.parametrize(
    ("age", "percent"),
    [
        (timedelta(seconds=-1), 100),
        (timedelta(0), 0),
        (timedelta(hours=168), 91),
        (timedelta(hours=168, seconds=1), 100),
        (NOW - datetime(1970, 1, 1, tzinfo=UTC), 100),
    ],
    ids=["future", "now", "a week ago", "just over a week ago", "1970"],
)
def test_the_window_is_the_last_168_hours_with_both_ends(age, percent):
    assert chest(flies(10_000, started_at=NOW - age)).recovery_pct == percent


@pytest.mark.parametrize(("day", "hours"), [((3, 28), 23), ((10, 24), 25)])
def test_a_day_with_a_clock_change_counts_its_real_hours(day, hours):
    noon = datetime(2026, *day, 12, tzinfo=BERLIN)
    muscle = chest(flies(5000, started_at=noon), at=noon + timedelta(days=1))
    assert muscle.contributions[0].hours_ago == hours


@pytest.mark.parametrize(("day", "minutes", "percent"), [((3, 23), 30, 91), ((10, 19), -30, 100)])
def test_the_window_keeps_its_length_across_a_clock_change(day, minutes, percent):
    start = datetime(2026, *day, 12, tzinfo=BERLIN)
    at = start + timedelta(days=7, minutes=minutes)
    assert chest(flies(10_000, started_at=start), at=at).recovery_pct == percent


@pytest.mark.parametrize(
    ("name", "volume"),
    [("Pull-Up", 940), ("Dip", 940), ("Air Squat", 860), ("Push-Up", 640), ("Knee Push-Up", 490)],
)
def test_bodyweight_exercises_move_a_share_of_the_body(name, volume):
    assert volume_of(shipped(name), (0, 10), bodyweight_kg=100) == pytest.approx(volume)


@pytest.mark.parametrize(
    ("name", "weight", "volume"),
    [
        ("Barbell Bench Press", 60, 600),
        ("Dumbbell Bench Press", 30, 600),
        ("Pull-Up", 20, 1140),
        ("Pull-Up", -20, 740),
        ("Pull-Up", -120, 0),
        ("Assisted Pull-Up", 30, 640),
        ("Assisted Pull-Up", 120, 0),
    ],
)
def test_load_counts_both_dumbbells_added_weight_and_assistance(name, weight, volume):
    assert volume_of(shipped(name), (weight, 10), bodyweight_kg=100) == pytest.approx(volume)


def test_a_weight_logged_as_the_total_is_not_doubled():
    assert volume_of(shipped("Dumbbell Bench Press"), (60, 10), weight_is_total=True) == 600


def test_a_hold_counts_a_rep_for_every_three_seconds():
    hold = lift("Hold", loading="timed", bodyweight_share=0.25, abs=80)
    assert volume_of(hold, LoggedSet(seconds=60), bodyweight_kg=80) == 400


def test_warm_ups_count_like_any_set():
    assert volume_of(FLY, LoggedSet(20, 10, kind="warmup"), (50, 10)) == 700


def test_cardio_adds_nothing_even_if_it_is_given_muscles():
    ruck = entry(lift("Ruck", "other", quads=60), LoggedSet(weight_kg=20, seconds=3600))
    assert percents(workout(ruck)) == ALL_FRESH


def test_top_contributors_go_by_raw_volume_and_the_full_list_by_what_is_left():
    muscle = chest(
        workout(entry(lift("Old", chest=100), (40, 100)), hours_ago=96),
        workout(
            entry(lift("Indirect", chest=20), (30, 100)),
            entry(FLY, (20, 100)),
            entry(lift("Curl", biceps=90), (90, 100)),
        ),
    )
    assert [(c.exercise, c.date, c.volume, c.fatigue_pct) for c in muscle.top_contributors] == [
        ("Old", date(2026, 2, 5), 4000, 10),
        ("Indirect", date(2026, 2, 9), 3000, 6),
    ]
    assert [(c.exercise, c.fatigue_pct) for c in muscle.contributions] == [
        ("Fly", 20),
        ("Old", 10),
        ("Indirect", 6),
    ]


def test_unmapped_names_in_the_window_are_listed_once_and_tire_nothing():
    recovery = calculate_recovery(
        [
            workout(entry("Zed", (100, 10)), entry(FLY, (100, 10)), entry("Alpha", (100, 10))),
            workout(entry("Zed", (100, 10)), hours_ago=24),
            workout(entry("Too old", (100, 10)), hours_ago=169),
            workout(entry("Planned", (100, 10)), hours_ago=-1),
        ],
        NOW,
    )
    assert recovery.unmapped == ("Alpha", "Zed")
    assert recovery.percents == ALL_FRESH | {"chest": 90}


@pytest.mark.parametrize(
    ("volume", "trainable", "fresh"),
    [(400, 0, 0), (4000, 47, 138), (1_000_000, 169, 169)],
    ids=["already", "by decay", "by leaving the window"],
)
def test_trainable_and_fresh_are_the_first_hours_at_80_and_95(volume, trainable, fresh):
    muscle = chest(flies(volume))
    assert muscle.trainable_at == NOW + timedelta(hours=trainable)
    assert muscle.fresh_at == NOW + timedelta(hours=fresh)


def test_twin_workouts_are_listed_in_the_same_order_whichever_comes_first():
    first, second = flies(1000, id=1), flies(1000, id=2)
    assert chest(first, second) == chest(second, first)


any_entry = st.builds(
    lambda muscles, sets: entry(lift(**muscles), *sets),
    any_percents,
    st.lists(st.tuples(st.floats(0, 400), st.integers(0, 30)), max_size=4),
)
any_history = st.lists(
    st.builds(
        lambda entries, hours: workout(*entries, hours_ago=hours),
        st.lists(any_entry, max_size=3),
        st.integers(0, 200),
    ),
    max_size=4,
)


@quick
@given(any_history)
def test_recovery_is_a_whole_percent_for_every_muscle(history):
    found = percents(*history)
    assert found.keys() == MUSCLES.keys()
    assert set(found.values()) <= set(range(101))


@quick
@given(any_history, st.integers(1, 200))
def test_recovery_never_falls_during_rest(history, hours):
    before, after = percents(*history), percents(*history, at=NOW + timedelta(hours=hours))
    assert all(after[muscle] >= before[muscle] for muscle in MUSCLES)


@quick
@given(any_history, st.integers(1, 200))
def test_the_forecast_is_what_is_later_calculated(history, hours):
    muscles = calculate_recovery(history, NOW).muscles
    forecast = {slug: muscle.recovery_after(hours) for slug, muscle in muscles.items()}
    assert forecast == percents(*history, at=NOW + timedelta(hours=hours))


@quick
@given(any_history)
def test_the_order_of_workouts_entries_and_sets_does_not_matter(history):
    backwards = [
        replace(w, entries=tuple(replace(e, sets=e.sets[::-1]) for e in w.entries[::-1]))
        for w in history[::-1]
    ]
    assert percents(*backwards) == percents(*history)
