"""Reads sets that are written with their weight in one cell: 3x10x25lb; 5 @ 60 kg; 60kg x 5."""

import re
from functools import lru_cache
from typing import NamedTuple

from training.exchange.cells.shorthand import MOST_SETS
from training.exchange.cells.units import WEIGHT_UNITS
from training.exchange.errors import SkippedRow

UNIT = "|".join(sorted(WEIGHT_UNITS, key=len, reverse=True))
TIMES = re.compile(r" ?[x×*] ?")
# A comma that has no space after it parts two products only if it cannot be a decimal mark.
BETWEEN = re.compile(r" ?[;|] ?|, |(?<!\d),| ?/ ?(?=[\d.]+[a-z ]*x)| (?=[\d.,]+[a-z ]*x)")
ONLY_A_WEIGHT = re.compile(rf"[-+]?[\d.,]+ ?({UNIT})\.?|bw.*|[\d.,]+ ?%")
NAMED = {"sets": r"sets?", "reps": r"reps?", "weight": rf"weight|load|{UNIT}"}
WEIGHT_LAST = ("sets", "reps", "weight")
LONGEST = 1000  # characters
MOST_BARE_SETS = 19  # a greater figure is no number of sets
MOST_BARE_REPS = 30  # in a column with weights, 5x135 is not five sets
HIGHEST_RPE = 10
UNCLEAR = "a set whose figures could be read in two ways; write it as 3x8x60kg"


class Product(NamedTuple):
    sets: str = ""
    reps: str = ""
    weight: str = ""


@lru_cache(maxsize=256)
def order_in(heading: str) -> tuple[str, ...]:
    """What a heading such as `weight x reps` says that the figures are, if it has a weight."""
    parts = re.split(r" ?[x×*@] ?", re.sub(r"\(.*", "", heading).strip())
    order = tuple(
        role for part in parts for role, name in NAMED.items() if re.fullmatch(name, part)
    )
    is_whole = len(set(order)) == len(parts) and {"reps", "weight"} <= set(order)
    return order if is_whole else ()


@lru_cache(maxsize=1024)
def read_products(cell: str, heading: str = "") -> tuple[Product, ...]:
    """Empty for a cell with only reps, or with a lone 3x8: the other columns complete those."""
    if len(cell) > LONGEST or not re.search(r"[x×*@] *[-+\db]", cell.lower()):
        return ()
    text = TIMES.sub("x", " ".join(cell.lower().replace("\n", ";").split()))
    pieces = [piece for piece in BETWEEN.split(re.sub(r" ?@ ?", "@", text)) if piece]
    if not all(re.search("[x@]", piece) for piece in pieces):  # 3x8, 8, 6 lists reps
        return ()
    products = tuple(_product(piece, order_in(heading)) for piece in pieces[: MOST_SETS + 1])
    if len(products) > MOST_SETS:
        raise SkippedRow(f"a number of sets outside the limit of 1 to {MOST_SETS}")
    if len({bool(product.weight) for product in products}) > 1:
        raise SkippedRow("a list of sets of which only some have a weight")
    return products if len(products) > 1 or products[0].weight else ()


def _product(text: str, order: tuple[str, ...]) -> Product:
    figures = re.split(r"[x@]", text)
    weights = [place for place, figure in enumerate(figures) if ONLY_A_WEIGHT.fullmatch(figure)]
    if len(figures) not in (2, 3) or not all(figures) or len(weights) > 1:
        raise SkippedRow(UNCLEAR)
    last = len(figures) - 1
    if len(order) == len(figures) and weights in ([], [order.index("weight")]):
        roles = order
    elif weights == [0] and last == 1:
        roles = ("weight", "reps")
    elif not weights and last == 1 and "@" not in text:
        if order and _is_over(figures[1], MOST_BARE_REPS):
            raise SkippedRow(UNCLEAR)
        roles = ("sets", "reps")
    elif weights == [last] or (not weights and _ends_in_a_weight(figures, "@" in text)):
        roles = WEIGHT_LAST[-len(figures) :]
    else:
        raise SkippedRow(UNCLEAR)
    product = Product(**dict(zip(roles, figures, strict=True)))
    if _is_over(product.sets, MOST_BARE_SETS) and roles != order:
        raise SkippedRow(UNCLEAR)
    return product


def _ends_in_a_weight(figures: list[str], has_at: bool) -> bool:
    """3x5@8 may be a rating, and 12x10x3 three sets."""
    most = HIGHEST_RPE if has_at else MOST_BARE_SETS
    return _is_over(figures[-1], most) or (not has_at and not figures[-1].isdecimal())


def _is_over(figure: str, most: int) -> bool:
    whole = re.match(r"\d+", figure)
    return whole is not None and int(whole[0]) > most
