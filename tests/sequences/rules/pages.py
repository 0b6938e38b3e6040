"""Whatever a write has accepted, every page can show and the exports can carry."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from tests.sequences.browser import Browser
from tests.sequences.lifter import LIFTS, ODD_LIFTS, after_each_step
from tests.sequences.markup import parse
from tests.support.factories import AthleteFactory
from tests.support.routes import routes
from training.log.models import RoutineItem, Set

MAIN_PAGES = ["/", "/plan/", "/week/", "/routines/", "/log/"]
ALWAYS = [*MAIN_PAGES, "/progress/", "/offline/kit/", "/export/", "/api/plan?whole=true"]
API = ["/api/recovery", "/api/recommendations", "/api/workouts"]
# A route may want another method, a parameter, an admin or a running programme.
NO_FAULT = (200, 400, 403, 404, 405)
TRIED_IN_A_STEP = 3  # of the other routes, and of the links


def other_routes():
    fixed = (f"/{route}" for route in routes() if "<" not in route and "admin/" not in route)
    targets = (f"/api/targets?exercise={slug}" for slug in dict.fromkeys(LIFTS + ODD_LIFTS))
    return [url for url in (*fixed, *targets) if url not in (*ALWAYS, *API)]


def linked_pages(screens):
    return list(dict.fromkeys(link for url in MAIN_PAGES for link in screens.open(url).links()))


@after_each_step
def pages_open(screens):
    """All of them would take seconds, so the lesser ones are sampled."""
    lifter = screens.lifter
    for url in ALWAYS:
        screens.open(url)
    for url in (*API, *lifter.random.sample(other_routes(), TRIED_IN_A_STEP)):
        lifter.browser.open(url, NO_FAULT)
    for url in lifter.random.sample(linked_pages(screens), TRIED_IN_A_STEP):
        screens.open(url)


@after_each_step
def archive_is_read_back(screens):
    lifter = screens.lifter
    with lifter.trying_out():
        archive = lifter.open("/archive/").press("Download my account").response.content
        other = AthleteFactory(username="grace")
        client = Browser(other, lifter.note).client
        client.handler.enforce_csrf_checks = False
        # The preview is the same import over again, so only `there_and_back` opens it.
        upload = client.post("/archive/", {"file": SimpleUploadedFile("archive", archive)})
        answer = client.post(upload.url) if upload.status_code == 302 else upload
        assert answer.status_code == 302, parse(answer.text).first("main").text
        assert _contents(other) == _contents(lifter.athlete), "The archive lost rows"


def _contents(athlete):
    sets = Set.objects.filter(entry__workout__athlete=athlete)
    items = RoutineItem.objects.filter(routine__athlete=athlete)
    return sets.count(), sorted(items.values_list("sets", "lines")), athlete.programmes.count()


@after_each_step
def no_row_points_nowhere(screens):
    """A run never commits, which is when the database would check this."""
    connection.check_constraints()
