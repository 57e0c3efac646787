"""Cuts text into words, and knows how English words bend."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_MODIFIERS = "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
_WORD = re.compile(
    rf"""
    (?P<quoted>(?<!\d)"(?:[^"\\]|\\.)+"|`[^`]+`|“[^”]+”)
    | [0-9\#*]\ufe0f?\u20e3
    | (?:(?<![\w)])-)?(?:\d+(?:,\d\d\d(?!\d))*(?:[.:/]\d+)*|(?<![\w.])\.\d+)(?:(?:st|nd|rd|th)\b)?
    | [ap]\.m\b\.?
    | [^\W\d_]+?(?=n't\b) | n't | '(?:s|re|ll|d|ve)\b
    | [^\W\d_](?:[^\W_]|-(?=\d)(?!\d+-)|'(?!s\b|re\b|ll\b|d\b|ve\b)(?=\w))*(?:[+-]+(?!\w)|\#)?
    | [=!<>]= | {_FLAG} | \S{_MODIFIERS}(?:\u200d\S{_MODIFIERS})*
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MISTYPED_DENIAL = re.compile(
    r"\w+'n?t|(is|are|was|were|do|does|dose|did|has|have|had|[cw]ould|should|ca|wo|ai)no?t"
    r"|(is|was|were|does|did|has|had|[cw]ould|should)n('\w)?",
    re.IGNORECASE,
)
_PLAIN = str.maketrans("’‘´ʼ′−–‑", "'''''---")
_LOST_APOSTROPHE = re.compile(r'(?:(?<=sn)|(?<=dn)|(?<=ren)|(?<=\bdon))[ `";](?=t\b)')
_SILENT = frozenset("-'*_—")

IRREGULAR = {
    "feet": "foot", "men": "man", "women": "woman", "children": "child", "people": "person", "mice": "mouse",
    "geese": "goose", "teeth": "tooth", "oxen": "ox", "cacti": "cactus", "pence": "penny",
}  # fmt: skip
_ENDINGS = (
    "ing", "ed", "er", "or", "ist", "ian", "an", "n", "ish", "ese", "i", "ic", "al", "ly", "y", "ery", "iard",
    "man", "woman", "ishman", "head", "en", "ern", "ion",
)  # fmt: skip
_PEOPLES = (
    "spain spanish spaniard", "france french frenchman", "england english englishman", "norway norwegian",
    "denmark danish dane", "netherlands holland dutch dutchman", "britain british brit briton", "greece greek",
    "switzerland swiss", "ireland irish irishman", "scotland scottish scot scotsman", "wales welsh welshman",
    "poland polish pole", "finland finnish finn", "portugal portuguese", "thailand thai", "peru peruvian",
    "belgium belgian", "mexico mexican",
)  # fmt: skip
_ROOTS = {word: family.split()[0] for family in _PEOPLES for word in family.split()} | {"gray": "grey"}


class Word(NamedTuple):
    key: str
    """In lower case, without accents, and with a number in one spelling."""
    text: str
    start: int
    end: int
    quoted: bool = False


def words(text: str) -> list[Word]:
    """Words, numbers, emoji and marks. Hyphens, and the marks of emphasis, only part words."""
    text = _LOST_APOSTROPHE.sub("'", text.translate(_PLAIN))
    return [
        Word(_key(found[0]), found[0], found.start(), found.end(), bool(found["quoted"]))
        for found in _WORD.finditer(text)
        if found[0].strip("-") and found[0] not in _SILENT and not unicodedata.combining(found[0][0])
    ]


@lru_cache(maxsize=1 << 14)
def _key(text: str) -> str:
    if re.fullmatch(r"-?[\d,]*\.?\d+", text):
        digits = text.replace(",", "")
        return (digits.rstrip("0").rstrip(".") or "0") if "." in digits else digits
    if _MISTYPED_DENIAL.fullmatch(text):
        return "not"
    if re.fullmatch(r"\d+:00", text):
        return text[:-3]
    if text[1:3].lower() == ".m":
        return text[0].lower() + "m"
    parts = unicodedata.normalize("NFD", text.casefold())
    bare = "".join(char for char in parts if not "\u0300" <= char <= "\u036f" and char != "\ufe0f")
    return bare[0] + bare[1:].replace("-", "") if bare[-1:].isdigit() else bare


def singular(key: str) -> str:
    """The likeliest singular of a noun. `inflections` allows for the others."""
    if key in IRREGULAR:
        return IRREGULAR[key]
    if re.search(r"(ch|sh|ss|x)es$", key):
        return key[:-2]
    if len(key) > 4 and key.endswith("ies"):
        return key[:-3] + "y"
    return key[:-1] if len(key) > 2 and key.endswith("s") and not key.endswith("ss") else key


def plural(noun: str) -> str:
    for many, one in IRREGULAR.items():
        if noun == one:
            return many
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(ch|sh|s|x)$", noun) else "s")


@lru_cache(maxsize=1 << 14)
def inflections(key: str) -> frozenset[str]:
    """A word, and whatever it could be the plural of."""
    forms = {key, singular(key)}
    if len(key) > 3 and key.endswith("es"):
        forms |= {key[:-1], key[:-2]}
    if key.endswith("ves"):
        forms |= {key[:-3] + "f", key[:-3] + "fe"}
    return frozenset(forms)


@lru_cache(maxsize=1 << 14)
def stems(key: str) -> frozenset[str]:
    """What a word could be made from. "Paints", "painter" and "painting" share one, as "Swede" and "Swedish" do."""
    found = set(inflections(key))
    found |= {_ROOTS[form] for form in found if form in _ROOTS}
    for form in inflections(key):
        for ending in _ENDINGS:
            stem = form.removesuffix(ending)
            if stem != form and len(stem) >= (4 if len(ending) == 1 else 3):
                found |= {stem, stem[:-1] if stem[-1] == stem[-2] else stem}
        if len(form) > 3 and form[-1] in "ea":
            found.add(form[:-1] if len(form) > 4 or form[-1] == "e" else form)
    return frozenset(found)
