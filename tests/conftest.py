from hypothesis import settings

from mazework.judge.isolations import ISOLATIONS

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Each command takes two seconds to prepare wasm, so here it is used only where a test names it.
ISOLATIONS["wasm"] = ISOLATIONS.pop("wasm")
