"""Runs another commit's server beside the checkout's, in turns, since machines vary by the hour."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks.history import add_athlete
from benchmarks.importing import ROWS, strong_lines
from benchmarks.phone import Phone
from benchmarks.rig import PASSWORD, data_folders, run, serving
from benchmarks.rounds import (
    CLIENTS,
    PAGES,
    Times,
    largest_worker_mb,
    logger_medians,
    medians_of,
    members_of_club,
    page_medians,
    sets_per_second,
)

USER, HISTORY_SETS, TURNS, ATHLETES = "ada", 20_000, 3, 20

Figures = Mapping[str, Mapping[str, float]]  # by what was measured, then by commit


def compare(commit: str) -> None:
    with data_folders(commit) as folders, ExitStack() as stack:
        servers, urls = {}, {}
        for name, folder in folders.items():
            add_athlete(folder, USER, HISTORY_SETS)
            (folder / "strong.csv").write_text("".join(strong_lines(ROWS)), encoding="utf-8")
            servers[name], urls[name] = stack.enter_context(serving(folder))
        phones = {name: Phone(url, USER, PASSWORD) for name, url in urls.items()}
        for phone in phones.values():
            phone.request("/routines/new/", {"starter": "Push / pull / legs"})

        def in_turns(measure: Callable[[str, int], float]) -> dict[str, float]:
            turns = [{name: measure(name, turn) for name in folders} for turn in range(TURNS)]
            return {name: median(turn[name] for turn in turns) for name in folders}

        def import_seconds(name: str, turn: int) -> float:
            folder, user = folders[name], f"importer{turn}"
            run(folder, "add_user", user)
            start = perf_counter()
            run(folder, "import_log", folder / "strong.csv", "--unit=kg", "--user", user)
            return perf_counter() - start

        times = page_medians(phones) | logger_medians(phones)
        clubs = {n: members_of_club(folders[n], urls[n], ATHLETES, ATHLETES) for n in folders}
        times |= medians_of({n: partial(first_visit, clubs[n]) for n in clubs}, ATHLETES, warm_up=0)
        memory = {name: largest_worker_mb(server.pid) for name, server in servers.items()}
        figures = {f"{case}, ms": each for case, each in times.items()} | {
            f"Sets a second, {CLIENTS} clients": in_turns(lambda n, _: sets_per_second(phones[n])),
            f"Importing {ROWS:,} rows, s": in_turns(import_seconds),
            f"The largest worker, {ATHLETES} athletes in turn, MB": memory,
        }
    print_table(figures)


def first_visit(members: list[Phone], number: int) -> Times:
    """Nothing is kept of that athlete yet."""
    pages = {"Today": "/", **PAGES}.items()
    return {f"{name}, a member's first": members[number].request(url).ms for name, url in pages}


def print_table(figures: Figures) -> None:
    """With two commits, the last column is the first one's figure over the second's."""
    names = list(next(iter(figures.values())))
    headings = ["", *names, "Ratio"] if names[1:] else ["", *names]
    print(f"| {' | '.join(headings)} |\n|{'---|' * len(headings)}")
    for case, by_name in figures.items():
        values = [by_name[name] for name in names]
        ratio = [f"{values[0] / other:.2f}" for other in values[1:]]
        print(f"| {' | '.join([case, *(f'{each:,.1f}' for each in values), *ratio])} |")
