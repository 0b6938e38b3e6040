"""The three ways in which reading a file can stop."""


class RefusedFile(Exception):
    """Nothing is imported. The message is for the athlete."""


class Question(RefusedFile):
    """The file can be read in more than one way. `name` is a field of Answers."""

    def __init__(self, name: str, text: str, choices: dict[str, str], likely: str = "") -> None:
        super().__init__(text)
        self.name = name
        self.choices = choices
        self.likely = likely


class SkippedRow(Exception):
    """One row is left out. The message is the reason, and similar rows share it."""
