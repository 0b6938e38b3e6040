import pytest
from django.contrib.messages import get_messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.exchange.files import HEVY, STRONG, strong
from tests.factories import AthleteFactory
from training.exchange.models import Upload
from training.log.models import Set


def upload(client, data):
    return client.post(reverse("import"), {"file": SimpleUploadedFile("log.csv", data)})


def test_an_import_replaces_the_sample_and_says_so(client, athlete):
    client.post(reverse("add-sample"))
    response = upload(client, HEVY.encode())
    assert response.url == reverse("dashboard")
    assert "sample history was removed" in str(list(get_messages(response.wsgi_request))[-1])
    assert athlete.workouts.count() == 2
    assert "Hevy · 2 workouts" in client.get(reverse("import")).text
    assert "Pull Up" in client.get(reverse("export")).text


def test_the_unit_is_asked_with_the_plates_as_a_hint(client):
    url = upload(client, STRONG.encode()).url
    assert client.get(url).context["form"]["unit"].value() == "lb"
    assert client.post(url, {"unit": "stone"}).status_code == 422
    assert client.post(url, {"unit": "kg"}).url == reverse("dashboard")
    assert {done.unit for done in Set.objects.all()} == {"kg"}
    assert not Upload.objects.exists()


def test_a_second_question_keeps_the_first_answer(client):
    url = upload(client, strong("3/4/2024 18:00;Squat;1;60;5", weight="Weight")).url
    assert 'name="dates" value="mdy"' in client.post(url, {"dates": "mdy"}).text


def test_another_athletes_upload_is_not_found(client):
    theirs = Upload.objects.create(athlete=AthleteFactory(), content=STRONG.encode())
    url = reverse("import-questions", args=[theirs.pk])
    assert client.post(url, {"unit": "kg"}).status_code == 404


@pytest.mark.parametrize("data", [b"", b"shopping list"])
def test_a_refused_file_shows_the_form_again(client, data):
    assert upload(client, data).status_code == 422
