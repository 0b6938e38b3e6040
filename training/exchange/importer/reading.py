"""Reads a file as far as the answers allow, and collects the questions that it raises."""

from dataclasses import dataclass, field, replace
from typing import Any

from training.exchange.errors import Question, RefusedFile
from training.exchange.readers import parse
from training.exchange.values import Answers, Column, ParsedLog


@dataclass
class Reading:
    answers: Answers  # with the likely one for a question that is still open
    questions: list[Question] = field(default_factory=list)  # answered or not
    is_answered: bool = True
    log: ParsedLog | None = None
    refusal: RefusedFile | None = None
    columns: tuple[Column, ...] = ()


def read_so_far(content: bytes, given: Answers) -> Reading:
    """An answer is held back until the file asks for it, so that its question stays on the page."""
    reading, used = Reading(given), replace(given, unit="", dates="", athlete="")
    while True:
        try:
            reading.log = parse(content, used)
        except Question as question:
            reading.columns = question.columns
            if getattr(used, question.name):  # another table of the file needs another answer
                reading.refusal = question
                return reading
            reading.questions.append(question)
            if (answer := getattr(given, question.name)) not in question.choices:
                answer, reading.is_answered = question.likely, False
            change: dict[str, Any] = {question.name: answer}
            reading.answers, used = replace(reading.answers, **change), replace(used, **change)
            if not answer:
                return reading
        except RefusedFile as refusal:
            reading.refusal, reading.columns = refusal, refusal.columns
            return reading
        else:
            reading.columns = reading.log.columns
            return reading
