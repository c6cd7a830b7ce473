"""The served and the pocket app in WebKitGTK, the nearest thing here to an iPhone's browser."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import JavascriptException, StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait
from typer.testing import CliRunner

from lifitutor._cli import app
from tests.browser.conftest import program
from tests.browser.hosting import StaticHost

FIRST_START = 180  # seconds
ALL = """return [...document.querySelectorAll("*")].flatMap(function within(node) {
  return [node, ...[...(node.shadowRoot?.querySelectorAll("*") ?? [])].flatMap(within)];
}).filter((node) => node.matches(arguments[0]) && node.textContent.includes(arguments[1]));"""
DISPUTE = "?lang=en&page=ask&q=he+plays+Quake,+can+I+save+my+Ogre+with+Shield"


class Phone:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, seconds=30):
        passing = (JavascriptException, StaleElementReferenceException)
        return WebDriverWait(self.driver, seconds, 0.1, passing).until(lambda _: condition())

    def find(self, selector, text="", seconds=30):
        """Also in shadow roots, where Panel and the app both draw."""
        return self.until(lambda: self.driver.execute_script(ALL, selector, text), seconds)

    def open(self, url, ready="main"):
        self.driver.get(url)
        self.find(ready, seconds=FIRST_START)

    def tap(self, selector, text=""):
        self.find(selector, text)[0].click()


@pytest.fixture(scope="module")
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def phone(display, tmp_path):
    folders = {f"XDG_{each}_HOME": str(tmp_path / each) for each in ("CACHE", "CONFIG", "DATA")}
    settings = os.environ | folders | {"DISPLAY": display}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=settings)
    with webdriver.WebKitGTK(service=service) as driver:
        driver.set_window_size(375, 740)
        yield Phone(driver)


def learn_and_judge(phone, url, ready):
    phone.open(f"{url}?lang=en&page=predict&rule=14", ready)
    squares = [each.rect for each in phone.find(".square")]
    assert len({(each["x"], each["y"]) for each in squares}) == len(squares) > 20
    assert all(16 < each["width"] < 2 * each["height"] < 200 for each in squares)
    phone.tap(".question-choice")
    phone.find(".question-outcome")
    phone.until(lambda: phone.driver.execute_script("return localStorage['lifitutor.progress']"))
    phone.open(url + DISPUTE, ready)
    phone.find(".quick-answer h2", "Ogre survives.")


def test_the_served_app_teaches_and_judges(phone, server):
    learn_and_judge(phone, server.url, "main")


def test_the_pocket_app_does_with_its_host_stopped(phone, tmp_path):
    assert CliRunner().invoke(app, ["export", str(tmp_path / "www/tutor"), "--app"]).exit_code == 0
    with StaticHost(tmp_path / "www") as host:
        url = f"{host.url}tutor/"
        phone.open(url, "html[data-ready]")
        phone.until(
            lambda: phone.driver.execute_script("return !!navigator.serviceWorker.controller")
        )
    learn_and_judge(phone, url, "html[data-ready]")
