"""The share of a 1RM that some reps at some RPE take, from Mike Tuchscherer's chart."""

# For 1 to 15 reps at RPE 10, in percent.
AT_RPE_10 = (100, 95.5, 92.2, 89.2, 86.3, 83.7, 81.1, 78.6, 76.2, 73.9, 70.7, 68, 65.3, 62.6, 59.9)


def share_of_max(reps: int, rpe: float = 10) -> float:
    """Each rep left in reserve counts as one more. Past the chart, Epley's curve carries it on."""
    column, columns = reps + 10 - rpe, len(AT_RPE_10)
    if column >= columns:
        return AT_RPE_10[-1] / 100 * (30 + columns) / (30 + column)
    whole, part = int(column), column % 1
    return (AT_RPE_10[whole - 1] * (1 - part) + AT_RPE_10[whole] * part) / 100
