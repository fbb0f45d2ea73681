"""Changes to an answer that leave its claim as it is, made afresh each time that it is read."""

import re
from random import Random

MISSPELT_WORDS = 0.05
PADDED_ANSWERS = 0.15
OPENINGS = (
    "because ",
    "well ",
    "i think ",
    "it is because ",
    "i think this because ",
    "i know this because ",
    "i chose this because ",
    "my answer is that ",
)


def misspelt(word: str, random: Random) -> str:
    at = random.randrange(1, len(word))
    dropped = word[:at] + word[at + 1 :]
    doubled = word[:at] + word[at] + word[at:]
    swapped = word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]
    guessed = word[:at] + random.choice("aeiou") + word[at + 1 :]
    return random.choice((dropped, dropped, doubled, swapped, guessed))


def with_slips(answer: str, random: Random) -> str:
    def now_and_then(word: re.Match[str]) -> str:
        return misspelt(word[0], random) if random.random() < MISSPELT_WORDS else word[0]

    opening = random.choice(OPENINGS) if random.random() < PADDED_ANSWERS else ""
    return opening + re.sub("[a-zA-Z]{4,}", now_and_then, answer).rstrip(".") + random.choice(("", "."))
