"""Reads a file as far as the answers allow, and collects the questions that it raises."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from training.exchange.errors import Question, RefusedFile
from training.exchange.readers import parse
from training.exchange.values import Answers, Column, ParsedLog


@dataclass
class Reading:
    answers: Answers  # with the likely one for a question that is still open
    used: Answers  # without those that the file did not ask for
    questions: list[Question] = field(default_factory=list)  # answered or not
    is_answered: bool = True
    log: ParsedLog | None = None
    refusal: RefusedFile | None = None
    columns: tuple[Column, ...] = ()


def read_so_far(content: bytes, given: Answers, is_confirmed: bool = False) -> Reading:
    """An answer is held back until the file asks for it, so that its question stays on the page.

    That takes a new start for each question. Confirmed answers need only one, if they suffice.
    """
    if is_confirmed:
        with suppress(RefusedFile):
            log = parse(content, given)
            return Reading(given, given, log=log, columns=log.columns)
    reading = Reading(given, used=replace(given, unit="", dates="", athlete=""))
    while True:
        try:
            reading.log = parse(content, reading.used)
        except Question as question:
            reading.columns = question.columns
            if getattr(reading.used, question.name):  # another of its tables needs another answer
                reading.refusal = question
                return reading
            reading.questions.append(question)
            if (answer := getattr(given, question.name)) not in question.choices:
                answer, reading.is_answered = question.likely, False
            change: dict[str, Any] = {question.name: answer}
            reading.answers = replace(reading.answers, **change)
            reading.used = replace(reading.used, **change)
            if not answer:
                return reading
        except RefusedFile as refusal:
            reading.refusal, reading.columns = refusal, refusal.columns
            return reading
        else:
            reading.columns = reading.log.columns
            return reading
