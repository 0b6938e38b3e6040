"""The ways in which reading a file can stop."""

from training.exchange.values import Column


class RefusedFile(Exception):
    """Nothing is imported. The message is for the athlete."""

    columns: tuple[Column, ...] = ()  # of a sheet, where other roles for them might help


class Question(RefusedFile):
    """The file can be read in more than one way. `name` is a field of Answers."""

    def __init__(self, name: str, text: str, choices: dict[str, str], likely: str = "") -> None:
        super().__init__(text)
        self.name = name
        self.choices = choices
        self.likely = likely


class ColumnQuestion(RefusedFile):
    """The athlete has to say which column is which. `columns` hold our best guess."""

    def __init__(self, text: str, columns: tuple[Column, ...]) -> None:
        super().__init__(text)
        self.columns = columns


class SkippedRow(Exception):
    """One row is left out. The message is the reason, and similar rows share it."""
