"""The kinds of lifter, gym and week that each log is continued with."""

from dataclasses import dataclass, field

from benchmarks.follow.lifter import EPLEY, MAYHEW, Curve


@dataclass(frozen=True)
class Scenario:
    key: str
    name: str
    query: dict[str, str] = field(default_factory=lambda: {"whole": "true"})  # none: the baseline
    gain: float = 0.05
    curve: Curve = EPLEY
    is_at_home: bool = False
    weeks_off: tuple[int, ...] = ()


SCENARIOS = {
    scenario.key: scenario
    for scenario in (
        Scenario("whole", "Freshset"),
        Scenario("baseline", "Baseline", query={}),
        Scenario("hour", "Every plan cut to 60 minutes", query={"whole": "false"}),
        Scenario("effort", "The `effort` model", query={"whole": "true", "model": "effort"}),
        Scenario("novice", "A novice who gains 35%", gain=0.35),
        Scenario("home", "Dumbbells to 24 kg and a pull-up bar", is_at_home=True),
        Scenario("holiday", "A two-week holiday", weeks_off=(5, 6)),
        Scenario("mayhew", "Mayhew's curve in place of Epley's", curve=MAYHEW),
    )
}
