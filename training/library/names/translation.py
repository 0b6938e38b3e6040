"""Tells the language of a name from its words, since no export says."""

from collections.abc import Collection

from training.library.names.glossary import glossaries

SHORTEST_COMPLETED = 4  # letters


def translations(words: list[str], english: Collection[str]) -> list[list[str]]:
    """The name in English, by each language that ties for knowing most foreign words."""
    known = {
        glossary: [word for word in words if glossary.knows(word, english)]
        for glossary in glossaries()
    }
    scores = {
        glossary: (sum(word not in english for word in its_words), len(its_words))
        for glossary, its_words in known.items()
        if its_words
    }
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    found = [g.translate(words, english) for g in ranked if scores[g][0] == scores[ranked[0]][0]]
    return [translated for translated in found if translated != words]


def unfinished_translations(words: list[str], english: Collection[str]) -> list[list[str]]:
    """The same for a query whose last word may be half typed."""
    found = translations(words, english)
    if words and len(words[-1]) >= SHORTEST_COMPLETED:
        found += [
            glossary.translate([*words[:-1], whole], english)
            for glossary in glossaries()
            for whole in glossary.completions(words[-1])
        ]
    return found
