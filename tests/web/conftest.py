import os
import shutil

import pytest

from tests.web.serving import Server

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    running.kill()


@pytest.fixture
def start(tmp_path):
    """Starts servers that share one data folder."""
    started = []
    yield lambda: started.append(Server(tmp_path)) or started[-1]
    for each in started:
        each.kill()


@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("DEDUCE_BROWSER", ""), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("No Chromium on PATH or in DEDUCE_BROWSER, so the browser tests are skipped.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def page(browser, server):
    """It must meet no script error, and ask nothing of any other address."""
    context = browser.new_context(viewport={"width": 1400, "height": 850})
    context.set_default_timeout(60_000)
    opened, faults = context.new_page(), []
    opened.on("pageerror", lambda error: faults.append(str(error)))
    opened.on("request", lambda ask: ask.url.startswith((server.url, "blob:")) or faults.append(ask.url))
    opened.goto(server.url)
    yield opened
    context.close()
    assert not faults
