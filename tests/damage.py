"""Random damage to text and to JSON data."""

import copy
import re

SPLINTERS = [
    *"[]{}(),;:*/.'\"\\-+#&\n\t\0 0",
    "",
    "-1",
    "1e999",
    "9" * 30,
    "null",
    "²",
    "٣",
    "\U0001f600",
    "and",
    "not",
    "[]",
    "{}",
    "0/0",
]
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    99,
    0.5,
    1e300,
    10**17,
    "",
    "x",
    "\0",
    [],
    {},
    [[]],
    [None],
    {"name": None},
    [0, 0],
    "reveal",
]


def damaged_text(text, dice):
    words = re.findall(r"\w+|\W", text)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(words))
        words[at] = dice.choice([dice.choice(SPLINTERS), dice.choice(words), words[at] * 2])
    return "".join(words)


def damaged_data(data, dice):
    data = copy.deepcopy(data)
    for _ in range(dice.randint(1, 2)):
        holder, key = data, "events" if dice.random() < 0.9 and "events" in data else dice.choice(list(data))
        while isinstance(holder[key], dict | list) and holder[key] and dice.random() < 0.8:
            holder = holder[key]
            key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if dice.random() < 0.25:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(dice.choice(ODD_VALUES))
    return data
