"""Drives the real server and prints the tables of docs/speed.md: `python -m benchmarks.server`.

Needs Linux, for the workers' memory. `--club` adds the run with 1,000 athletes.
"""

import gzip
import platform
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.history import write_history
from benchmarks.phone import Phone
from benchmarks.rig import PASSWORD, run, serving, spawn

HISTORIES = {"five": 20_000, "fifty": 200_000}  # sets, by athlete
TARGETS_MS = {"Dashboard": 25, "Dashboard after a set": 25, "Category filter": 15, "Save a set": 15}
ROUNDS, WARM_UP_ROUNDS = 60, 5
CLIENTS, SETS_PER_CLIENT = 8, 50
CLUB_SIZE, CLUB_VISITORS = 1000, 40
ADD_CLUB = f"""
from training.equipment.gyms import create_gym
from training.exchange.sample.add_sample import add_sample
password = Athlete.objects.first().password
for number in range({CLUB_SIZE}):
    athlete = Athlete.objects.create(username=f"member{{number}}", password=password)
    create_gym(athlete, "full-gym")
    add_sample(athlete)
"""


@contextmanager
def open_entry(phone: Phone) -> Iterator[int]:
    workout, entry = phone.start_workout()
    yield entry
    phone.request(f"/workouts/{workout}/delete/", {})


def one_round(phone: Phone, number: int) -> dict[str, float]:
    category = ("push", "pull", "legs", "core")[number % 4]
    times = {"/healthz": phone.request("/healthz").ms}
    phone.request("/")  # the last round changed the log
    times["Dashboard"] = phone.request("/").ms
    htmx = {"HX_Request": "true", "HX_Target": "advice"}
    times["Category filter"] = phone.request(f"/?category={category}", None, **htmx).ms
    with open_entry(phone) as entry:
        # A weight of its own each round, so that no cache has seen the result.
        times["Save a set"] = phone.send_set(entry, weight=str(40 + 2.5 * number)).ms
        times["Dashboard after a set"] = phone.request("/").ms
    return times


def print_latencies(phones: dict[str, Phone]) -> None:
    print("| Request | Model | 20,000 sets | × /healthz | 200,000 sets | Growth | Target |")
    print("|---|---|---|---|---|---|---|")
    for model in ("volume", "effort"):
        times = defaultdict(list)
        for phone in phones.values():
            phone.request("/settings/recovery/model/", {"model": model})
        # In turns, so that a noisy moment hits every figure alike.
        for number in range(WARM_UP_ROUNDS + ROUNDS):
            for name, phone in phones.items():
                for case, ms in one_round(phone, number).items():
                    times[name, case].append(ms)
        medians = {key: median(each[WARM_UP_ROUNDS:]) for key, each in times.items()}
        for case, target in TARGETS_MS.items():
            short, long = medians["five", case], medians["fifty", case]
            verdict = "met" if short <= target and long <= 1.2 * short else "MISSED"
            ratio = short / medians["five", "/healthz"]
            print(
                f"| {case} | `{model}` | {short:.1f} ms | {ratio:.0f} "
                f"| {long:.1f} ms | {long / short:.2f} | {target} ms: {verdict} |"
            )


def sets_per_second(phone: Phone) -> float:
    def save_all(client: int) -> None:
        for _ in range(SETS_PER_CLIENT):
            phone.send_set(entry)

    with open_entry(phone) as entry, ThreadPoolExecutor(CLIENTS) as pool:
        start = perf_counter()
        list(pool.map(save_all, range(CLIENTS)))
        return CLIENTS * SETS_PER_CLIENT / (perf_counter() - start)


def first_visit_kb(phone: Phone) -> float:
    page = phone.request("/").body
    linked = re.findall(
        r'<(?:link|script|img)[^>]* (?:href|src)="(.+?)"', gzip.decompress(page).decode()
    )
    files = [phone.request(path).body for path in {*linked, "/service-worker.js"}]
    return sum(map(len, [page, *files])) / 1000


def largest_worker_mb(server_pid: int) -> float:
    children = Path(f"/proc/{server_pid}/task/{server_pid}/children").read_text().split()
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in children)
    return max(int(status.split("VmRSS:")[1].split()[0]) for status in statuses) * 1024 / 10**6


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
            print(f"| Largest worker | {largest_worker_mb(server.pid):.0f} MB | 100 MB |")
            print(f"| While 200,000 sets import | {during_an_import(folder, phone)} | no error |")
            if "--club" in sys.argv:
                print(f"| {CLUB_SIZE:,} athletes, 12 weeks each | {in_a_club(folder, url)} | |")


if __name__ == "__main__":
    main()
