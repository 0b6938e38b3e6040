"""Two phones make random changes, with repeats, lost replies, delays of days and restarts."""

from collections import deque
from datetime import timedelta
from random import Random
from uuid import UUID

import pytest
from django.test import Client
from django.utils import timezone

from tests.support.memos import forget_memos
from tests.support.plain_log import PlainLog
from tests.support.sets import send_change
from training.library.shipped import shipped_lifts
from training.log.models import Set

STEPS = 120
PAUSES = [timedelta(minutes=3)] * 30 + [timedelta(hours=3), timedelta(hours=5), timedelta(days=3)]


class Phone:
    """Goes on with the workout that it last saw, however long ago that was."""

    def __init__(self, random, slugs):
        self.random, self.slugs = random, slugs
        self.queue, self.sent, self.is_online = deque(), [], True
        self.workout, self.entries, self.sets, self.deleted = None, [], [], []

    def new_id(self):
        return UUID(int=self.random.getrandbits(128))

    def act(self, other):
        """Each entry has an exercise of its own, so that the model need not know their order."""
        pick, new = self.random.choice, self.new_id()
        figures = {"weight": pick([60, 80, 100]), "reps": pick([5, 8, 10]), "unit": "kg"}
        kind = pick(["log"] * 8 + ["edit", "delete", "undo", "arrange", "add", "finish", "join"])
        if kind == "join" and other.workout and not other.queue:
            self.workout, self.entries, self.sets = other.workout, other.entries[:], other.sets[:]
        elif not self.workout:
            self.workout, self.entries, self.sets = new, [], []
            self.add("start", new)
        elif kind == "add" or not self.entries:
            if self.entries and self.random.random() < 0.4:
                self.add("swap-exercise", new, key=next(self.slugs), replaces=pick(self.entries))
            else:
                self.add("add-exercise", new, key=next(self.slugs), workout=self.workout)
            self.entries.append(new)
        elif kind == "finish":
            self.add("finish", self.workout)
            self.workout = None
        elif kind == "arrange":
            change = pick(["move-exercise", "superset", "plan-sets"])
            self.add(change, pick(self.entries), before=pick(self.entries), joined=True, planned=4)
        elif kind == "undo" and self.deleted:
            self.add("undo", self.deleted.pop())
        elif kind == "delete" and self.sets:
            change, target = pick(
                [("remove-exercise", pick(self.entries))] + [("delete-set", pick(self.sets))] * 2
            )
            self.add(change, target)
            self.deleted.append(target)
        elif kind == "edit" and self.sets:
            changed = pick(["weight", "reps"])
            self.add("edit-set", pick(self.sets), entry=self.new_id(), changed=changed, **figures)
        else:
            self.add("log-set", new, entry=pick(self.entries), **figures)
            self.sets.append(new)

    def add(self, type, id, **fields):
        self.queue.append(
            {"change": self.new_id(), "type": type, "id": id, "at": timezone.now(), **fields}
        )


def deliver(client, change):
    fields = {name: value for name, value in change.items() if name != "at"}
    status = send_change(client, waited=timezone.now() - change["at"], **fields).status_code
    assert status in (200, 410), change
    return status == 200


def restarted(athlete):
    """A server that has forgotten all but its database."""
    forget_memos()
    client = Client()
    client.force_login(athlete, "django.contrib.auth.backends.ModelBackend")
    return client


def stored():
    return set(
        Set.objects.values_list(
            *("id", "weight", "reps", "done_at", "entry__exercise__slug"),
            *("entry__workout__started_at", "entry__workout__ended_at", "entry__workout__is_open"),
        )
    )


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in (1, 2, 3))]
)
def test_the_log_ends_up_as_a_plain_model_says(client, athlete, time_machine, seed):
    time_machine.move_to(timezone.now().replace(microsecond=0), tick=False)
    random, model = Random(seed), PlainLog()
    slugs = (lift.slug for lift in shipped_lifts())
    phones = [Phone(random, slugs), Phone(random, slugs)]
    for step in range(STEPS):
        time_machine.shift(random.choice(PAUSES))
        phone, other = random.sample(phones, 2)
        phone.act(other)
        phone.is_online ^= random.random() < 0.2
        if random.random() < 0.02:
            client = restarted(athlete)
        while phone.queue and (phone.is_online or step > STEPS - 10):
            change = phone.queue.popleft()
            is_accepted = deliver(client, change)
            assert is_accepted == model.apply(change, timezone.now()), change
            if is_accepted:
                phone.sent.append(change)
            if phone.sent and random.random() < 0.3:  # a lost reply, or a request that came twice
                assert deliver(client, random.choice([phone.sent[-1], random.choice(phone.sent)]))
        assert stored() == model.contents()
    assert len(stored()) > 10
    rows = Set.objects.values_list("entry", "position")
    assert len(set(rows)) == len(rows)
