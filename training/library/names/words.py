"""Cuts a name into comparable words."""

import re
import unicodedata

from training.library.names.synonyms import SYNONYMS, Phrases

_WORD = re.compile(r"\d+|[^\W\d_]+")
_ACCENT_OR_APOSTROPHE = re.compile("[\u0300-\u036f'’]")
_ELIDED = re.compile(r"\b(?:[ld]|all|dell|sull)['’](?=[aeéèhiou])", re.IGNORECASE)  # l'haltère
_LONGEST_PHRASE = max(len(phrase) for phrase in SYNONYMS)


def plain_words(name: str) -> list[str]:
    """Lower case and singular, without accents or punctuation."""
    text = unicodedata.normalize("NFKD", _ELIDED.sub("", name))
    text = (
        _ACCENT_OR_APOSTROPHE.sub("", text)
        .casefold()
        .replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")
    )
    return [_singular(word) for word in _WORD.findall(text)]


def standard_words(words: list[str], synonyms: Phrases = SYNONYMS) -> list[str]:
    """Replaces each abbreviation or synonym, taking the longest phrase first."""
    standard: list[str] = []
    start = 0
    while start < len(words):
        phrase = tuple(words[start : start + _LONGEST_PHRASE])
        while len(phrase) > 1 and phrase not in synonyms:
            phrase = phrase[:-1]
        standard += synonyms.get(phrase, phrase)
        start += len(phrase)
    return standard


def _singular(word: str) -> str:
    if word.endswith(("sses", "ches", "shes")):
        return word[:-2]
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith("ss") and len(word) > 2:
        return word[:-1]
    return word
