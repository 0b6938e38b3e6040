import pytest

from tests.sequences.markup import parse
from tests.support.factories import AthleteFactory, EntryFactory, SetFactory, log_workout
from tests.support.sets import page_form
from training.library.lift import Lift
from training.library.own_exercises import save_own_exercise
from training.log.outline import Outline, Slot
from training.log.programmes.editing import with_exercises
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.store import redefine, start_programme
from training.log.routine_store import save_routine

NEW = "/own-exercises/new/"
ZORB = {"name": "Zorb Lift", "category": "push", "loading": "weight", "bodyweight_share": "0"}


def submit(client, page, **typed):
    """Posts the page's form as it was shown, but for what is typed, and follows the answer."""
    shown = {field.name: field.value() for field in page.context["form"]}
    fields = {name: value for name, value in (shown | typed).items() if _is_sent(value)}
    url = f"{page.request['PATH_INFO']}?{page.request['QUERY_STRING']}"
    return client.post(url, fields, follow=True)


def _is_sent(value):
    return value is not None and value is not False


def unknown(athlete, name):
    return SetFactory(entry__workout__athlete=athlete, entry__exercise=None, entry__logged_as=name)


@pytest.fixture
def own(athlete):
    return save_own_exercise(athlete, Lift("", "Zorb Lift", "push", (("chest", 90),)))


def delete(client, lift):
    return client.post(f"/own-exercises/{lift.id}/", {"delete": ""}, follow=True)


def test_a_guess_lends_its_muscles_and_not_its_loading(client, athlete):
    page = client.get(NEW, {"name": "Zorb Pull Up"})
    guess = page.context["guess"]
    assert guess.bodyweight_share
    assert f"a guess, from <strong>{guess.name}" in page.text
    submit(client, page)
    made = athlete.exercises.get()
    assert (made.loading, made.bodyweight_share, made.family) == ("weight", 0, "")
    assert not made.equipment.exists()
    assert dict(made.engagements.values_list("muscle", "percent")) == guess.engaged


def test_searching_and_choosing_keep_what_was_typed_and_save_nothing(client, athlete):
    entry = unknown(athlete, "Glorp").entry
    page = client.get(NEW, {"name": "Glorp"})
    typed = {"name": "Moon Pull", "calves": "33", "one_sided": "on"}
    page = submit(client, page, **typed, q="pull up", search="", next="/review/")
    assert "pull-up" in [lift.slug for lift in page.context["similar"]]
    assert page.context["form"]["loading"].value() == "weight"
    page = submit(client, page, like="pull-up", next="/review/")
    assert page.context["form"]["loading"].value() == "bodyweight"
    assert 'name="next" value="/review/"' in page.text
    page = submit(client, page, like="lat-pulldown")
    assert not athlete.exercises.exists()
    submit(client, page)
    entry.refresh_from_db()
    made = entry.exercise
    assert (made.name, made.one_sided) == ("Moon Pull", True)
    assert (made.loading, made.bodyweight_share) == ("weight", 0)
    assert made.engagements.get(muscle="calves").percent == 33


def test_a_search_keeps_a_cleared_field_and_an_invalid_one(client):
    page = client.get(NEW, {"like": "barbell-bench-press"})
    page = submit(client, page, chest="", abs="lots", compound=False, equipment=[], search="")
    form = page.context["form"]
    assert [form[name].value() for name in ("chest", "abs", "compound")] == ["", "lots", False]
    assert "barbell" not in form["equipment"].value()
    assert not form.errors


def test_muscles_typed_under_cardio_are_asked_about_and_kept(client, athlete):
    page = client.get(NEW, {"name": "Zorb Running"})
    assert page.context["form"]["category"].value() == "other"
    page = submit(client, page, quads="90")
    assert "tires no muscle" in page.text
    assert not athlete.exercises.exists()
    submit(client, page, category="legs")
    assert athlete.exercises.get().engagements.get().muscle == "quads"


def test_cardio_can_be_chosen_over_guessed_muscles(client, athlete):
    submit(client, client.get(NEW, {"name": "Zorb Squat"}), category="other")
    assert athlete.exercises.get().category == "other"


def test_enter_searches_for_typed_words_and_otherwise_saves(client, athlete):
    page = client.get(NEW, {"name": "Zorb Squat"})
    form = parse(page.text).first("input", name="next").parent
    enter = {form.first("button").get("name"): ""}
    page = submit(client, page, q="pull up", **enter)
    assert "pull-up" in [lift.slug for lift in page.context["similar"]]
    assert not athlete.exercises.exists()
    submit(client, page, q=parse(page.text).first("input", name="q").get("value", ""), **enter)
    assert athlete.exercises.get().name == "Zorb Squat"


def test_it_takes_the_athletes_unknown_sets_of_its_name_in_any_case(client, athlete):
    mine = [unknown(athlete, name).entry for name in ("Zörb Lift", "ZÖRB lift")]
    others = [unknown(AthleteFactory(), "Zörb Lift").entry, unknown(athlete, "Zörb").entry]
    client.post(NEW, ZORB | {"name": "zörb lift", "chest": 90})
    assert set(athlete.exercises.get().entries.all()) == set(mine)
    for entry in others:
        entry.refresh_from_db()
        assert entry.exercise is None


def test_an_unused_one_is_deleted_even_by_a_double_tap(client, athlete, own):
    url = f"/own-exercises/{own.id}/"
    page = client.get(url)
    assert "Delete exercise" in page.text
    form = page_form(page, delete="")
    assert client.post(url, form).url == client.post(url, form).url == "/own-exercises/"
    assert not athlete.exercises.exists()
    assert own.slug not in client.get("/api/recommendations").text


def test_an_entry_without_sets_does_not_hold_it(client, athlete, own):
    EntryFactory(workout__athlete=athlete, slug=own.slug)
    delete(client, own)
    assert not athlete.exercises.exists()


def test_a_used_one_stays_and_says_why(client, athlete, own):
    log_workout(athlete, {own.slug: [(20, 5)] * 2})
    save_routine(athlete, Outline("Push", (Slot(own, 3),)))
    page = delete(client, own)
    assert page.context["uses"] == ["your log, with 2 sets", "the routine “Push”"]
    assert "Zorb Lift cannot be deleted" in page.text
    assert "Delete exercise" not in page.text
    assert athlete.exercises.exists()


def test_the_workout_in_progress_holds_it(client, athlete, own):
    EntryFactory(workout__athlete=athlete, workout__is_open=True, slug=own.slug)
    assert delete(client, own).context["uses"] == ["the workout that you are doing"]


def test_a_programmes_earlier_text_holds_it(client, athlete, own):
    text = with_exercises(SHIPPED["5x5"], {"deadlift": own.slug})
    programme = athlete.programmes.create(name="5×5", text=text)
    start_programme(programme, {}, {})
    redefine(programme, SHIPPED["5x5"], {}, {})
    assert delete(client, own).context["uses"] == ["the programme “5×5”"]


def test_another_athlete_cannot_delete_it(client):
    other = AthleteFactory()
    assert delete(client, save_own_exercise(other, Lift("", "Mine", "push"))).status_code == 404
    assert other.exercises.exists()
