"""The sample history: something to look at before there is a real log."""

from training.athletes.models import Athlete
from training.equipment.gyms import gyms_of
from training.exchange.importer.store import Lifts, draft, store
from training.exchange.sample.make_history import make_history
from training.library.catalogue import catalogue_for
from training.log.lock import writing_log


def add_sample(athlete: Athlete) -> None:
    with writing_log(athlete):
        batch, is_new = athlete.imports.get_or_create(is_sample=True, source="Sample history")
        if not is_new:
            return
        stock = gyms_of(athlete).inventory
        lifts = {
            lift.slug: lift
            for lift in catalogue_for(athlete).lifts
            if not lift.retired and lift.fits(stock)
        }
        history = list(make_history(lifts, athlete.unit, athlete.today()))
        by_name: Lifts = {lift.name: lift for lift in lifts.values()}
        store(batch, draft(athlete, history, by_name), by_name)
