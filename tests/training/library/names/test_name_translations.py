import tomllib
import unicodedata
from pathlib import Path

import pytest

from training.library.names import NameIndex
from training.library.names.glossary import glossaries
from training.library.shipped import shipped_lifts

INDEX = NameIndex(shipped_lifts())
NAMES = tomllib.loads(Path(__file__).with_name("translated_names.toml").read_text(encoding="utf-8"))


def without_accents(name):
    decomposed = unicodedata.normalize("NFKD", name.upper())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


@pytest.mark.parametrize("typed", [str, without_accents])
@pytest.mark.parametrize("language", ["es", "pt", "de", "fr", "it", "tr"])
def test_common_lifts_are_understood(language, typed):
    meant = {typed(names[language]): slug for slug, names in NAMES.items() if language in names}
    matched = {name: getattr(INDEX.match(name), "slug", None) for name in meant}
    assert {name: slug for name, slug in matched.items() if slug != meant[name]} == {}


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Schraegbankdruecken", "incline-barbell-bench-press"),
        ("Curl de Biceps (Macuerna)", "dumbbell-curl"),
        ("Leg Press (Waden)", "calf-press"),
        ("Curl (femoral)", "lying-leg-curl"),
        ("Rowing", "rowing"),
    ],
)
def test_spellings_and_mixed_languages(name, slug):
    assert INDEX.match(name).slug == slug


@pytest.mark.parametrize("name", ["Patada en polea", "Drücken", "Extensión", "Curl de tibial"])
def test_a_vague_name_is_a_question_in_any_language(name):
    assert INDEX.match(name) is None


def test_no_two_entries_of_a_glossary_share_their_stems():
    for glossary in glossaries():
        for phrase, english in glossary.entries:
            assert glossary.translate(phrase, ()) == english, phrase


@pytest.mark.parametrize(
    ("query", "slug"),
    [
        ("sentadi", "back-squat"),
        ("kniebe", "back-squat"),
        ("supino incl", "incline-barbell-bench-press"),
        ("marteau", "hammer-curl"),
        ("barfiks", "pull-up"),
    ],
)
def test_search_translates(query, slug):
    assert slug in [lift.slug for lift in INDEX.search(query, limit=3)]
