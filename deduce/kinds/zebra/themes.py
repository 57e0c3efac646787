"""Items for generated puzzles. A phrase is how a clue speaks of an item, with `*` for its name."""

from typing import NamedTuple


class Stock(NamedTuple):
    name: str
    phrase: str
    items: str


class Theme(NamedTuple):
    row: str
    """What its places are called; empty if its first stock is a quantity, which takes their place."""
    stocks: tuple[Stock, ...]


_NAMES = Stock("Name", "*", "Ada Boris Chen Dara Emil Farah Gus Hana Ivo Jun Kofi Lena")
_DRINKS = Stock(
    "Drink", "the * drinker", "tea coffee milk cocoa cider lemonade water juice cola soda kefir tonic"
)
_PETS = Stock("Pet", "the * owner", "cat dog parrot rabbit turtle hamster goat ferret gecko canary pony newt")
_SPORTS = Stock(
    "Sport", "the * player", "tennis golf hockey rugby chess cricket squash polo darts snooker netball bowls"
)
_JOBS = Stock(
    "Job", "the *", "baker nurse pilot judge farmer tailor chemist dentist plumber actor vet architect"
)
_FRUIT = Stock(
    "Fruit", "the * grower", "apple pear plum cherry fig mango peach melon grape lime quince banana"
)
_MUSIC = Stock("Music", "the * fan", "jazz folk opera reggae blues soul punk tango disco techno gospel samba")
_CITIES = Stock(
    "City", "the person from *", "Oslo Lima Cairo Delhi Quito Perth Kyoto Turin Accra Riga Hanoi Porto"
)
_HATS = Stock(
    "Hat", "the person in the * hat", "red green blue yellow white black pink grey purple brown beige teal"
)
_WORDS = (_NAMES, _PETS, _DRINKS, _JOBS, _HATS, _SPORTS, _CITIES, _FRUIT, _MUSIC)

THEMES = {
    "words": Theme("house", _WORDS),
    "emoji": Theme(
        "house",
        (
            Stock("Animal", "*", "🦊 🐼 🐸 🐰 🐻 🐯 🐨 🐷 🐵 🦁 🐮 🐭"),
            Stock("Fruit", "*", "🍓 🍋 🍇 🍌 🍒 🍍 🥝 🍉 🍐 🍑 🍎 🥥"),
            Stock("Vehicle", "*", "🚗 🚲 🚂 🚀 🚁 🚜 🛴 🚌 🛶 🚑 🚒 🛵"),
            Stock("Sport", "*", "⚽ 🏀 🎾 🏐 🏓 🏈 🎳 🥊 🏹 🎣 🏒 🎱"),
            Stock("Food", "*", "🍕 🍔 🌮 🍣 🥨 🧀 🍩 🍰 🥐 🍜 🍪 🍦"),
            Stock("Plant", "*", "🌵 🌲 🌴 🌻 🌷 🌹 🍀 🍁 🌾 🍄 🌿 🌸"),
            Stock("Hobby", "*", "🎸 🎺 🎻 🥁 🎹 🎷 🎨 📷 🎲 📚 🎤 🎮"),
        ),
    ),
    "grid": Theme("", (Stock("Age", "the * year old", "20 23 26 29 32 35 38 41 44 47 50 53"), *_WORDS)),
}
