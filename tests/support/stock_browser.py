"""What a test does in a browser as Debian ships it. Playwright needs builds of its own."""

import time
from contextlib import suppress

PATIENCE = 15  # seconds
ALL_SENT = """() => Object.entries(localStorage).every(
    ([key, value]) => !key.startsWith("change:") || JSON.parse(value).state === "saved")"""
# The visible controls whose accessible name matches. A field's name may be its label's text.
NAMED = """
    const nameOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    const scope = document.querySelector("dialog:modal") ?? document;
    return [...scope.querySelectorAll("a, button, input, summary")].filter(
        (control) => control.checkVisibility() && RegExp(arguments[0]).test(nameOf(control).trim())
    );
"""
# A test taps faster than any thumb, so the page must not take two taps for a double tap.
READY_TO_TAP = """
    arguments[0].scrollIntoView({block: "center", behavior: "instant"});
    sessionStorage.removeItem("tap");
"""


class StockBrowser:
    """Finds a control by a pattern for its accessible name, and waits for it to appear.

    A subclass has `visit`, `run`, and the `passing_errors` of its driver while a page changes.
    """

    def reload(self):
        """A driver's own may be a forced reload, which skips the service worker."""
        self.evaluate("() => { window.isOld = true; location.reload(); }")
        self.wait_for_function("() => !window.isOld")

    def controls(self, name):
        return self.run(NAMED, name)

    def find(self, name, index=0):
        return self._wait(lambda: self.controls(name)[index], name)

    def press(self, name, index=0):
        control = self.find(name, index)
        self.run(READY_TO_TAP, control)
        control.click()

    def fill(self, name, text, index=0):
        field = self.find(name, index)
        field.clear()
        field.send_keys(text)

    def expect_controls(self, name, number):
        self._wait(lambda: len(self.controls(name)) == number, f"{number} of {name}")

    def expect_text(self, text):
        self._wait(lambda: text in self.evaluate("() => document.body.innerText"), text)

    def wait_for_function(self, function):
        self._wait(lambda: self.evaluate(f"() => Boolean(({function})())"), function)

    def evaluate(self, function):
        return self.run(f"return ({function})()")

    def _wait(self, condition, awaited):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(IndexError, *self.passing_errors):
                if result := condition():
                    return result
            time.sleep(0.05)
        raise AssertionError(f"Waited in vain for {awaited}")
