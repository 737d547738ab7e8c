import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.browser import bundled_site, link_to, serving
from support.levels import CAT
from support.programs import GOOD_CAT
from support.snapshots import DAMAGE, RESTORED, SAVED

PASTE = """const data = new DataTransfer();
data.items.add(new File([arguments[0]], "solver.py"));
const input = document.querySelector("input[type=file]");
input.files = data.files;
input.dispatchEvent(new Event("change"));"""


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(os.environ["MAZEWORK_GECKODRIVER"])
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture
def webkit(monkeypatch):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", ":" + screen.stdout.readline().strip())
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_game_is_won_and_a_program_is_run_on_a_first_visit_and_a_return(name, request):
    driver = request.getfixturevalue(name)

    def once(selector):
        return WebDriverWait(driver, 120).until(
            lambda _: driver.find_element("css selector", selector)
        )

    def value_of(script):
        return WebDriverWait(driver, 120).until(lambda _: driver.execute_script(f"return {script}"))

    def visit(maze):
        """Whether the engine and the sandbox started from snapshots."""
        driver.get("about:blank")
        driver.get(site + "index.html" + link_to(maze))
        once("[data-status=playing]").send_keys(Keys.RIGHT, Keys.RIGHT, Keys.SPACE, Keys.UP)
        assert once("[data-status=won]").get_attribute("data-steps") == "4"
        driver.execute_script("arguments[0].click()", once("a[aria-label=Code]"))
        if "BACK" not in once(".cm-content").text:
            driver.execute_script(PASTE, GOOD_CAT)
        WebDriverWait(driver, 30).until(lambda _: "BACK" in once(".cm-content").text)
        once(".program .primary").click()
        assert once("[data-verdict]").get_attribute("data-verdict") == "won"
        return value_of(f"({RESTORED})()")

    with serving(bundled_site()) as site:
        assert visit(CAT) == [False, False]
        value_of(SAVED)
        assert visit(f"title: Again\n{CAT}") == [True, True]
        driver.execute_async_script(f"({DAMAGE})('a changed word').then(arguments[0])")
        assert visit(f"title: Damaged\n{CAT}") == [False, False]
