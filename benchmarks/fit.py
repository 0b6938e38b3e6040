"""Fits a linear score, so that the candidate that really came tends to score highest."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.optimize import minimize

from recommendations.coach.next_sets.chips import Signs

PENALTY = 0.5  # on the square of each worth, which keeps rare signs small

Case = tuple[Signs, float]  # the candidates, and the one that came


def fitted(cases: Sequence[Case]) -> dict[str, float]:
    """A conditional logit. Cases in which none of the candidates came are left out."""
    cases = [(signs, real) for signs, real in cases if real in signs]
    names = sorted({name for signs, _ in cases for each in signs.values() for name in each})
    rows = np.array(
        [[each.get(n, 0) for n in names] for signs, _ in cases for each in signs.values()]
    )
    came = np.array([candidate == real for signs, real in cases for candidate in signs])
    case_of = np.repeat(np.arange(len(cases)), [len(signs) for signs, _ in cases])

    def loss(worths: Any) -> tuple[float, Any]:
        odds = np.exp(rows @ worths)
        chances = odds / np.bincount(case_of, odds)[case_of]
        value = -np.log(chances[came]).sum() + PENALTY * worths @ worths
        return value, rows.T @ (chances - came) + 2 * PENALTY * worths

    best = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(worth), 2) for name, worth in zip(names, best, strict=True)}
