"""The rows of a snapshot's exercise, for the page as the server sends it. rows.js is its twin."""

from collections import Counter
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from recommendations.logger.blocks import Block
from training.log.values import WARMUP


@dataclass
class Row:
    id: str
    figures: Any
    state: str  # planned, saved or refused
    number: int  # warm-ups and working sets are counted apart
    is_warm_up: bool
    previous: str
    note: str
    goal: str

    @property
    def name(self) -> str:
        return f"{'warm-up' if self.is_warm_up else 'set'} {self.number}"

    @property
    def is_failed(self) -> bool:
        """As `LoggedSet.is_failed`, of the figures in its fields."""
        if self.state != "saved" or self.is_warm_up or self.figures["reps"] != "0":
            return False
        return not (self.figures["seconds"] + self.figures["metres"]).strip("0:")

    @property
    def button_label(self) -> str:
        if self.state != "saved":
            return f"Log {self.name}"
        return f"{self.name.capitalize()} {'failed' if self.is_failed else 'done'}"

    @property
    def shown(self) -> str:
        """Sent back with the form, so that only what the lifter changed is stored."""
        return urlencode(self.figures) if self.state == "saved" else ""


def rows_of(block: Block) -> list[Row]:
    rows, counts = [], Counter[str]()
    for each in (*block["sets"], *block["targets"]):
        is_warm_up = each["figures"]["kind"] == WARMUP
        group = "warm_ups" if is_warm_up else "working"
        previous = block["previous"][group][counts[group] :]
        counts[group] += 1
        rows.append(
            Row(
                id=each.get("id") or str(uuid4()),
                figures=each["figures"],
                state=each.get("state", "planned"),
                number=counts[group],
                is_warm_up=is_warm_up,
                previous=previous[0] if previous else "–",
                note=each.get("note", ""),
                goal=each.get("goal", ""),
            )
        )
    return rows
