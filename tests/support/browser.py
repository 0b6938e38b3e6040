import csv
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.factories import PASSWORD
from tests.support.installation import prepared_installation


def log_in(page, url, name):
    page.goto(f"{url}/login/")
    return send_login(page, url, name)


def send_login(page, url, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{url}/")
    return page


PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


LAST_TIME = [
    ("Barbell Bench Press", "60", "8"),
    ("Barbell Bench Press", "100", "5"),
    ("Barbell Bench Press", "100", "4"),
    ("Dumbbell Curl", "12.5", "10"),
    ("Dumbbell Curl", "12.5", "9"),
]
# In one process, because starting two commands for each lifter would take longer than the tests.
ADD_LIFTERS = """
from django.core.management import call_command
from django.contrib.auth.hashers import make_password
from training.athletes.models import Athlete
from training.equipment.gyms import create_gym
password = make_password("{password}")
for number in range({count}):
    create_gym(Athlete.objects.create(username=f"lifter{{number}}", password=password), "full-gym")
    call_command("import_log", "sheet.csv", "--user", f"lifter{{number}}")
"""
# Wait for it on the login page: a worker that starts while a page is loading never controls it.
WORKER_IS_READY = "() => !navigator.serviceWorker || navigator.serviceWorker.controller"
READY_FOR_OFFLINE = """() => Object.keys(localStorage).some((key) => key.startsWith("kit:"))
    && (!navigator.serviceWorker || navigator.serviceWorker.controller)"""


def open_gym(folder, lifters):
    """A server with that many accounts, which all did LAST_TIME yesterday."""
    gym = prepared_installation(folder, FRESHSET_HOSTS="gym.test", FRESHSET_BACKUPS="0")
    yesterday = datetime.now(UTC).date() - timedelta(1)
    rows = "".join(f"{yesterday},{','.join(row)}\n" for row in LAST_TIME)
    (folder / "sheet.csv").write_text(f"Date,Exercise,Weight (kg),Reps\n{rows}")
    gym.run(
        "shell", "--no-imports", "--command", ADD_LIFTERS.format(count=lifters, password=PASSWORD)
    )
    gym.unused_names = (f"lifter{number}" for number in range(lifters))
    return gym.start("--workers", "1")


class Lifter:
    """Is logged in on a phone that has all it needs to work offline."""

    def __init__(self, gym, page, url=None):
        self.gym, self.page, self.name = gym, page, next(gym.unused_names)
        url = url or gym.url
        page.goto(f"{url}/login/")
        page.wait_for_function(WORKER_IS_READY)
        send_login(page, url, self.name)
        page.wait_for_function(READY_FOR_OFFLINE)

    def button(self, name, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact)

    def repeat(self):
        self.button("Repeat last workout").tap()
        expect(self.page.locator(".entry[data-id] form.set[data-name]")).not_to_have_count(0)
        return self

    def row(self, index):
        return self.page.locator("form.set").nth(index)

    def tap(self, times=1):
        """Logs the next sets as they stand, and returns their weights and reps."""
        logged = []
        for _ in range(times):
            button = self.button(re.compile("^Log set")).first
            fields = "({form}) => [form.weight.value, form.reps.value]"
            logged.append(tuple(button.evaluate(fields)))
            button.tap()
        return logged

    def add(self, query, name):
        self.page.get_by_role("link", name="Add exercise").tap()
        self.page.get_by_label("Search exercises").fill(query)
        self.page.get_by_role("dialog").get_by_text(name, exact=True).tap()

    def expect_rows(self, state, number):
        expect(self.button(re.compile(f" {state}$"))).to_have_count(number)

    def export(self):
        rows = csv.DictReader(self.gym.run("export_log", "--user", self.name).stdout.splitlines())
        return list(rows)[len(LAST_TIME) :]

    def stored(self):
        return [(row["weight"], row["reps"]) for row in self.export()]
