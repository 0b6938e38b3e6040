"""The lifter of one run, with their browser, clock and dice, and the record of what they did."""

from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property

from django.db import transaction

from tests.sequences.browser import Browser
from tests.support.factories import AthleteFactory

ACTIONS, RULES = [], []

BENCH, ROW, SQUAT = "barbell-bench-press", "barbell-row", "back-squat"
# Few, so that they meet: a lift comes twice in a routine, or an admin edits one that is in use.
LIFTS = [BENCH, BENCH, ROW, SQUAT, "dumbbell-curl", "barbell-curl", "leg-extension", "pull-up"]
ODD_LIFTS = ["running", "cycling", "plank", "farmers-walk", "assisted-pull-up", "jumping-jack"]
SET_LINES = [
    *("3x5", "3x8-12", "4 sets", "5x3+", "2xAMRAP", "3x45s", "1x1000", "50x1", "3x5 @0kg"),
    *("1x3 @8, 3x5 @90%", "2x5 @135lb w, 3x5 @100kg", "1x5 @0.001%", "1x1 @150%", "1x1 @5000kg"),
    *("2x30-60s @20kg, 1x10", "3x5 @0.0004%", "48xAMRAP @100kg w, 1x5", "banana", ""),
]


def action(function):
    """Adds something that a lifter does. It takes the lifter, and makes whatever it needs."""
    ACTIONS.append(function)
    return function


def after_each_step(function):
    """Adds a rule. It takes a `Screens`, and counts what it has really checked with `saw`."""
    RULES.append(function)
    return function


class Lifter:
    def __init__(self, clock, random, seen):
        self.clock, self.random, self.seen = clock, random, seen
        self.steps = []
        self.athlete = AthleteFactory(username="ada")
        self.browser = Browser(self.athlete, self.note)
        self.own_exercises = []  # their names, also of those that were deleted since
        self.left_open = []  # what a tab or a phone may do later, each a function

    def note(self, text):
        self.steps.append(f"    {text}")

    def saw(self, state):
        self.seen[state] += 1

    def open(self, url):
        return self.browser.open(url)

    def wait(self, **span):
        self.clock.shift(timedelta(**span))

    def choose(self, options):
        return self.random.choice(list(options))

    def maybe(self, chance=0.5):
        return self.random.random() < chance

    def pick_exercise(self, picker, slug=None):
        """One that was merged or hidden is not offered, and the lifter then takes what is."""
        wanted = slug or self.choose([*LIFTS, *ODD_LIFTS, *self.own_exercises * 2])
        results = picker.search(wanted.replace("-", " "))
        if not (offered := results.buttons(name="exercise")):
            return self.pick_exercise(picker, self.choose(ODD_LIFTS))
        return results.press(next((b for b in offered if b.get("value") == wanted), offered[0]))

    @cached_property
    def admin(self):
        admin = AthleteFactory(username="root", is_staff=True, is_superuser=True)
        return Browser(admin, lambda text: self.note(f"admin {text}"))

    @cached_property
    def token(self):
        page = self.open("/tokens/").press("Make a token", {"name": "Script"})
        return page.html.first(id="secret").get("value")

    @contextmanager
    def trying_out(self):
        """What is done within leaves no trace, unless it fails."""
        steps = len(self.steps)
        with transaction.atomic():
            yield
            transaction.set_rollback(True)
        del self.steps[steps:]
