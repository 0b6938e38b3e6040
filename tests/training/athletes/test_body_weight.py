from datetime import date

import pytest

from training.athletes.body_weight import record_body_weight, weigh_ins


@pytest.mark.parametrize(("month", "kilograms"), [(1, 70), (2, 70), (3, 70), (4, 90), (5, 90)])
def test_a_weigh_in_stands_until_the_next_and_the_first_also_before(athlete, month, kilograms):
    record_body_weight(athlete, date(2020, 2, 1), 70, "kg")
    record_body_weight(athlete, date(2020, 4, 1), 90, "kg")
    day = date(2020, month, 1)
    assert weigh_ins(athlete).on(day) == kilograms


def test_settings_record_a_weight_only_when_it_was_changed(client, athlete):
    form = {"unit": "lb", "time_zone": "UTC", "body_weight": "80"}
    client.post("/settings/", form)
    assert str(athlete.body_weights.get()) == "80 kg"
    client.post("/settings/", form | {"body_weight": "180"})
    assert str(athlete.body_weights.get()) == "180 lb"
