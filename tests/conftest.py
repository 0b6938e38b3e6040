import pytest

from tests.support.factories import AthleteFactory
from tests.support.installation import Installation


@pytest.fixture
def athlete(db):
    return AthleteFactory(username="ada")


@pytest.fixture
def client(client, athlete):
    """Logged in as `athlete`."""
    client.force_login(athlete, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def installation(tmp_path):
    installation = Installation(tmp_path)
    yield installation
    installation.kill()
