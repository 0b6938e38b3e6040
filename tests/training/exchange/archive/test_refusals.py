import copy
import gzip
import os
import subprocess
import sys
from dataclasses import asdict
from random import Random

import pytest
from django.db import transaction

from tests.support.factories import AthleteFactory
from tests.training.exchange.archive.accounts import (
    every_row,
    fill,
    first,
    lines_of,
    packed,
    pages_of,
)
from training.exchange.archive.import_account import import_account
from training.exchange.errors import RefusedFile
from training.log.week_answers import Answers

MUTATIONS = int(os.environ.get("ARCHIVE_MUTATIONS", 15))
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 999, 32767, 2**31 - 1, 10**30, 1.5, float("inf"), float("nan")),
    *("", " ", "x", "\0", "\ud800", "x" * 300, "NaN", "1e999", "-5", "999999999", "dip", "lb"),
    *("0001-01-01T00:00:00+14:00", "2199-12-31T00:00:00Z", "2020-01-01T00:00", "1900-01-01"),
    *([], {}, [[]], [None], {"x": 1}, ["x"]),
]
TAMPERINGS = [
    ("settings", {"time_zone": "Mars/Olympus"}, "not a time zone"),
    ("settings", {"is_superuser": True}, "means nothing"),
    ("remedies", {"fresh_starts": {"dip": ["2025-01-02", [9, 8], ""]}}, "fresh_starts"),
    ("settings", {"week_answers": {"goal": "size"}}, "week_answers"),
    ("settings", {"week_answers": asdict(Answers(days=9))}, "week_answers"),
    ("settings", {"week_answers": asdict(Answers(favoured=("wings",)))}, "week_answers"),
    ("recovery_settings", {"spared": {"knee": "soon"}}, "spared"),
    ("weigh_ins", {"weight": "-1"}, "cannot go together"),
    ("gyms", {"weights": {"plates": [0]}}, "weights"),
    ("gyms", {"weights": {"gym_id": 1}}, "weights"),
    ("programmes", {"text": "name = "}, "TOML"),
    ("workouts", {"gym": 99}, "the archive lacks"),
    ("workouts", {"title": 5}, "wrong type"),
    ("name_answers", {"exercise": "somebody-elses-0123456789"}, "the archive lacks"),
    ("import_keys", {"start": "then"}, "start"),
    ("import_keys", {"sets": [["Dip", 5]]}, "sets"),
    ("import_keys", {"added_ids": [1]}, "added_ids"),
]
REFUSE_UNDER_A_CAP = """
import resource, sys, django
django.setup()
from training.exchange.archive.container import check_container
from training.exchange.archive.read_records import Reader
from training.exchange.errors import RefusedFile
resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
data = sys.stdin.buffer.read()
try:
    check_container(data)
    list(Reader().rows(data))
except RefusedFile as refusal:
    print(refusal)
"""
HEADER = b'{"format":"freshset-account","version":1}\n'


@pytest.fixture
def lines(athlete):
    return lines_of(fill(athlete))


def test_a_tampered_archive_is_refused_and_changes_nothing(lines):
    bob = AthleteFactory()
    before = every_row()
    for table, values, message in TAMPERINGS:
        first(tampered := copy.deepcopy(lines), table).update(values)
        with pytest.raises(RefusedFile, match=message):
            import_account(bob, packed(tampered))
    first(lines, "routines")["items"][0]["lines"] = "lots"
    with pytest.raises(RefusedFile, match="“lots” is not like"):
        import_account(bob, packed(lines))
    assert every_row() == before


def test_a_newer_version_is_refused(athlete):
    with pytest.raises(RefusedFile, match="newer Freshset"):
        import_account(athlete, packed([{"format": "freshset-account", "version": 99}, "other"]))


def test_an_archive_that_was_cut_short_is_refused(athlete):
    lines = lines_of(athlete)
    for data in (packed(lines)[:-9], packed(lines[:-1])):
        with pytest.raises(RefusedFile, match="Download it again"):
            import_account(athlete, data)


@pytest.mark.parametrize(
    ("piece", "times", "message"),
    [
        (b"0", 2000, "bytes in one line"),
        (b"\n", 2000, "lines"),
        (b" " * 9999 + b"\n", 2000, "once it is unpacked"),
        (b"[", 3, "not JSON"),
        (b"[],", 3, "not JSON"),
    ],
    ids=["one line", "empty lines", "long lines", "deep", "wide"],
)
@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
@pytest.mark.sweep
def test_a_bomb_is_refused_under_a_cap_on_memory(piece, times, message):
    megabyte = gzip.compress(piece * (10**6 // len(piece)))
    bomb = gzip.compress(HEADER + b"[") + megabyte * times + gzip.compress(b'\n"end"\n')
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    command = [sys.executable, "-c", REFUSE_UNDER_A_CAP]
    result = subprocess.run(command, input=bomb, capture_output=True, env=environment, timeout=120)
    assert message in result.stdout.decode(), result.stderr


def places(value, path=()):
    """Each value inside, as its path without list indexes, its container and its key."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        inner = (*path, key) if isinstance(key, str) else path
        yield inner, value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key], inner)


def mutated(lines, random):
    lines = copy.deepcopy(lines)
    if random.random() < 0.1:
        data = bytearray(gzip.decompress(packed(lines)))
        data[random.randrange(len(data))] = random.randrange(256)
        return bytes(data)
    # By path, or the many sets would get nearly every mutation.
    by_path = {(): [(lines, number) for number in range(len(lines))]}
    for table, record in lines[1:-1]:
        for path, container, key in places(record, (table,)):
            by_path.setdefault(path, []).append((container, key))
    container, key = random.choice(random.choice(list(by_path.values())))
    chance = random.random()
    if chance < 0.1:
        del container[key]
    elif chance < 0.2 and isinstance(container, list):
        container.insert(key, container[key])
    else:
        alike = [each for each in ODD_VALUES if type(each) is type(container[key])]
        container[key] = random.choice(alike if alike and chance < 0.7 else ODD_VALUES)
    return packed(lines)


@pytest.mark.sweep
def test_a_mutated_archive_gets_a_clear_error_or_gives_a_working_account(athlete, lines):
    bob = AthleteFactory()
    untouched = lines_of(bob)
    for seed in range(MUTATIONS):
        print("seed", seed)
        data = mutated(lines, Random(seed))
        with transaction.atomic():
            try:
                import_account(bob, data)
            except RefusedFile as refusal:
                assert 20 < len(str(refusal).encode()) < 1000  # noqa: PT017
                assert lines_of(bob) == untouched
            else:
                pages_of(bob)
                import_account(AthleteFactory(), packed(lines_of(bob)))
            transaction.set_rollback(True)
        bob.refresh_from_db()
    assert lines_of(athlete) == lines
