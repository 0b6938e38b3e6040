"""From the switch to the notification, with a stand-in for the push service, and the wake lock."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import Lifter, open_gym
from tests.support.push_service import PushService

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

# The browser itself then contacts no push service.
SUBSCRIBE = """if (window.PushManager) {
  const { endpoint, ...keys } = SUBSCRIPTION;
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.serverKey = applicationServerKey;
    return { toJSON: () => ({ endpoint, keys }) };
  };
}"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
END_REST_IN = """(seconds) => {
  const key = `rest:${document.body.dataset.athlete}`;
  const rest = { ...JSON.parse(localStorage[key]), deadline: Date.now() + seconds * 1000 };
  localStorage[key] = JSON.stringify(rest);
}"""
NOTIFICATIONS = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body, data }) => [title, body, data])"""
# Runs in the service worker. Only a real tap may focus or open a window, so both are recorded.
TAP_THE_ALERT = """async () => {
  const [notification] = await registration.getNotifications();
  return new Promise((resolve) => {
    WindowClient.prototype.focus = function () { resolve(`focus ${new URL(this.url).pathname}`) };
    clients.openWindow = (page) => resolve(`open ${page}`);
    const event = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(event, { waitUntil() {} }));
  });
}"""
DUE_AT = """
from training.rest_alerts.models import Subscription
print(Subscription.objects.get(athlete__username="{name}").due_at)
"""
WAKE_LOCK_ONLY_IN_A_TAP = """
window.locks = [];
WakeLock.prototype.request = async () => {
  if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
  locks.push(Object.assign(new EventTarget(), { release() {} }));
  return locks.at(-1);
};"""


@pytest.fixture(scope="module")
def gym(tmp_path_factory):
    gym = open_gym(tmp_path_factory.mktemp("gym"), lifters=10)
    gym.kill()
    yield gym.start("--workers", "2")
    gym.kill()
    assert "Traceback" not in gym.output


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def lifter(gym, new_phone, service):
    page = new_phone(permissions=["notifications"])
    page.add_init_script(SUBSCRIBE.replace("SUBSCRIPTION", json.dumps(service.subscription)))
    yield Lifter(gym, page)
    page.context.clear_cookies()  # or closing it in a rest sets an alert that outlives the stand-in


def switch_on(lifter):
    """Returns the key with which the browser subscribed."""
    lifter.page.goto(f"{lifter.gym.url}/settings/")
    expect(lifter.page.get_by_role("switch")).not_to_be_checked()
    lifter.page.get_by_role("switch").tap()
    expect(lifter.button("Test")).to_be_visible()
    return lifter.page.evaluate("serverKey")


def start_resting(lifter):
    lifter.page.goto(lifter.gym.url)
    with lifter.page.expect_response("**/rest-alert/report/"):
        lifter.repeat().tap()
    lifter.expect_rows("done", 1)


def set_hidden(page, is_hidden):
    """Waits for the report that sets or cancels the alert, and returns the time that it names."""

    def is_awaited(response):
        is_report = response.url.endswith("/rest-alert/report/")
        return is_report and bool(response.request.post_data_json.get("due_at")) == is_hidden

    with page.expect_response(is_awaited) as report:
        page.evaluate(SET_HIDDEN, is_hidden)
    return report.value.request.post_data_json.get("due_at")


def deliver(page, origin, message):
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    while not registrations:
        page.wait_for_timeout(50)
    to = {"origin": origin, "registrationId": registrations[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})


def test_a_locked_phone_with_a_wrong_clock_is_told_its_next_set(gym, lifter, service):
    page = lifter.page
    page.clock.set_system_time(datetime.now(UTC) - timedelta(minutes=20))
    key = switch_on(lifter)
    start_resting(lifter)
    weight, reps = page.locator(".set.next").evaluate("(row) => [row.weight.value, row.reps.value]")
    page.evaluate(END_REST_IN, 2)
    set_hidden(page, True)
    deliver(page, gym.url, service.receive(key).message)
    for _ in range(100):
        page.wait_for_timeout(100)
        if shown := page.evaluate(NOTIFICATIONS):
            break
    text = f"Next: Barbell Bench Press, {weight} kg × {reps}"
    workout = page.url.removeprefix(gym.url)
    assert shown == [["Rest is over", text, workout]]
    assert page.context.service_workers[0].evaluate(TAP_THE_ALERT) == f"focus {workout}"
    assert service.posts.empty()


def test_showing_cancels_the_alert_and_15_seconds_move_it(lifter):
    page = lifter.page
    switch_on(lifter)
    start_resting(lifter)
    first = datetime.fromisoformat(set_hidden(page, True))
    set_hidden(page, False)
    lifter.button("15 seconds more").tap()
    second = datetime.fromisoformat(set_hidden(page, True))
    assert (second - first).total_seconds() == pytest.approx(15, abs=2)

    with page.expect_response(lambda response: "due_at=&" in (response.request.post_data or "")):
        page.reload()
    lifter.button("Skip", exact=True).tap()
    page.evaluate(SET_HIDDEN, True)
    waiting = lifter.gym.run("shell", "--no-imports", "--command", DUE_AT.format(name=lifter.name))
    assert waiting.stdout.strip() == "None"


def test_an_alert_outlives_a_restart_and_two_workers_send_it_once(gym, lifter, service):
    key = switch_on(lifter)
    start_resting(lifter)
    lifter.page.evaluate(END_REST_IN, 10)
    set_hidden(lifter.page, True)
    gym.kill()
    gym.start("--workers", "2")
    assert service.receive(key).message["text"].startswith("Next: ")
    lifter.page.wait_for_timeout(2000)
    assert service.posts.empty()


def test_the_test_button_sends_an_alert_and_the_switch_is_remembered(lifter, service):
    key = switch_on(lifter)
    lifter.page.reload()
    lifter.button("Test").tap()
    expect(lifter.page.get_by_text("Lock the phone now")).to_be_visible()
    assert service.receive(key).message == {"text": "This is a test.", "page": "/settings/"}
    with lifter.page.expect_response("**/rest-alert/off/"):
        lifter.page.get_by_role("switch").tap()
    expect(lifter.button("Test")).to_be_hidden()


def test_nothing_is_asked_while_the_switch_is_off(lifter):
    urls = []
    lifter.page.on("request", lambda request: urls.append(request.url))
    lifter.repeat().tap(2)
    lifter.page.evaluate(SET_HIDDEN, True)
    lifter.expect_rows("done", 2)
    assert [url for url in urls if "/rest-alert/" in url] == []


@pytest.mark.parametrize(
    ("host", "script", "missing"),
    [
        ("gym.test", "", "needs HTTPS"),
        ("127.0.0.1", "delete window.PushManager; navigator.standalone = false", "Home Screen"),
        ("127.0.0.1", "window.Notification = { permission: 'denied' }", "are blocked"),
    ],
)
def test_the_switch_says_what_is_missing(gym, new_phone, host, script, missing):
    page, url = new_phone(), f"http://{host}:{gym.port}"
    page.add_init_script(script or ";")
    Lifter(gym, page, url)
    page.goto(f"{url}/settings/")
    expect(page.locator("#rest-alert [role=status]")).to_contain_text(missing)
    expect(page.get_by_role("switch")).to_be_disabled()


def test_a_refused_or_released_wake_lock_is_asked_for_in_the_next_tap(lifter):
    page = lifter.repeat().page
    page.add_init_script(WAKE_LOCK_ONLY_IN_A_TAP)
    page.reload()
    assert page.evaluate("locks.length") == 0
    page.get_by_role("heading", level=1).tap()
    lifter.tap()
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].dispatchEvent(new Event('release'))")
    page.get_by_role("heading", level=1).tap()
    assert page.evaluate("locks.length") == 2
