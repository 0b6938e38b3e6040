import random

import pytest

from training.log.programmes.editing import source_of, text_from
from training.log.programmes.shipped import SHIPPED
from training.log.programmes.text_file import BadProgramme, read_definition

SMALLEST = 'name = "Mine"\n[lifts.dip]\nsets = "3x5"\n[[days]]\nlifts = ["dip"]\n'


@pytest.mark.parametrize("slug", SHIPPED)
def test_a_programme_is_the_same_once_it_is_written_again(slug):
    assert read_definition(text_from(source_of(SHIPPED[slug]))) == read_definition(SHIPPED[slug])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("3x5", "3xx5", "Lift “dip”: “3xx5” is not like"),
        ('["dip"]', '["dips"]', "Day 1: There is no lift “dips”"),
        ("sets =", "set =", "Lift “dip”: “set” means nothing here"),
        ("sets =", "add_kg = nan\nsets =", "“add_kg” must be a number"),
        ("name =", "format = 2\nname =", "later version"),
        ('"Mine"', "Mine", "line 1"),
        ('"Mine"', "[" * 5000, "not a programme file"),
        ('"Mine"', '"Mine"\n' + "#" * 70_000, "at most 64 kB"),
    ],
    ids=range(8),
)
def test_a_mistake_is_named_with_its_place(old, new, cause):
    with pytest.raises(BadProgramme, match=cause):
        read_definition(SMALLEST.replace(old, new))


def test_a_damaged_file_is_read_or_refused():
    luck, refused = random.Random(1), 0
    for _ in range(400):
        lines = SHIPPED[luck.choice(list(SHIPPED))].splitlines()
        place = luck.randrange(len(lines))
        value = luck.choice(["0", "-1", "[]", "{}", '""', "true", "[[]]", '["x"]', "1979-05-27"])
        lines[place] = luck.choice(["", f"{lines[place].partition('=')[0]} = {value}"])
        try:
            read_definition("\n".join(lines))
        except BadProgramme:
            refused += 1
    assert 100 < refused < 400


@pytest.mark.parametrize("part", ["a", '"a.\\""', " 'a#' "])
@pytest.mark.parametrize("line", ["{}=1", "[{}]", "[[{}]]", "x = {{ y = '''\"''', {} = 1 }}"])
def test_a_deep_key_is_refused_before_it_is_parsed(part, line):
    with pytest.raises(BadProgramme, match="at most 8 parts"):
        read_definition(line.format(".".join([part] * 9)))
    with pytest.raises(BadProgramme, match="“lifts” must be"):
        read_definition(line.format(".".join([part] * 8)))


def test_dots_in_texts_and_comments_are_no_keys():
    dots = "a." * 20
    assert read_definition(f'# {dots}\nabout = """\n{dots}"""\n{SMALLEST}').about == dots
