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


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Extensão de Tríceps na Polia (Máquina)", "cable-triceps-extension"),
        ("Remadas Dobradas (Barra)", "barbell-row"),
        ("Rosca Scott (Halter)", "dumbbell-preacher-curl"),
        ("Rosca Scott (Máquina)", "machine-preacher-curl"),
        ("Prancha Abdominal", "plank"),
        ("Supino Sentado (Máquina)", "machine-chest-press"),
        ("Crucifixo no Voador (Máquina)", "machine-fly"),
        ("Crucifixo na Polia (Máquina)", "cable-fly"),
        ("Puxada Alta na Polia (Máquina)", "lat-pulldown"),
        ("Remada Sentada com Pegada em V (Cabo)", "seated-cable-row"),
        ("Remadas Iso-Lateral (Máquina)", "machine-row"),
        ("Prensa de Ombros (Sentada) (Máquina)", "machine-shoulder-press"),
        ("Aberturas Invertidas de Ombro Posterior (Na Máquina)", "machine-reverse-fly"),
        ("Elevação Lateral Unilateral (Cabo)", "cable-lateral-raise"),
        ("Extensão de Tríceps Acima da Cabeça (Cabo)", "overhead-cable-triceps-extension"),
        ("Tríceps na Polia com Corda", "rope-triceps-pushdown"),
        ("Tríceps Testa (Halter)", "dumbbell-skullcrusher"),
        ("Tríceps Francês (Barra W)", "ez-bar-triceps-extension"),
        ("Leg Press 45º (Máquina)", "leg-press"),
        ("Extensão de Panturrilha (Máquina)", "calf-press"),
        ("Abdominal (Corda)", "cable-crunch"),
        ("Abdominal Bicicleta", "bicycle-crunch"),
        ("Elevação de Pernas na Barra Fixa", "hanging-leg-raise"),
        ("Elevação de Joelhos nas Barras Paralelas", "captains-chair-knee-raise"),
        ("Puxada com o Braço Reto (Corda)", "straight-arm-pulldown"),
        ("Puxada Facial", "face-pull"),
        ("Impulso de Quadril (Barra)", "hip-thrust"),
        ("Levantamento Terra com Pernas Esticadas", "stiff-leg-deadlift"),
        ("Agachamento Dividido Búlgaro", "bulgarian-split-squat"),
        ("Afundo Caminhando (Halter)", "dumbbell-walking-lunge"),
        ("Caminhada do Fazendeiro", "farmers-walk"),
        ("Tricipiti al Cavo", "triceps-pushdown"),
        ("Tricipiti al Cavo a Presa Inversa", "reverse-grip-triceps-pushdown"),
        ("Rematore a Una Mano con Manubrio", "dumbbell-row"),
        ("Flessioni delle Gambe da Seduti", "seated-leg-curl"),
        ("Trazioni al Mento al Cavo", "cable-upright-row"),
        ("Trazioni al Volto al Cavo", "face-pull"),
        ("French Press al Cavo Basso in Piedi", "overhead-cable-triceps-extension"),
        ("French Press con Manubri da Sdraiati", "dumbbell-skullcrusher"),
        ("Croci ai Cavi Bassi", "low-cable-fly"),
        ("Curl su Panca Scott (Macchina)", "machine-preacher-curl"),
        ("Rematore Piegato in Avanti (Bilanciere)", "barbell-row"),
        ("Estensione Tricipiti (Cavo)", "cable-triceps-extension"),
        ("Pressa per le Spalle (Manubrio)", "dumbbell-shoulder-press"),
        ("Croci Inverse Deltoidi Posteriori (Macchina)", "machine-reverse-fly"),
        ("Estensione della Schiena", "back-extension"),
        ("Crunch Bicicletta", "bicycle-crunch"),
        ("Camminata su Tapis Roulant", "walking"),
    ],
)
def test_literal_portuguese_and_italian(name, slug):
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
