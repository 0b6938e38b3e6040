"""One language's words and phrases, and their English."""

import re
import tomllib
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from training.library.names.spelling import nearest_words
from training.library.names.words import plain_words

GLOSSARY_DIR = Path(__file__).parent / "glossaries"
SHORTEST_STEM = 3  # letters; also of each part of a compound
LONGEST_COMPOUND = 40  # letters
SHORTEST_MENDED = 6  # letters


class Glossary:
    def __init__(self, fields: dict[str, Any]) -> None:
        self._ending = re.compile(f"(?<=.{{{SHORTEST_STEM}}})(?:{fields['ending']})$")
        self._spellings: dict[str, str] = fields.get("spellings", {})
        self._compounds: bool = fields.get("compounds", False)
        self.entries = [
            (plain_words(phrase), english.split())
            for english, phrases in (fields["english"] | {"": fields["filler"]}).items()
            for phrase in phrases
        ]
        self._words = {word for phrase, _ in self.entries for word in phrase}
        self._stems = set(map(self._stem, self._words))
        self._english = {tuple(map(self._stem, phrase)): said for phrase, said in self.entries}
        self._longest_phrase = max(map(len, self._english))

    def knows(self, word: str, english: Collection[str]) -> bool:
        return any(self._is_ours(part, english) for part in self._parts(word, english))

    def translate(self, words: list[str], english: Collection[str]) -> list[str]:
        """Takes the longest phrase first, and leaves English and unknown words as they are."""
        parts = [part for word in words for part in self._parts(word, english)]
        parts = [self._mended(part, english) for part in parts]
        stems = [self._stem(part) if self._is_ours(part, english) else "" for part in parts]
        translated: list[str] = []
        start = 0
        while start < len(parts):
            phrase = tuple(stems[start : start + self._longest_phrase])
            while len(phrase) > 1 and phrase not in self._english:
                phrase = phrase[:-1]
            translated += self._english.get(phrase, [parts[start]])
            start += len(phrase)
        return translated

    def completions(self, beginning: str) -> list[str]:
        return sorted(word for word in self._words if word.startswith(beginning))

    def _stem(self, word: str) -> str:
        for spelling, plain in self._spellings.items():
            word = word.replace(spelling, plain)
        return self._ending.sub("", word)

    def _is_ours(self, word: str, english: Collection[str]) -> bool:
        # An English word counts only as listed: "press" is not a form of the Italian "pressa".
        return word in self._words if word in english else self._stem(word) in self._stems

    def _mended(self, word: str, english: Collection[str]) -> str:
        if len(word) < SHORTEST_MENDED or word in english or self._is_ours(word, english):
            return word
        near = nearest_words(word, self._words)
        return min(near) if len(set(map(self._stem, near))) == 1 else word

    def _parts(self, word: str, english: Collection[str]) -> list[str]:
        if not self._compounds or word in english or len(word) > LONGEST_COMPOUND:
            return [word]
        fewest: dict[int, list[str]] = {0: []}  # by the number of letters that they cover
        for end in range(SHORTEST_STEM, len(word) + 1):
            if splits := list(self._splits(word[:end], fewest, english)):
                fewest[end] = min(splits, key=len)
        return fewest.get(len(word), [word])

    def _splits(
        self, word: str, beginnings: dict[int, list[str]], english: Collection[str]
    ) -> Iterator[list[str]]:
        for start, parts in beginnings.items():
            last = word[start:]
            if len(last) >= SHORTEST_STEM and (last in english or self._is_ours(last, english)):
                yield [*parts, last]


@cache
def glossaries() -> tuple[Glossary, ...]:
    paths = sorted(GLOSSARY_DIR.glob("*.toml"))
    return tuple(Glossary(tomllib.loads(path.read_text(encoding="utf-8"))) for path in paths)
