"""The end of a round and of the game, and the three advanced rules."""

from kaijulab.games.rarrr import summaries as rule
from kaijulab.games.rarrr.cards import SUIT
from kaijulab.games.rarrr.lessons.sandboxes import Conquests, cities, unscored
from kaijulab.games.rarrr.lessons.tables import has_bid_or_passed, is_leading, table
from kaijulab.games.rarrr.pieces import PowerSet, set_power
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Slide, Tip, played

_LAST_CARDS = table("toxic 2 3", "", contested="Tokyo", cities="Tokyo, Lagos, Seoul")
_ALL_IN = "set toxic 2 3; bid; pass"
_NEXT = played(_LAST_CARDS, _ALL_IN).state

ROUND_END = Question(
    id="round-end",
    title="Out of cards",
    teaches=[rule.ROUND_END],
    ask="Ben has no cards, and you win Tokyo with your last two. What becomes of Lagos and Seoul?",
    show=_LAST_CARDS,
    then=_ALL_IN,
    options=[
        Option(
            "They wait for the next round",
            "Lagos" in _NEXT.cities,
            "Each round has six new cities of its own.",
        ),
        Option("They leave the game", "Lagos" in _NEXT.lost_cities),
        Option(
            "You get them, as the last winner",
            "Lagos" in _NEXT.players[0].cities,
            "Every city needs its own battle and its own bid.",
        ),
    ],
    because="One card would have won Tokyo, and the other would then have won Lagos.",
)

_CLOSE = table(
    {"hand": "toxic 2", "won": "Tokyo, London"},
    {"won": "Paris, Lagos, Berlin, Suva"},
    contested="Seoul",
    cities="Seoul",
    round=3,
)
_LAST_BID = "set toxic 2; bid; pass"
_WINNERS = played(_CLOSE, _LAST_BID).winners

TIE = Question(
    id="tie",
    title="Level on points",
    teaches=[rule.WINNING, rule.TIES],
    ask="You have two cities and Ben has four. You take Seoul, the last city of round 3. Who wins?",
    show=_CLOSE,
    then=_LAST_BID,
    options=[
        Option(
            "Ana",
            _WINNERS == (0,),
            "You reach 12 points, but so has Ben. Something breaks the tie.",
        ),
        Option("Ben", _WINNERS == (1,)),
        Option("Both", _WINNERS == (0, 1), "A win is shared only if the tie-break is level too."),
    ],
    because="Both have 12 points, and Ben has four cities to your three.",
)

COLLECT = Sandbox(
    id="collect",
    title="Collect cities",
    task="With **bonus scoring**, a city's group matters. Click cities to hold them.",
    start=Conquests(),
    draw=Conquests.draw,
    press=Conquests.press,
    aims={
        "2 points for groups, from three cities": lambda c: (
            (c.score.cities, c.score.groups) == (3, 2)
        ),
        "Both bonuses at once": lambda c: bool(c.score.groups and c.score.variety),
        "8 points for variety": lambda c: c.score.variety == 8,
    },
)

_HELD = "Shanghai, Seoul, Rome, Cairo"
_SCORE = Conquests(tuple(_HELD.split(", "))).score

BONUS = Question(
    id="bonus",
    title="Count the bonuses",
    teaches=[rule.BONUS],
    ask="Two cities of a group add 1. Two, three or four different groups add 1, 2 or 4. "
    "What do these cities score in all?",
    show=cities(_HELD),
    answer=_SCORE.total,
    mistakes=[
        (_SCORE.printed, "Those are the printed points. Now add the two bonuses."),
        (_SCORE.printed + _SCORE.groups, "You have the pair from Asia. Variety pays as well."),
        (_SCORE.printed + _SCORE.variety, "You have the variety. The pair from Asia pays as well."),
        (_SCORE.total + 1, "Variety pays once, for three groups, and a pair pays 1 in all."),
        (_SCORE.printed + _SCORE.groups + 4, "There are four cities, but only three groups."),
    ],
    nudge="Add the printed points, then the bonus for a pair, then the bonus for variety.",
    because=f"{_SCORE.working()}.",
)

