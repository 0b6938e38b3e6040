"""Drives the real server and prints the tables of docs/development/benchmarks.md.

`python -m benchmarks.server` needs Linux, for the workers' memory. `--club` adds the run with
1,000 athletes.
"""

import platform
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from html import unescape
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.parse import urlencode, urljoin
from uuid import uuid4

from benchmarks.history import DAYS, write_history
from benchmarks.phone import OpenWorkout, Phone
from benchmarks.rig import PASSWORD, run, serving, spawn

HISTORIES = {"five": 20_000, "fifty": 200_000}  # sets, by athlete
TARGETS_MS = {"Dashboard": 25, "Dashboard after a set": 45, "Category filter": 15, "Save a set": 15}
MOST_GROWTH = 1.2
ROUNDS, WARM_UP_ROUNDS = 60, 5
CLIENTS, SETS_PER_CLIENT = 8, 50
CLUB_SIZE, CLUB_VISITORS = 1000, 40
LINKED_FILE = re.compile(r'<(?:link|script|img)\b[^>]*\s(?:href|src)="(.+?)"')
IMPORTED_MODULE = re.compile(r'\b(?:from|import)\s*"([./][^"]+)"')
ADD_CLUB = f"""
from training.equipment.gyms import create_gym
from training.exchange.sample.add_sample import add_sample
password = Athlete.objects.first().password
for number in range({CLUB_SIZE}):
    athlete = Athlete.objects.create(username=f"member{{number}}", password=password)
    create_gym(athlete, "full-gym")
    add_sample(athlete)
"""
# Every workout of the history becomes a session of 5x5.
JOIN_PROGRAMME = """
from django.db.models import F
from training.log.programmes.store import rebuild
athlete = Athlete.objects.get(username="five")
programme = athlete.programmes.get()
programme.events.update(at=athlete.workouts.last().started_at)
athlete.workouts.update(programme=programme, programme_day=F("id") % 2, joined_at=F("started_at"))
rebuild([programme])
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


def dashboard_round(phone: Phone, number: int) -> Times:
    category = ("push", "pull", "legs", "core")[number % 4]
    times = {"/healthz": phone.request("/healthz").ms}
    phone.request("/")  # the last round changed the log
    times["Dashboard"] = phone.request("/").ms
    htmx = {"HX_Request": "true", "HX_Target": "advice"}
    times["Category filter"] = phone.request(f"/?category={category}", None, **htmx).ms
    with open_entry(phone) as entry:
        phone.send_set(entry, weight=new_weight(number))
        times["Dashboard after a set"] = phone.request("/").ms
    return times


class Logger:
    """The page of a push day that is half done. It makes the requests that screen.js makes."""

    def __init__(self, phone: Phone, workout: OpenWorkout) -> None:
        self.phone, self.workout, self.to_beat = phone, workout, ""
        for entry in workout.entries * 2:
            phone.send_set(entry, weight="40")

    def fetch_records(self) -> float:
        query = urlencode({"to_beat": self.to_beat})
        reply = self.phone.request(f"/logger/{self.workout.id}/records/?{query}")
        self.to_beat = reply.json()["to_beat"]
        return reply.ms

    def round(self, number: int) -> Times:
        pk = uuid4().hex
        saving = self.phone.send_set(self.workout.entries[0], id=pk, weight=new_weight(number)).ms
        following = self.phone.request(f"/logger/{self.workout.id}/").ms + self.fetch_records()
        self.phone.send_change("delete-set", id=pk)  # or the workout would grow with the rounds
        return {"Save a set": saving, "All that follows a set": following}


def medians_of(rounds: Mapping[str, Callable[[int], Times]]) -> dict[str, Times]:
    """By request, then by athlete. They take turns, so that a noisy moment hits both alike."""
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for number in range(WARM_UP_ROUNDS + ROUNDS):
        for name, one_round in rounds.items():
            for case, ms in one_round(number).items():
                times[case][name].append(ms)
    return {
        case: {name: median(each[WARM_UP_ROUNDS:]) for name, each in by_athlete.items()}
        for case, by_athlete in times.items()
    }


def logger_medians(phones: dict[str, Phone]) -> dict[str, Times]:
    with ExitStack() as stack:
        loggers = {
            name: Logger(phone, stack.enter_context(open_workout(phone, *DAYS[0])))
            for name, phone in phones.items()
        }
        return medians_of({name: logger.round for name, logger in loggers.items()})


def print_latencies(phones: dict[str, Phone]) -> None:
    print("| Request | Model | 20,000 sets | × /healthz | 200,000 sets | Growth | Target |")
    print("|---|---|---|---|---|---|---|")
    for model in ("volume", "effort"):
        for phone in phones.values():
            phone.request("/settings/recovery/model/", {"model": model})
        rounds = {name: partial(dashboard_round, phone) for name, phone in phones.items()}
        medians = medians_of(rounds) | logger_medians(phones)
        healthz = medians.pop("/healthz")["five"]
        for case, times in medians.items():
            short, long = times["five"], times["fifty"]
            print(
                f"| {case} | `{model}` | {short:.1f} ms | {short / healthz:.0f} "
                f"| {long:.1f} ms | {long / short:.2f} | {verdict(case, short, long)} |"
            )


def verdict(case: str, short: float, long: float) -> str:
    most_ms = TARGETS_MS.get(case, inf)
    target = f"{most_ms} ms" if case in TARGETS_MS else f"{MOST_GROWTH} ×"
    return f"{target}: {'met' if short <= most_ms and long <= MOST_GROWTH * short else 'MISSED'}"


def first_records(phones: dict[str, Phone]) -> str:
    """Asked for once, as a workout's page opens. It is the one request that reads all history."""
    times = []
    for name, phone in phones.items():
        with open_workout(phone, *DAYS[0]) as workout:
            ms = Logger(phone, workout).fetch_records()
        times.append(f"{ms:,.0f} ms with {HISTORIES[name]:,} sets")
    return ", ".join(times)


