import pytest
from hypothesis import settings

from mazework.judge.isolations import ISOLATIONS
from mazework.publish import languages

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Each command takes two seconds to prepare wasm, so here it is used only where a test names it.
ISOLATIONS["wasm"] = ISOLATIONS.pop("wasm")


@pytest.fixture
def english_only(monkeypatch, tmp_path_factory):
    """For a test that writes sites, since each further language takes as long again."""
    monkeypatch.setattr(languages, "LOCALES", tmp_path_factory.mktemp("locales"))
