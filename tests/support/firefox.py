"""A stock Firefox, driven through Marionette."""

from marionette_driver import errors
from marionette_driver.marionette import Marionette

from tests.support.installation import free_port
from tests.support.stock_browser import StockBrowser


class Firefox(StockBrowser):
    passing_errors = (errors.JavascriptException,)

    def __init__(self, program, folder):
        self.driver = Marionette(
            app="fxdesktop",
            bin=program,
            port=free_port(),
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
        )
        self.driver.start_session()

    def close(self):
        profile = self.driver.instance.profile
        self.driver.cleanup()
        profile.cleanup()

    def visit(self, url):
        self.driver.navigate(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)