_PADDED = PowerSet("toxic", (2, 3), face_down=("fire 1", "fire 3"))

FACE_DOWN = Question(
    id="face-down",
    title="Cards face down",
    teaches=[rule.FACE_DOWN],
    ask="With **face-down cards**, other types may pad a set. They count as cards but add nothing "
    "to the sum. What is the power of this set?",
    show=unscored(_PADDED.masked()),
    answer=_PADDED.power,
    mistakes=[
        (set_power(_PADDED.values), "That leaves the face-down cards out. They count as cards."),
        (sum(_PADDED.values), "That is the sum. Multiply it by the number of cards."),
        (
            set_power(_PADDED.values) + 2,
            "They raise the multiplier. They are not added at the end.",
        ),
        (set_power([*_PADDED.values, 1, 1]), "A face-down card adds 0 to the sum, not 1."),
    ],
    nudge="Add the face-up values, then multiply by the number of all the cards.",
    because=f"{_PADDED.working()}.",
)

PAD = Puzzle(
    id="pad",
    title="Use your useless cards",
    teaches=[rule.STAY_HIDDEN],
    task="**Take the lead.** Start a set, then click **+ face down** and a card to pad it.",
    game=table(
        {"hand": "toxic 3 3, fire 1 1 2", "boosts": "none"},
        {"hand": "electric 1, fire 2", "sets": "radioactive 3 3 3", "boosts": "none"},
        rule="face_down",
        contested="Lima",
        angriest="Ben",
    ),
    until=has_bid_or_passed,
    goal=is_leading,
    missed=lambda game: "Face up, your cards reach only 14. Face down, they can do more.",
    hints=[
        Tip("Ahefu can lay only one Fire card face up, but its Toxic set holds six.", "limits 0"),
        Tip("Each card face down beside the two 3s adds 6. You need all three.", "fire"),
    ],
    solution=[
        Slide("set toxic 3 3", "The two 3s make 12.", "sets 0"),
        Slide("face-down fire 1; face-down fire 1", "Two cards face down double it.", "dial 0"),
        Slide(
            "face-down fire 2; bid", "A third makes 30. Ben never sees what they were.", "sets 0"
        ),
    ],
)

_TOXIC = [1, 1, 2, 2, 3, 3]
_RESISTED = table(
    {"hand": "toxic 1 1 2 2 3 3, fire 1", "boosts": "none"},
    "electric 1 2, radioactive 2 3 3, fire 2",
    rule="resistance",
    cities="Sao Paulo, Paris, Lagos, Tokyo",
)
_ROOM = played(_RESISTED, "contest Sao Paulo").state.limits(0)[SUIT["toxic"]]

RESISTANCE = Question(
    id="resistance",
    title="A city that resists",
    teaches=[rule.RESISTANCE],
    ask="With **resistance**, a city takes one from your icons of the type that it shows. "
    "You attack Sao Paulo. What is the power of your best Toxic set there?",
    show=_RESISTED,
    lit="Sao Paulo, limits 0",
    then=f"contest Sao Paulo; set toxic {' '.join(map(str, _TOXIC[-_ROOM:]))}",
    answer=set_power(_TOXIC[-_ROOM:]),
    mistakes=[
        (set_power(_TOXIC), "That is all six cards. Sao Paulo lowers your Toxic limit."),
        (set_power(_TOXIC) - 1, "The −1 comes off your limit of cards, not off the power."),
        (sum(_TOXIC) * _ROOM, "The card that stays in your hand leaves the sum too."),
        (set_power(_TOXIC[:_ROOM]), "Five cards is right, but leave out a 1, not a 3."),
        (set_power(_TOXIC, boost=-1), "The −1 comes off your limit of cards, not off the sum."),
        (_ROOM, "That is how many cards fit. What is the power of the best of them?"),
    ],
    nudge="Find how many Toxic cards fit now, and choose the highest.",
    because="Six icons less one allow five cards: (1 + 2 + 2 + 3 + 3) × 5.",
)

ACTIVITIES = [ROUND_END, TIE, COLLECT, BONUS, FACE_DOWN, PAD, RESISTANCE]
