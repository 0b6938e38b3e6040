import re
from html import unescape

import pytest
from django.core.exceptions import ValidationError

from recommendations.templatetags.figure_rules import figure_rules
from training.log.workouts.forms import FiguresForm

TYPED = (
    "8 0 82,5 82.5 8. .5 102.5. 1,250 0,125 1.125 1.1255 8.25 -5 -1000 11 1:30 1:5 1:02:03 . - x"
)


@pytest.mark.parametrize("name", ["weight", "reps", "seconds", "metres", "rpe"])
def test_the_phone_and_the_server_take_the_same_figures(name):
    rules = {key: unescape(text) for key, text in re.findall(r'(\S+)="(.*?)"', figure_rules(name))}

    def phone_takes(text):
        if not re.fullmatch(rules["pattern"], text):
            return False
        limits = float(rules["data-min"]), float(rules["data-max"])
        return ":" in text or limits[0] <= float(text.replace(",", ".")) <= limits[1]

    def server_takes(text):
        try:
            FiguresForm.base_fields[name].clean(text)
        except ValidationError:
            return False
        return True

    assert [text for text in TYPED.split() if phone_takes(text) != server_takes(text)] == []
