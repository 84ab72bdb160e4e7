"""What every test starts with: an empty folder, A4 paper, English and seeded properties."""

import gc

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.helpers", "tests.paper")
gc.set_threshold(100_000)  # As in the command itself, which makes few cycles.


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """Run the test in a folder of its own, with nothing left to the machine's settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAPERGEN_PAPER", "a4")
    monkeypatch.setenv("PAPERGEN_LANGUAGE", "en")
    for name in ("NO_COLOR", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
