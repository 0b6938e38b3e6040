"""Unit tests of queue.js, in a browser since the project has no Node."""

import pytest

from tests.support.installation import ROOT

pytestmark = pytest.mark.slow

SETUP = """
    const { Queue } = await import("/queue.js");
    localStorage.clear();
    let now = 1000;
    const queue = new Queue(localStorage, "ada", () => now);
    const add = (name, id = name) => queue.add({ type: "log-set", label: name, fields: { id } });
    const states = () => queue.all().map((change) => `${change.label} ${change.state}`);
"""


@pytest.fixture(scope="module")
def run(browser):
    page = browser.new_page()
    page.route("**/", lambda route: route.fulfill(content_type="text/html", body=""))
    source = ROOT / "static/log/workouts/queue.js"
    page.route("**/queue.js", lambda route: route.fulfill(path=source))
    page.goto("http://gym.test/")
    yield lambda script: page.evaluate(f"async () => {{ {SETUP} {script} }}")
    page.close()


def test_the_order_holds_across_tabs_and_a_clock_set_back(run):
    script = """
        add("a");
        now = 0;
        new Queue(localStorage, "ada", () => now).add({ label: "b", fields: {} });
        new Queue(localStorage, "bob").add({ label: "other", fields: {} });
        add("c");
        return states();
    """
    assert run(script) == ["a waiting", "b waiting", "c waiting"]


def test_the_third_fault_sets_a_change_aside_and_a_retry_keeps_its_place(run):
    script = """
        const [a, b] = [add("a"), add("b")];
        const seen = [1, 2, 3].map(() => (queue.strike(a.id, "500"), queue.get(a.id).state));
        queue.refused(b.id, "gone");
        queue.retry();
        return [seen, states()];
    """
    assert run(script) == [["waiting", "waiting", "failed"], ["a waiting", "b waiting"]]


def test_a_correction_that_is_saved_clears_only_its_own_refusal(run):
    script = """
        for (const name of ["a", "b"]) queue.refused(add(name).id, "Enter a number.");
        queue.saved(add("mended", "a").id, {});
        return states();
    """
    assert run(script) == ["b refused", "mended saved"]


def test_only_saved_changes_grow_old(run):
    script = """
        queue.saved(add("a").id, {});
        queue.refused(add("b").id, "");
        add("c");
        now += 1e10;
        queue.discardOld();
        return states();
    """
    assert run(script) == ["b refused", "c waiting"]


def test_an_answer_to_a_discarded_change_does_not_bring_it_back(run):
    script = """
        const { id } = add("a");
        queue.discard(id);
        queue.saved(id, {});
        return states();
    """
    assert run(script) == []


def test_released_sets_are_adopted_in_the_order_they_were_tapped(run):
    script = """
        const sets = [["b", 2, "refused"], ["a", 1, "waiting"], ["c", 0, "saved"]];
        for (const [name, tappedAt, state] of sets) {
            localStorage[`set:ada:${name}`] = JSON.stringify({ name, tappedAt, state, fields: {} });
        }
        queue.adoptReleasedSets("ada");
        return [states(), localStorage.length];
    """
    assert run(script) == [["a waiting", "b waiting"], 2]


def test_a_change_comes_after_the_times_of_those_made_before_it(run):
    script = """
        const [a, b, c] = [add("a"), add("b"), add("c")];
        queue.saved(a.id, { at: 50 });
        queue.saved(c.id, { at: 70 });
        const next = add("d");
        return [a, b, next, { ...next, firstPlace: b.place }].map((each) => queue.timeBefore(each));
    """
    assert run(script) == [0, 50, 70, 50]
