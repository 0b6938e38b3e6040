"""Mends words that are a slip away from a known one."""

from collections.abc import Collection

SHORTEST_MENDED = 4  # letters; a shorter word is one slip from too many others
TWO_SLIPS_FROM = 9  # letters


def nearest_words(word: str, known: Collection[str]) -> list[str]:
    """The known words that tie for closest, if any is close."""
    if len(word) < SHORTEST_MENDED:
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
    near = process.extract(
        word,
        [other for other in known if other[0] == word[0]],
        scorer=OSA.distance,
        score_cutoff=slips,
        limit=None,
    )
    return [other for other, distance, _ in near if distance == near[0][1]]


def mend(word: str, known: Collection[str]) -> list[str]:
    """The known word or two that were surely meant, or else the word as it is."""
    if word in known or word.isdigit():
        return [word]
    for cut in range(3, len(word) - 2):
        if word[:cut] in known and word[cut:] in known:
            return [word[:cut], word[cut:]]
    # Four-letter words one letter apart are different words: hack and back, rack and jack.
    near = [other for other in nearest_words(word, known) if max(len(word), len(other)) > 4]
    return near if len(near) == 1 else [word]
