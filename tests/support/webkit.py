"""WebKitGTK, which has Safari's engine, driven by selenium on an X server of its own."""

import os
import subprocess
from contextlib import ExitStack, contextmanager

from selenium.common import JavascriptException, StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKService

from tests.support.stock_browser import StockBrowser

PROGRAMS = ("WebKitWebDriver", "Xvfb")


class WebKit(StockBrowser):
    passing_errors = (JavascriptException, StaleElementReferenceException)

    def __init__(self, driver):
        self.driver = driver

    def visit(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def type(self, keys):
        self.driver.switch_to.active_element.send_keys(keys)


@contextmanager
def open_webkit(folder):
    with ExitStack() as stack:
        # With -displayfd, the server picks a free display and prints its number once it is ready.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "600x1000x24", "-nolisten", "tcp"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        folders = {f"XDG_{kind}_HOME": str(folder / "webkit") for kind in ("CACHE", "DATA")}
        environment = os.environ | folders | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = WebKitGTKService(env=environment, log_output=str(folder / "webkit.log"))
        yield WebKit(stack.enter_context(WebKitGTK(service=service)))
