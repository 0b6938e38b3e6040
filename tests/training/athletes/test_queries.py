from tests.support.factories import AthleteFactory
from training.athletes.models import BodyWeight
from training.athletes.queries import rows_of


def weights(athlete_id):
    rows = BodyWeight.objects.filter(athlete_id=athlete_id)
    return rows.values_list("weight", "date", "athlete__date_joined", "athlete__is_staff")


def test_kept_sql_gives_the_orms_own_values_for_each_argument_and_never_old_rows(athlete):
    other = AthleteFactory()
    for weight in (70, 71):
        athlete.body_weights.update(weight=weight)
        for pk in (athlete.pk, other.pk):
            assert rows_of(weights, pk) == list(weights(pk))
