"""Reads the exercises and their working sets from each place that shows them, into one form."""

import re
from typing import NamedTuple

from tests.sequences.markup import sent_by
from training.common.fields import SecondsField

WORDED = re.compile(
    r"((?P<sets>\d+) sets of )?((?P<weight>[\d.]+) (?P<unit>kg|lb)( assisted)? × )?"
    r"(?P<counts>\d+\+?(, \d+\+?)*)( (?P<timed>s)| reps)?(, the last (?P<last>\d+)\+?)?"
)


class Target(NamedTuple):
    load: str  # such as "82.5 kg"; empty for none
    work: str  # such as "5" or "45 s"


class Row(NamedTuple):
    name: str
    targets: list[Target]


def _target(weight, unit, reps, seconds):
    load = f"{abs(float(weight)):.2f} {unit}" if weight and float(weight) else ""
    return Target(load, f"{seconds} s" if seconds else str(reps or ""))


def _row(name, targets):
    """A set that asks for no reps and no time has nothing for a page to show."""
    return Row(name, [each for each in targets if each.work])


def _from_words(text):
    for part in filter(None, text.split(" · ")):
        if re.fullmatch(r"(\d+:\d\d(, )?)+", part):
            yield from (_target("", "", "", SecondsField().clean(t)) for t in part.split(", "))
            continue
        found = WORDED.fullmatch(part)
        assert found, f"“{part}” is no target"
        counts = re.findall(r"\d+", found["counts"]) * int(found["sets"] or 1)
        for count in (*counts[:-1], found["last"] or counts[-1]):
            yield _target(found["weight"], found["unit"], count, found["timed"] and count)


def _from_fields(rows):
    for row in rows:
        if row["kind"] != "warmup":
            seconds = SecondsField(required=False).clean(row["seconds"])
            yield _target(row["weight"], row["unit"], row["reps"], seconds)


def on_today(page):
    """With only the heaviest sets of each."""
    lists = page.html.all(css_class="to-do")
    return [
        _row(item.first("span").text, _from_words(_without_lighter(item.first("b").text)))
        for each in lists
        for item in each.all("li")
    ]


def _without_lighter(text):
    return re.sub(r" ?\+ \d+ lighter$", "", text)


def on_cards(page):
    """The page of the plan, or of a routine."""
    return [
        _row(
            card.first("h2").text,
            _from_words(" · ".join(b.text for b in card.first("p", "planned-sets").all("b"))),
        )
        for card in page.html.all("article", "planned")
    ]


def in_logger(page):
    rows = []
    for entry in page.html.first(id="entries").all(css_class="entry"):
        forms = (sent_by(button, {}) for button in page.buttons("Log ", entry))
        fields = ({name: values[0] for name, values in form.items()} for form in forms)
        rows.append(_row(entry.first("h2").text, _from_fields(fields)))
    return rows


def in_blocks(blocks):
    """The entries of a start in the kit, or of a snapshot."""
    return [
        _row(block["name"], _from_fields(each["figures"] for each in block["targets"]))
        for block in blocks
    ]


def in_api(plan):
    return [
        _row(
            exercise["name"],
            (
                _target(each["weight"], exercise["unit"], each["reps"], each["seconds"])
                for each in exercise["targets"]
                if each["kind"] != "warmup"
            ),
        )
        for exercise in plan["exercises"]
    ]
