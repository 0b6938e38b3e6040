import pytest
from django.test import Client

from training.athletes.tokens import add_token


@pytest.fixture
def bearer(db):
    def bearer(athlete, is_read_only=False):
        secret = add_token(athlete, "Script", is_read_only)
        return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"})

    return bearer


@pytest.fixture
def api(bearer, athlete):
    return bearer(athlete)
