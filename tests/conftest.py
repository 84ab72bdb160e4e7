import pytest
from hypothesis import HealthCheck, Phase, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    phases=[Phase.explicit, Phase.generate],  # Shrinking through the CLI takes minutes.
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.helpers", "tests.paper")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAPERGEN_PAPER", "a4")
    monkeypatch.setenv("PAPERGEN_LANGUAGE", "en")
    for name in ("NO_COLOR", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
