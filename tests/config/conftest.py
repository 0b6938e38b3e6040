import pytest

from tests.support.databases import used_installation


@pytest.fixture
def used(tmp_path):
    installation = used_installation(tmp_path)
    yield installation
    installation.kill()
