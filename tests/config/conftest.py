import pytest

from tests.config.data import used_installation


@pytest.fixture
def used(tmp_path):
    installation = used_installation(tmp_path)
    yield installation
    installation.kill()
