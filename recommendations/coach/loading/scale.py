"""How hard a set is, and the most that is safe to ask for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from recommendations.coach.loading.ladder import Ladder
from recommendations.coach.past.sessions import FINEST, PastSession
from recommendations.coach.values import Target
from training.common.epley import epley_factor, one_rep_max, reps_at
from training.common.units import from_kg, to_kg
from training.log.values import LoggedEntry, LoggedSet

# A set may be this much harder than the best of its rank: by the share, or by the kilograms.
SAFE_SHARE, SAFE_KG = 1.095, 3.4
NEAR_ENOUGH = 0.03  # of a weight; a rung that is nearer than this stands for it
MOST_REPS_ASKED = 20
MOST_REPS_LOST = 0.4  # the share by which a set is shortened before it is made lighter instead


@dataclass(frozen=True)
class Scale:
    """Reads the weights of one exercise the way that its latest entry does."""

    entry: LoggedEntry
    unit: str
    ladder: Ladder
    is_timed: bool

    def load(self, weight: float) -> float:
        """In the exercise's unit: one implement, with any share of the body."""
        lift = self.entry.lift
        pair = lift.implements if lift and not self.entry.weight_is_total else 1
        kilograms = self.entry.load_kg(LoggedSet(to_kg(weight, self.unit)))
        return from_kg(kilograms, self.unit) / pair

    def weight_for(self, load: float) -> float:
        """The reverse of `load`, and not yet loadable. Assistance comes only from its machine."""
        lift = self.entry.lift
        is_assisted = bool(lift and lift.loading == "assisted")
        step = -1 if is_assisted and not self.entry.bodyweight_included else 1
        per_unit = (self.load(step) - self.load(0)) / step
        weight = (load - self.load(0)) / per_unit if per_unit else 0
        return weight if is_assisted else max(weight, 0)

    def one_rep_max(self, target: Target) -> float:
        """Epley's estimate. It is only a ceiling: lifters stop at planned reps, not at failure."""
        return one_rep_max(self.load(target.weight), 1 if self.is_timed else target.work)

    def entered(self, weight: float) -> float:
        """As the lifter types it: a machine's assistance has no sign."""
        lift = self.entry.lift
        return abs(weight) if lift and lift.loading == "assisted" else weight

    def reps_at(self, weight: float, one_rep_max: float) -> float:
        return reps_at(max(self.load(weight), FINEST), one_rep_max)

    def weight_allowing(self, reps: int, one_rep_max: float) -> float:
        """The heaviest loadable weight at which that 1RM allows these reps."""
        return self.ladder.at_most(self.weight_for(one_rep_max / epley_factor(reps)))

    def on_rungs(self, session: PastSession) -> PastSession:
        """With each weight as this gym has it, where that is nearly the same: 100 kg is 220 lb."""

        def nearest(done: Target) -> Target:
            rung = self.ladder.nearest(done.weight)
            is_near = 0 < abs(rung - done.weight) <= NEAR_ENOUGH * abs(done.weight)
            return done._replace(weight=rung) if is_near else done

        sets = tuple(map(nearest, session.sets))
        return session if sets == session.sets else replace(session, sets=sets)

    def loadable(self, target: Target) -> Target:
        return target._replace(weight=self.ladder.at_most(target.weight), rpe=None)

    def made_up_for(self, target: Target) -> Target:
        """Loadable, with a rep more for each twentieth of the weight that is missing."""
        lighter = self.loadable(target)
        if self.is_timed or target.weight <= 0:
            return lighter
        more = int(20 * (1 - lighter.weight / target.weight))
        return lighter._replace(work=max(target.work, min(target.work + more, MOST_REPS_ASKED)))

    def allowing(self, best: float) -> float:
        return max(best * SAFE_SHARE, best + from_kg(SAFE_KG, self.unit))

    def lighter(self, target: Target, share: float) -> Target:
        """With that share of the load, or of the work where no weight can come off."""
        weight, wanted = target.weight, self.load(target.weight) * share
        while self.load(weight) > wanted + 1e-6 and not self.entry.bodyweight_included:
            if (below := self.ladder.below(weight)) == weight:
                break
            weight = below
        if weight < target.weight:
            return target._replace(weight=weight)
        return target._replace(work=max(1, round(target.work * share)))

    def held_to(self, target: Target, most: float) -> Target:
        fewest = max(1, round(target.work * (1 - MOST_REPS_LOST)))
        while self.one_rep_max(target) > most:
            below = self.ladder.below(target.weight)
            can_shorten = not self.is_timed and target.work > 1
            if can_shorten and (target.work > fewest or below == target.weight):
                target = target._replace(work=target.work - 1)
            elif below < target.weight:
                target = target._replace(weight=below)
            else:
                break
        return target

    def bests_by_rank(self, sessions: Iterable[PastSession]) -> list[float]:
        """The best hardest set of any session, the best second hardest, and so on."""
        bests: list[float] = []
        for session in sessions:
            ranked = sorted(map(self.one_rep_max, session.sets), reverse=True)
            bests = [*map(max, bests, ranked), *bests[len(ranked) :], *ranked[len(bests) :]]
        return bests

    def safe(self, targets: Sequence[Target], bests: Sequence[float]) -> list[Target]:
        held = list(targets)
        hardest_first = sorted(range(len(held)), key=lambda i: -self.one_rep_max(held[i]))
        for rank, place in enumerate(hardest_first if bests else ()):
            held[place] = self.held_to(held[place], self.allowing(bests[min(rank, len(bests) - 1)]))
        return held
