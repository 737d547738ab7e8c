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
def test_a_game_is_won_and_a_program_is_run(name, request):
    driver = request.getfixturevalue(name)

    def once(selector):
        return WebDriverWait(driver, 120).until(
            lambda _: driver.find_element("css selector", selector)
        )

    with serving(bundled_site()) as site:
        driver.get(site + "index.html" + link_to(CAT))
        once("[data-status=playing]").send_keys(Keys.RIGHT, Keys.RIGHT, Keys.SPACE, Keys.UP)
        assert once("[data-status=won]").get_attribute("data-steps") == "4"
        once("a[aria-label=Code]").click()
        once(".cm-content")
        driver.execute_script(PASTE, GOOD_CAT)
        WebDriverWait(driver, 30).until(lambda _: "BACK" in once(".cm-content").text)
        once(".program .primary").click()
        assert once("[data-verdict]").get_attribute("data-verdict") == "won"
