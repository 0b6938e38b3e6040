from recommendations.state import read_situation
from recommendations.week.builder import build_week
from recommendations.week.store import kept_lifts, save_week
from tests.support.factories import log_workout
from training.log.week_answers import Answers

ANSWERS = Answers("size", 3, 45, ("biceps",), ("calves",))


def build(athlete, answers=ANSWERS):
    week = build_week(read_situation(athlete), answers)
    save_week(athlete, answers, week)
    return [day.name for day in week.days]


def rotation(athlete):
    return [routine.name for routine in athlete.routines.filter(in_rotation=True)]


def test_a_week_displaces_the_rotation_and_is_saved_once(client, athlete):
    client.post("/routines/new/", {"starter": "Full body"})
    before = athlete.routines.count()
    assert build(athlete) == build(athlete) == rotation(athlete)
    assert athlete.routines.filter(in_rotation=False).count() == before > 0
    assert athlete.routines.count() == before + 3


def test_the_answers_give_the_targets(athlete):
    assert set(read_situation(athlete).targets.values()) == {(10, 20)}
    build(athlete)
    athlete.refresh_from_db()
    situation = read_situation(athlete)
    assert situation.answers == ANSWERS
    assert (situation.targets["biceps"], situation.targets["calves"]) == ((12, 24), (0, 20))


def test_a_rebuild_keeps_only_what_was_edited_or_trained_and_tells_it_apart(athlete):
    build(athlete, Answers("size", 4, 45))
    assert kept_lifts(athlete, read_situation(athlete)) == []
    edited, trained = athlete.routines.filter(name__in=["Upper A", "Lower B"])
    edited.items.update(sets=1)
    log_workout(athlete, {"back-squat": [(60, 5)]}, routine=trained)
    assert len(kept_lifts(athlete, read_situation(athlete))) >= edited.items.count() * 3 // 2
    for minutes in (60, 30):
        assert build(athlete, Answers("strength", 4, minutes)) == rotation(athlete)
    displaced = athlete.routines.filter(in_rotation=False)
    assert set(displaced) == {edited, trained}
    assert {each.name for each in displaced} == {"Upper A (old)", "Lower B (old)"}
