from datetime import date
from decimal import Decimal
from unittest.mock import Mock
from uuid import uuid4

import pytest
from django.contrib.messages import get_messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.support.factories import AthleteFactory
from tests.support.files import HEVY, STRONG, STRONGLIFTS_2018, strong
from tests.support.html import squeezed
from training.athletes.body_weight import record_body_weight
from training.exchange.archive.export_account import export_account
from training.exchange.importer import reading, views
from training.exchange.models import Upload
from training.log.models import Set


def upload(client, data):
    return client.post(reverse("import"), {"file": SimpleUploadedFile("log.csv", data)})


def test_an_import_replaces_the_sample_and_says_so(client, athlete):
    client.post(reverse("add-sample"))
    response = client.post(upload(client, HEVY.encode()).url)
    assert response.url == reverse("dashboard")
    assert "sample history was removed" in str(list(get_messages(response.wsgi_request))[-1])
    assert athlete.workouts.count() == 2
    assert "Hevy · 2 workouts" in squeezed(client.get(reverse("import")))
    assert "Pull Up" in client.get(reverse("export")).text


def test_the_unit_is_asked_with_the_plates_as_a_hint(client):
    url = upload(client, STRONG.encode()).url
    assert client.get(url).context["form"]["unit"].value() == "lb"
    assert client.post(url, {"unit": "stone"}).status_code == 422
    assert client.post(url, {"unit": "kg"}).url == reverse("dashboard")
    assert {done.unit for done in Set.objects.all()} == {"kg"}
    assert not Upload.objects.exists()


def test_a_large_file_is_parsed_for_its_preview_and_once_for_its_import(client, monkeypatch):
    parse = Mock(wraps=reading.parse)
    monkeypatch.setattr(reading, "parse", parse)
    monkeypatch.setattr(views, "parse", parse)
    monkeypatch.setattr(views, "PARSED_AT_ONCE", 10)
    url = upload(client, STRONG.encode()).url
    assert client.post(url, {"unit": "kg"}).url == reverse("dashboard")
    assert parse.call_count == 1
    assert "is not recognised" in client.get(upload(client, b"shopping list").url).text


def test_the_confirmation_carries_only_the_answers_that_the_preview_used(client):
    url = upload(client, HEVY.encode()).url
    form = client.get(url, {"unit": "lb", "athlete": "Bob"}).context["form"]
    assert (form["unit"].value(), form["athlete"].value()) == ("", "")


def test_a_second_question_keeps_the_first_answer(client):
    url = upload(client, strong("3/4/2024 18:00;Squat;1;60;5", weight="Weight")).url
    assert 'name="dates" value="mdy"' in client.get(url, {"dates": "mdy"}).text


def test_another_athletes_upload_is_not_found(client):
    theirs = Upload.objects.create(athlete=AthleteFactory(), content=STRONG.encode())
    url = reverse("import-preview", args=[theirs.pk])
    assert client.post(url, {"unit": "kg"}).status_code == 404


@pytest.mark.parametrize("data", [b"", b"shopping list"])
def test_a_refused_file_shows_the_form_again(client, data):
    assert upload(client, data).status_code == 422


def test_the_preview_accounts_for_the_file_and_stores_nothing(client, athlete):
    page = client.get(upload(client, STRONG.encode()).url).text
    for text in ("From Strong", "14 Mar 2024 to 16 Mar 2024", "a rest timer", "Line 4"):
        assert text in page
    assert "Import 2 workouts" in page
    assert not athlete.workouts.exists()


def test_an_import_with_an_unknown_name_points_to_the_review(client):
    response = client.post(upload(client, STRONG.encode()).url, {"unit": "lb"}, follow=True)
    assert f'<a href="{reverse("review")}">Review them</a>' in response.text


def test_undoing_an_import_lets_the_file_in_again(client, athlete):
    client.post(upload(client, HEVY.encode()).url)
    assert "Nothing new" in client.get(upload(client, HEVY.encode()).url).text
    url = reverse("undo-import", args=[athlete.imports.get().pk])
    assert "removes the 2 workouts" in client.get(url).text
    client.post(url)
    assert not Set.objects.exists()
    assert "Import 2 workouts" in client.get(upload(client, HEVY.encode()).url).text


def preview_of(client, data):
    return client.post("/import/", {"file": SimpleUploadedFile("log.csv", data)}).url


def test_an_unknown_table_is_mapped_previewed_and_imported(client, athlete):
    url = preview_of(client, "14.3.2024;Тяга;8;52,5;note\n".encode("cp1251"))
    assert "Say what each column is" in client.get(url).text
    answers = {"column": ["date=1", "exercise=2", "reps=3", "weight=4", "ignore=5"]}
    assert "Тяга (Windows-1251" in client.get(url, answers).text
    page = client.get(url, answers := answers | {"encoding": "cp1251"})
    assert "52.5 kg × 8" in page.text
    assert "not imported: Column 5" in page.text
    client.post(url, answers | {"unit": "kg"})
    assert athlete.workouts.get().entries.get().logged_as == "Тяга"
    assert "has been imported" in client.get(url, follow=True).text


def test_weigh_ins_are_taken_and_replace_none(client, athlete):
    record_body_weight(athlete, date(2024, 3, 14), 70, "kg")
    client.post(preview_of(client, STRONGLIFTS_2018.encode()))
    assert list(map(str, athlete.body_weights.all())) == ["80 kg", "180 lb", "70 kg"]


def test_the_csv_leaves_out_the_sample(client):
    client.post("/sample/add/")
    assert len(client.get("/export/").text.splitlines()) == 1


def test_assistance_written_as_a_negative_weight_can_be_repeated(client, athlete):
    client.post(preview_of(client, b"Date,Exercise,kg,Reps\n2024-03-14,Pull Up,-35,6\n"))
    client.post(f"/workouts/{athlete.workouts.get().pk}/repeat/")
    [entry] = client.get(f"/logger/{athlete.workouts.first().uuid}/").json()["entries"]
    figures = entry["targets"][0]["figures"]
    client.post(entry["links"]["save"], figures | {"id": uuid4()})
    assert (
        athlete.workouts.first().entries.get().sets.get().weight == Decimal(figures["weight"]) < 0
    )


def test_an_archive_goes_to_its_own_preview(client, athlete):
    record_body_weight(other := AthleteFactory(), date(2024, 3, 14), 70, "kg")
    archive = export_account(other)
    assert 'role="alert"' in client.get(upload(client, archive[:-20]).url).text
    url = upload(client, archive).url
    assert url == reverse("archive-preview", args=[Upload.objects.get().pk])
    assert not athlete.body_weights.filter(weight=70).exists()
    client.post(url)
    assert athlete.body_weights.get(weight=70).date == date(2024, 3, 14)
