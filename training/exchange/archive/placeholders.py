"""Removes what stood in for an athlete's own training: the sample, and a plan never used."""

from training.exchange.archive.destination import Destination
from training.log.programmes.shipped import SHIPPED
from training.log.untouched_routines import is_rotation_untouched


def remove_placeholders(into: Destination) -> None:
    """One that the archive holds too is the athlete's own, and stays."""
    for sample in into.athlete.imports.filter(is_sample=True):
        if sample.created_at.isoformat() != into.survey.sample_created_at:
            sample.delete()
            into.report.replaced.append("the sample history")
    if into.survey.has_training:
        _remove_rotation(into)
        _remove_programme(into)


def _remove_rotation(into: Destination) -> None:
    rotation = into.athlete.routines.filter(in_rotation=True)
    is_archived = any(str(each.uuid) in into.survey.plan_uuids for each in rotation)
    if not is_archived and is_rotation_untouched(into.athlete):
        names = ", ".join(each.name for each in rotation)
        into.report.replaced.append(f"the plan that you have not used ({names})")
        rotation.delete()


def _remove_programme(into: Destination) -> None:
    """A shipped one that was only started, by someone who has logged nothing."""
    if into.athlete.workouts.exists():
        return
    for each in into.athlete.programmes.filter(is_running=True):
        is_untouched = each.text == SHIPPED.get(each.slug) and each.events.count() == 1
        if is_untouched and str(each.uuid) not in into.survey.plan_uuids:
            into.report.replaced.append(f"the programme that you have not used ({each.name})")
            each.delete()
