"""Every rule of RARRR!!, in our own words."""

from typing import Final

from kaijulab.engine import Rule

_MONSTER, _ROUND, _BATTLE = "Making a monster", "A round", "A battle"
_SETS, _AFTER, _END, _ADVANCED = "Sets", "After a pass or a win", "Winning", "Advanced rules"
_HOUSE: Final = "house ruling"

START = Rule(
    "start",
    _MONSTER,
    "What you start with",
    "Each of the 2 to 6 players gets a random Monster card, a Power Dial and Boosts 1, 2 and 3.",
)
DRAFT = Rule(
    "draft",
    _MONSTER,
    "Drafting",
    "Everyone secretly keeps one of the cards they hold and hands the rest to the left, "
    "again and again until none remain.",
)
KATAKANA = Rule(
    "katakana",
    _MONSTER,
    "Katakana cards",
    "Draft three Katakana cards and add two of them to your Monster card. The third is out.",
)
NAME = Rule(
    "name",
    _MONSTER,
    "The name",
    "Your three syllables, in any order, are the monster's name. The order changes nothing else.",
)
BUILD_ORDER = Rule(
    "build-order",
    _MONSTER,
    "Who shows first",
    "Players finish and show their monsters one after another, in seat order.",
    _HOUSE,
)
FIRST_ANGRIEST = Rule(
    "first-angriest",
    _MONSTER,
    "The first Angriest Monster",
    "A random player starts with the Angriest Monster card.",
    _HOUSE,
)
POWER_DRAFT = Rule(
    "power-draft",
    _ROUND,
    "Powering up",
    "Each round opens with a draft of 12 Power cards a player, from the whole reshuffled deck. "
    "Those 12 must last for all six cities.",
)
CITIES = Rule(
    "cities",
    _ROUND,
    "When the cities appear",
    "The round's six cities are turned up after the draft. "
    "The rulebook also has them before it, which is an option.",
    _HOUSE,
)
ROUND_END = Rule(
    "round-end",
    _ROUND,
    "The end of a round",
    "Between battles, the round ends if no city is left or nobody holds a card. "
    "Leftover cities and hands are lost.",
)
CONTEST = Rule(
    "contest",
    _BATTLE,
    "Choosing the city",
    "The Angriest Monster picks a face-up city, even with an empty hand, and has the first turn.",
)
RAISE = Rule(
    "raise",
    _BATTLE,
    "Take the lead or pass",
    "Turns go to the left. On yours, lay one or more sets that put your Power Level "
    "above everyone else's, or pass. A tie is not enough.",
)
DIAL = Rule(
    "dial",
    _BATTLE,
    "The Power Dial",
    "Your Power Level is the total of all your sets in this battle. "
    "Past 159, read the dial as 100 more. Each battle starts from 0.",
)
DESTROY = Rule(
    "destroy",
    _BATTLE,
    "Destroying the city",
    "When all the others have passed, the leader takes the city and loses every card laid.",
)
ALL_PASS = Rule(
    "all-pass",
    _BATTLE,
    "Nobody bids",
    "A city needs a bid, even from the last player in. If all pass, "
    "it leaves the game and the same Angriest Monster picks again.",
)
SET_POWER = Rule(
    "set-power",
    _SETS,
    "The power of a set",
    "A set is cards from your hand, all of one type. Its power is their sum times their number.",
)
LIMIT = Rule(
    "limit",
    _SETS,
    "Icons limit a set",
    "A set holds no more cards than your monster has icons of its type.",
)
ONE_SET = Rule(
    "one-set",
    _SETS,
    "One set of each type",
    "In one battle you lay each type only once, and a set never grows on a later turn.",
)
BOOST = Rule(
    "boost",
    _SETS,
    "Boosts",
    "A set may take one Boost as it is laid. It joins the sum before multiplying, "
    "but is not a card. Win or lose, it is gone for the game.",
)
PASS = Rule(
    "pass",
    _AFTER,
    "Passing",
    "A pass puts you out of this battle. You may return one Power card "
    "from your own sets to your hand; the rest are discarded.",
)
LAST_PASS = Rule(
    "last-pass",
    _AFTER,
    "The last to pass",
    "The last player to pass may take back two cards instead of one.",
)
ANGRIEST = Rule(
    "angriest",
    _AFTER,
    "The next Angriest Monster",
    "The last player to pass becomes the Angriest Monster. But if only one player bid, they do.",
)
WINNING = Rule(
    "winning",
    _END,
    "Most points",
    "After three rounds, whoever has the most points on their cities wins.",
)
TIES = Rule(
    "ties",
    _END,
    "Ties",
    "A tie goes to the player with more cities. If that is level too, they all win.",
)
BONUS = Rule(
    "bonus",
    _ADVANCED,
    "Bonus scoring",
    "Two cities of a group add 1 point, three or more add 2. "
    "Holding 2, 3, 4 or 5+ different groups adds 1, 2, 4 or 8. Both count before ties are broken.",
)
FACE_DOWN = Rule(
    "face-down",
    _ADVANCED,
    "Face-down cards",
    "As you lay a set, cards of other types may join it face down. "
    "Each adds 0 to the sum but counts as a card, for multiplying and for the limit.",
)
STAY_HIDDEN = Rule(
    "stay-hidden",
    _ADVANCED,
    "Face down stays secret",
    "A face-down card is never shown, even when it is taken back or discarded.",
    _HOUSE,
)
RESISTANCE = Rule(
    "resistance",
    _ADVANCED,
    "Resistance",
    "Each city resists one type: there, your limit for that type is one lower.",
)

ALL = tuple(value for value in list(globals().values()) if isinstance(value, Rule))
