import pytest
from django.contrib.messages import get_messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.support.factories import AthleteFactory
from tests.support.files import HEVY, STRONG, strong
from tests.support.html import squeezed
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
