import pytest

from support.browser import PATIENCE_SECONDS, Player, Student, bundled_site, chromium, serving
from support.profiles import USUAL, WarmProfile


@pytest.fixture(scope="session")
def browser():
    # Most tests are over before optimised WebAssembly would repay the time to compile it.
    # Pages that share a process share the WebAssembly that it has compiled.
    with chromium("--js-flags=--liftoff-only", "--process-per-site") as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with serving(bundled_site()) as address:
        yield address


@pytest.fixture(scope="session")
def warm_profile(browser, site):
    return WarmProfile(browser, site)


@pytest.fixture
def player(warm_profile, site):
    """A player with nothing saved, whose Python starts warm. An uncaught error fails the test."""
    yield Player(warm_profile.context.new_page(), site)
    errors = warm_profile.clear()
    assert not errors


@pytest.fixture
def student(player):
    return Student(player.page, player.site)


@pytest.fixture
def new_player(browser, site):
    """Makes players who have never visited, each in a profile of its own."""
    contexts, errors = [], []

    def new_player(**options):
        context = browser.new_context(**USUAL | options)
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return Player(context.new_page(), site)

    yield new_player
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def newcomer(new_player):
    """For a test of starting, or one that changes a whole profile's clock or routes."""
    return new_player()
