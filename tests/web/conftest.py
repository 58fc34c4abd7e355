import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest


# Playwright holds the thread's event loop while it runs, so it must not outlive a module.
@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    playwright.expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A fresh tab. The test fails if a script throws, breaks the content policy or reaches out."""
    faults = []
    with browser.new_context(viewport={"width": 1360, "height": 900}, locale="en-GB") as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        local = ("file:", "data:", "blob:", "http://127.0.0.1:")
        page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        yield page
    assert faults == []


@pytest.fixture
def press(page):
    return lambda name: page.get_by_role("button", name=name, exact=True).click()


@pytest.fixture
def download(page, press, tmp_path):
    def download(button):
        with page.expect_download() as started:
            press(button)
        path = tmp_path / started.value.suggested_filename
        started.value.save_as(path)
        return path

    return download


@pytest.fixture
def assert_accessible(page):
    """Fails on what axe finds serious or critical, and if the page is wider than its window."""
    axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="needs the dev extra").Axe()

    def check():
        found = axe.run(page).response["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert [(one["id"], node["html"]) for one in serious for node in one["nodes"]] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check


@pytest.fixture
def another_site(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
