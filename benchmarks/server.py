"""Drives the real server and prints the tables of docs/development/benchmarks.md.

`python -m benchmarks.server` needs Linux, for the workers' memory. `--club` adds the run with
1,000 athletes, and `--beside COMMIT` compares the checkout with that commit instead.
"""

import argparse
import platform
import re
from html import unescape
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import sleep
from urllib.parse import urljoin

from benchmarks.beside import compare
from benchmarks.history import DAYS, add_athlete
from benchmarks.phone import Phone
from benchmarks.rig import PASSWORD, run, serving, spawn
from benchmarks.rounds import (
    CLIENTS,
    PAGES,
    ROUNDS,
    Logger,
    logger_medians,
    members_of_club,
    open_entry,
    open_workout,
    page_medians,
    sets_per_second,
)

HISTORIES = {"five": 20_000, "fifty": 200_000}  # sets, by athlete
MOST_GROWTH = 1.2
CLUB_SIZE, CLUB_VISITORS = 1000, 40
LINKED_FILE = re.compile(r'<(?:link|script|img)\b[^>]*\s(?:href|src)="(.+?)"')
IMPORTED_MODULE = re.compile(r'\b(?:from|import)\s*"([./][^"]+)"')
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


def print_latencies(phones: dict[str, Phone]) -> None:
    print(f"| Request | Model | 20,000 sets | 200,000 sets | Growth (aim {MOST_GROWTH}) |")
    print("|---|---|---|---|---|")
    for model in ("volume", "effort"):
        for phone in phones.values():
            phone.request("/settings/recovery/model/", {"model": model})
        medians = page_medians(phones, {"Week": "/week/", **PAGES}) | logger_medians(phones)
        for case, times in medians.items():
            short, long = times["five"], times["fifty"]
            print(f"| {case} | `{model}` | {short:.1f} ms | {long:.1f} ms | {long / short:.2f} |")


def first_records(phones: dict[str, Phone]) -> str:
    """Asked for once, as a workout's page opens. It reads its exercises' whole history."""
    times = []
    for name, phone in phones.items():
        with open_workout(phone, *DAYS[0]) as workout:
            ms = Logger(phone, workout).get("records/").ms
        times.append(f"{ms:,.0f} ms with {HISTORIES[name]:,} sets")
    return ", ".join(times)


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
    phones = members_of_club(folder, url, CLUB_SIZE, CLUB_VISITORS)
    visits = [(phone.request("/").ms, phone.request("/").ms) for phone in phones]
    first, second = map(median, zip(*visits, strict=True))
    return f"{first:.0f} ms for an athlete's first dashboard, {second:.0f} ms for the next"


def measure(has_club: bool) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, sets in HISTORIES.items():
            add_athlete(folder, name, sets)
        with serving(folder) as (_, url):
            phones = {name: Phone(url, name, PASSWORD) for name in HISTORIES}
            for phone in phones.values():
                phone.request("/routines/new/", {"starter": "Push / pull / legs"})
            print_latencies(phones)
            phone = phones["five"]
            print("\n| Measure | Result | Target |\n|---|---|---|")
            print(f"| {CLIENTS} clients saving sets | {sets_per_second(phone):.0f} a second | |")
            print(f"| First visit, compressed | {first_visit_kb(phone):.0f} kB | 80 kB |")
            print(f"| Record marks as a workout opens | {first_records(phones)} | |")
            print(f"| While 200,000 sets import | {during_an_import(folder, phone)} | no error |")
            print(f"| Five years on one programme | {on_a_programme(folder, phone)} | |")
            if has_club:
                print(f"| {CLUB_SIZE:,} athletes, 12 weeks each | {in_a_club(folder, url)} | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--club", action="store_true")
    parser.add_argument("--beside", metavar="COMMIT")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}\n")
    if options.beside:
        compare(options.beside)
    else:
        measure(options.club)


if __name__ == "__main__":
    main()
