"""Numbers as a person writes them. Pure."""

from decimal import Decimal

ASSISTED = "assisted"  # follows a weight that helps the lifter


def plain(number: Decimal | float | None, places: int = 3) -> str:
    """A number as a person writes it: 82.5 and 100, not 82.500 and 1E+2."""
    if number is None:
        return ""
    text = f"{number:.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


def minutes_and_seconds(seconds: float) -> str:
    return f"{seconds // 60:.0f}:{seconds % 60:02.0f}"


def weight_in_words(weight: Decimal | float, unit: str, is_assisted: bool = False) -> str:
    """Such as 82.5 kg, or 25 kg assisted. A weight below 0 is always assistance."""
    figure = plain(max(weight, -weight), 2)
    return " ".join(filter(None, (figure, unit, ASSISTED * (is_assisted or weight < 0))))
