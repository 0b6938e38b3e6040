"""A stock Firefox, driven through Marionette, since Playwright needs a build of its own."""

from marionette_driver import Wait, errors
from marionette_driver.marionette import Marionette

from tests.support.installation import free_port

PATIENCE = 15  # seconds
# The visible controls whose accessible name matches. A field's name may be its label's text.
NAMED = """
    const nameOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    const scope = document.querySelector("dialog:modal") ?? document;
    return [...scope.querySelectorAll("a, button, input, summary")].filter(
        (control) => control.checkVisibility() && RegExp(arguments[0]).test(nameOf(control).trim())
    );
"""
CLEAR_OF_THE_DOCK = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"


class Firefox:
    """Finds a control by a pattern for its accessible name, and waits for it to appear."""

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

    def reload(self):
        """Marionette's own is a forced reload, which skips the service worker."""
        self._evaluate("() => { window.isOld = true; location.reload(); }")
        self.wait_for_function("() => !window.isOld")

    def controls(self, name):
        return self.driver.execute_script(NAMED, [name])

    def press(self, name, index=0):
        control = self._find(name, index)
        self.driver.execute_script(CLEAR_OF_THE_DOCK, [control])
        control.click()

    def fill(self, name, text, index=0):
        field = self._find(name, index)
        field.clear()
        field.send_keys(text)

    def expect_controls(self, name, number):
        self._wait(lambda: len(self.controls(name)) == number, f"{number} of {name}")

    def expect_text(self, text):
        self._wait(lambda: text in self._evaluate("() => document.body.innerText"), text)

    def wait_for_function(self, function):
        self._wait(lambda: self._evaluate(f"() => Boolean(({function})())"), function)

    def _evaluate(self, function):
        return self.driver.execute_script(f"return ({function})()", sandbox=None)

    def _find(self, name, index):
        return self._wait(lambda: self.controls(name)[index], name)

    def _wait(self, condition, awaited):
        not_yet = (IndexError, errors.JavascriptException)  # the latter as a page unloads
        wait = Wait(self.driver, PATIENCE, interval=0.05, ignored_exceptions=not_yet)
        return wait.until(lambda _: condition(), message=f"waiting for {awaited}")
