import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.values import quick
from training.log.set_lines import BadLine, gathered, one_by_one, parse_lines, stored_lines, text_of


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3 X 8 – 12", "3x8-12"),
        ("5×3+", "5x3+"),
        ("5+", "1x5+"),
        ("1x5@62,5 %", "1x5 @62.5%"),
        ("1x3 @8,3x5 @90%", "1x3 @8, 3x5 @90%"),
        ("1x3 @ RPE 8,5; 3x5", "1x3 @8.5, 3x5"),
        ("3x45 sec", "3x45s"),
        ("2x5 @135lbs W, 1x5,", "2x5 @135lb warm-up, 1x5"),
        ("3x5 80%, 1x5 100 kg", "3x5 @80%, 1x5 @100kg"),
        ("2xAMRAP", "1x1+, 1x1+"),
        ("3x5 @62.50049%", "3x5 @62.5%"),
    ],
)
def test_lines_are_read_as_lifters_type_them(typed, meant):
    assert text_of(parse_lines(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3x5, banana", "“banana” is not like"),
        ("3x5 @85", "For a load, add %"),
        ("0x5", "needs 1 to 50 sets"),
        ("30x5, 30x5", "more than 50 sets"),
        ("2x5 w", "one working set"),
        ("1x1 @900%", "not a load"),
        ("1x1, " * 500, "1000 characters"),
        ("3x5 @0.0004%", "at least 0.001%"),
        ("48xAMRAP @100kg w, 1x5", "more than 1000 characters"),
    ],
)
def test_a_mistake_is_named(typed, cause):
    with pytest.raises(BadLine, match=cause):
        parse_lines(typed)


@quick
@given(st.lists(st.sampled_from([*"13589x-+@%,.sw ", "kg", "3x5", "3x5", ", ", " @8"]), max_size=8))
def test_any_text_is_refused_or_comes_back_the_same(parts):
    try:
        lines = parse_lines("3x5" + "".join(parts))
    except BadLine:
        return
    assert parse_lines(text_of(lines)) == lines
    assert one_by_one(gathered(one_by_one(lines))) == one_by_one(lines)


any_line = st.tuples(
    st.sampled_from(["", "3x", "24x", "48x"]),
    st.sampled_from(["5", "8-12", "999-1000s+", "amrap"]),
    st.just("")
    | st.from_regex(r"@(0|5|9|62|149|4999)([.,][0459]{1,5})?(%|kg|lb)?", fullmatch=True),
    st.sampled_from(["", "w"]),
).map("".join)


@settings(quick, max_examples=300)
@given(st.lists(any_line, min_size=1, max_size=3).map(";".join))
def test_whatever_is_read_prints_as_a_text_that_is_read_the_same(text):
    for read in (parse_lines, stored_lines):
        try:
            lines = read(text)
        except BadLine:
            continue
        assert parse_lines(text_of(lines)) == stored_lines(text_of(lines)) == lines


def test_the_longest_lines_are_read_back():
    lines = stored_lines("999-1000s+@4999.999kgw;" * 49 + "999-1000s+@4999.999kg")
    assert parse_lines(text_of(lines)) == lines
