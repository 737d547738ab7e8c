import pytest

from support.browser import Player, bundled_site, chromium, serving


@pytest.fixture(scope="session")
def browser():
    # Most tests are over before optimised WebAssembly would repay the time to compile it.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture(scope="session")
def site():
    with serving(bundled_site()) as address:
        yield address


@pytest.fixture
def new_player(browser, site):
    """Makes players with nothing saved. Any uncaught error in their pages fails the test."""
    contexts, errors = [], []

    def new_player(**options):
        context = browser.new_context(
            **{"reduced_motion": "reduce", "service_workers": "block", **options}
        )
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return Player(context.new_page(), site)

    yield new_player
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def player(new_player):
    return new_player()
