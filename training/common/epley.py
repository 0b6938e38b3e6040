"""Epley's formula, which estimates a one-rep maximum (1RM) from a set, and its inverse."""

REPS_TO_DOUBLE = 30  # a set of this many reps shows a 1RM of twice its load


def epley_factor(reps: float) -> float:
    """The 1RM as a multiple of the load. It rises with every rep, including the first."""
    return 1 + reps / REPS_TO_DOUBLE


def one_rep_max(load: float, reps: float) -> float:
    """The estimated 1RM, in the unit of the load. A single rep is its own maximum."""
    return load * epley_factor(reps) if reps > 1 else load


def reps_at(load: float, maximum: float) -> float:
    """The inverse of the formula: the reps that this 1RM allows at a load above zero."""
    return REPS_TO_DOUBLE * (maximum / load - 1)