def sets_per_second(phone: Phone) -> float:
    def save_all(client: int) -> None:
        for _ in range(SETS_PER_CLIENT):
            phone.send_set(entry)

    with open_entry(phone) as entry, ThreadPoolExecutor(CLIENTS) as pool:
        start = perf_counter()
        list(pool.map(save_all, range(CLIENTS)))
        return CLIENTS * SETS_PER_CLIENT / (perf_counter() - start)


def with_imports(phone: Phone, paths: set[str]) -> set[str]:
    found, unread = set(paths), [path for path in paths if path.endswith(".js")]
    while unread:
        script = unread.pop()
        imported = {urljoin(script, name) for name in IMPORTED_MODULE.findall(phone.get(script))}
        unread += imported - found
        found |= imported
    return found


def first_visit_kb(phone: Phone) -> float:
    """Without what is fetched ahead for offline use, which no page waits for."""
    files = with_imports(phone, set(map(unescape, LINKED_FILE.findall(phone.get("/")))))
    return sum(len(phone.request(path).body) for path in {"/", "/service-worker.js", *files}) / 1000


def largest_worker_mb(server_pid: int) -> float:
    children = Path(f"/proc/{server_pid}/task/{server_pid}/children").read_text().split()
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in children)
    return max(int(status.split("VmRSS:")[1].split()[0]) for status in statuses) * 1024 / 10**6


def progress_pages(phone: Phone) -> str:
    pages = {
        "Progress": "/progress/",
        "an exercise": "/exercises/barbell-bench-press/progress/",
        "the Log": "/log/",
    }
    times = {
        name: median(phone.request(url).ms for _ in range(ROUNDS)) for name, url in pages.items()
    }
    return ", ".join(f"{name} {ms:.0f} ms" for name, ms in times.items())


def during_an_import(folder: Path, phone: Phone) -> str:
    run(folder, "add_user", "importer")
    pages, saves = [], []
    with open_entry(phone) as entry:
        importing = spawn(folder, "import_log", folder / "fifty.csv", "--user=importer")
        while importing.poll() is None:
            pages.append(phone.request("/").ms)
            saves.append(phone.send_set(entry).ms)
            sleep(0.2)
    if importing.returncode:
        raise RuntimeError("The import failed")
    return f"slowest dashboard {max(pages):,.0f} ms, slowest set {max(saves):,.0f} ms"


def on_a_programme(folder: Path, phone: Phone) -> str:
    run(folder, "programme", "--user=five", "--start=5x5")
    run(folder, "shell", "--command", JOIN_PROGRAMME)
    today = median(phone.request("/").ms for _ in range(ROUNDS))
    replay = median(phone.request("/programmes/1/steer/", {"do": f"jump:{n}"}).ms for n in range(9))
    return f"dashboard {today:.0f} ms, a full replay {replay:.0f} ms"


def in_a_club(folder: Path, url: str) -> str:
    run(folder, "shell", "--command", ADD_CLUB)
    phones = [Phone(url, f"member{number}", PASSWORD) for number in range(CLUB_VISITORS)]
    visits = [(phone.request("/").ms, phone.request("/").ms) for phone in phones]
    first, second = map(median, zip(*visits, strict=True))
    return f"{first:.0f} ms for an athlete's first dashboard, {second:.0f} ms for the next"


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}; medians of {ROUNDS}\n")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, sets in HISTORIES.items():
            run(folder, "add_user", name)
            run(folder, "import_log", write_history(folder / f"{name}.csv", sets), "--user", name)
        with serving(folder) as (server, url):
            phones = {name: Phone(url, name, PASSWORD) for name in HISTORIES}
            for phone in phones.values():
                phone.request("/routines/new/", {"starter": "Push / pull / legs"})
            print_latencies(phones)
            phone = phones["five"]
            print("\n| Measure | Result | Target |\n|---|---|---|")
            print(
                f"| {CLIENTS} clients saving sets | {sets_per_second(phone):.0f} a second | 100 |"
            )
            print(f"| First visit, compressed | {first_visit_kb(phone):.0f} kB | 80 kB |")
            print(f"| Largest worker | {largest_worker_mb(server.pid):.0f} MB | 110 MB |")
            print(f"| Five years of progress | {progress_pages(phone)} | 100 ms |")
            print(f"| Record marks as a workout opens | {first_records(phones)} | |")
            print(f"| While 200,000 sets import | {during_an_import(folder, phone)} | no error |")
            print(f"| Five years on one programme | {on_a_programme(folder, phone)} | 25 ms |")
            if "--club" in sys.argv:
                print(f"| {CLUB_SIZE:,} athletes, 12 weeks each | {in_a_club(folder, url)} | |")


if __name__ == "__main__":
    main()
