"""What an athlete asks of the server, in rounds that can be timed in turns."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.parse import urlencode
from uuid import uuid4

from benchmarks.history import DAYS
from benchmarks.phone import OpenWorkout, Phone, Reply
from benchmarks.rig import PASSWORD, run

ROUNDS, SLOW_ROUNDS, WARM_UP_ROUNDS = 60, 12, 3
CLIENTS, SETS_PER_CLIENT = 8, 50
PAGES = {
    "Progress": "/progress/",
    "An exercise's progress": "/exercises/barbell-bench-press/progress/",
    "The Log": "/log/",
    "The offline kit": "/offline/kit/",
}

ADD_CLUB = """
from training.equipment.gyms import create_gym
from training.exchange.sample.add_sample import add_sample
password = Athlete.objects.first().password
for number in range({size}):
    athlete = Athlete.objects.create(username=f"member{{number}}", password=password)
    create_gym(athlete, "full-gym")
    add_sample(athlete)
"""

Times = dict[str, float]  # in ms, by what was asked for


@contextmanager
def open_workout(phone: Phone, *slugs: str) -> Iterator[OpenWorkout]:
    workout = phone.start_workout(*slugs)
    yield workout
    phone.request(f"{workout.page}delete/", {})


@contextmanager
def open_entry(phone: Phone) -> Iterator[str]:
    with open_workout(phone, "barbell-bench-press") as workout:
        yield workout.entries[0]


def new_weight(number: int) -> str:
    """One of its own for each round, so that no cache has seen the result."""
    return str(40 + 1.25 * number)


def today_round(phone: Phone, number: int) -> Times:
    category = ("push", "pull", "legs", "core")[number % 4]
    times = {"/healthz": phone.request("/healthz").ms}
    times["Today"] = phone.request("/").ms
    htmx = {"HX_Request": "true", "HX_Target": "advice"}
    times["Category filter"] = phone.request(f"/?category={category}", None, **htmx).ms
    with open_entry(phone) as entry:
        phone.send_set(entry, weight=new_weight(number))
        times["Today after a set"] = phone.request("/").ms
    times["Today after an edit to the history"] = phone.request("/").ms
    return times


def pages_round(phone: Phone, pages: Mapping[str, str], number: int) -> Times:
    """Each page after a workout's second set, then after its Finish, and then again."""

    def timed(when: str) -> Times:
        return {f"{name}{when}": phone.request(url).ms for name, url in pages.items()}

    with open_workout(phone, "barbell-bench-press") as workout:
        phone.send_set(workout.entries[0], weight=new_weight(number))
        timed("")
        phone.send_set(workout.entries[0], weight=new_weight(number))
        after_a_set = timed(" after a set")
        phone.send_change("finish", id=workout.id)
        after_a_workout = timed(" after a workout")
        return timed("") | after_a_set | after_a_workout


class Logger:
    """The page of a push day that is half done. It makes the requests that screen.js makes."""

    def __init__(self, phone: Phone, workout: OpenWorkout) -> None:
        self.phone, self.workout, self.to_beat = phone, workout, ""
        for entry in workout.entries * 2:
            phone.send_set(entry, weight="40")

    def get(self, path: str) -> Reply:
        return self.phone.request(f"/logger/{self.workout.id}/{path}")

    def follow(self, reply: Reply) -> float:
        """The time of a change with all that follows it. An older server is asked twice more."""
        replies, records = [reply], reply.json().get("records")
        if not records:
            replies += [self.get(""), self.get(f"records/?{urlencode({'to_beat': self.to_beat})}")]
            records = replies[-1].json()
        self.to_beat = records.get("to_beat", "")
        return sum(each.ms for each in replies)

    def round(self, number: int) -> Times:
        """Two sets, of which only the second is the last of its queue."""
        entry, ids, weight = self.workout.entries[0], [uuid4().hex, uuid4().hex], new_weight(number)
        saving = self.phone.send_set(entry, id=ids[0], weight=weight).ms
        self.phone.send_change("delete-set", id=ids[0])  # or the workout would grow with the rounds
        asked = {"show": self.workout.id, "to_beat": self.to_beat}
        whole = self.follow(self.phone.send_set(entry, id=ids[1], weight=weight, **asked))
        self.phone.send_change("delete-set", id=ids[1])
        return {
            "Save a set": saving,
            "All that follows a set": whole - saving,
            "A set with all that follows it": whole,
        }


def medians_of(
    rounds: Mapping[str, Callable[[int], Times]], count: int = ROUNDS, warm_up: int = WARM_UP_ROUNDS
) -> dict[str, Times]:
    """By request, then by athlete. They take turns, so that a noisy moment hits both alike."""
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number in range(warm_up + count):
        for name, one_round in rounds.items():
            for case, ms in one_round(number).items():
                times[case][name].append(ms)
    return {
        case: {name: median(each[warm_up:]) for name, each in by_athlete.items()}
        for case, by_athlete in times.items()
    }


def page_medians(phones: dict[str, Phone], pages: Mapping[str, str] = PAGES) -> dict[str, Times]:
    today = {name: partial(today_round, phone) for name, phone in phones.items()}
    others = {name: partial(pages_round, phone, pages) for name, phone in phones.items()}
    return medians_of(today) | medians_of(others, SLOW_ROUNDS)


def logger_medians(phones: dict[str, Phone]) -> dict[str, Times]:
    with ExitStack() as stack:
        loggers = {
            name: Logger(phone, stack.enter_context(open_workout(phone, *DAYS[0])))
            for name, phone in phones.items()
        }
        return medians_of({name: logger.round for name, logger in loggers.items()})


def sets_per_second(phone: Phone) -> float:
    def save_all(client: int) -> None:
        for _ in range(SETS_PER_CLIENT):
            phone.send_set(entry)

    with open_entry(phone) as entry, ThreadPoolExecutor(CLIENTS) as pool:
        start = perf_counter()
        list(pool.map(save_all, range(CLIENTS)))
        return CLIENTS * SETS_PER_CLIENT / (perf_counter() - start)


def members_of_club(folder: Path, url: str, size: int, visitors: int) -> list[Phone]:
    """Each has 12 weeks of history."""
    run(folder, "shell", "--command", ADD_CLUB.format(size=size))
    return [Phone(url, f"member{number}", PASSWORD) for number in range(visitors)]


def largest_worker_mb(server_pid: int) -> float:
    children = Path(f"/proc/{server_pid}/task/{server_pid}/children").read_text().split()
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in children)
    return max(int(status.split("VmRSS:")[1].split()[0]) for status in statuses) * 1024 / 10**6
