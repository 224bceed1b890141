import pytest
from hypothesis import settings

from tests.support.host import build

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The real build."""
    return build(tmp_path_factory.mktemp("dist"))
