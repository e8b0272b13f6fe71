"""What each of the four kaiju does best."""

from kaijulab.games.tokyo_clash import summaries as rule
from kaijulab.games.tokyo_clash.attacks import Aim
from kaijulab.games.tokyo_clash.lessons.tables import (
    CARDS,
    ana,
    kaiju,
    round_is_over,
    table,
    turn_is_over,
)
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip

_RICH_DECK = "Leap, Undermine, Burrow, Napalm Bomb, Beetle Shell"

POWER_UP = Puzzle(
    id="power-up",
    title="Godzilla: Power Up",
    task="Power Up is in play: your next ranged hit deals 2 more, and may take two trophies. "
    "**Take two trophies this turn.**",
    game=table(
        kaiju("Godzilla", "F5", "Stomp, Heat Ray, Tail Slide", enhancements="Power Up"),
        kaiju("Megalon", "G6", top=_RICH_DECK),
    ),
    until=turn_is_over,
    goal=lambda game: len(ana(game).trophies) == 2,
    missed=lambda game: "Power Up works only on a ranged hit, and that needs a straight line.",
    hints=[
        Tip("Heat Ray has Range 2, but Ben is not in line with you yet.", "Heat Ray"),
        Tip("Stomp has Momentum. Move next to him, then fire.", "Stomp, F6"),
    ],
    solution=[
        Slide("play Stomp; move F6", "Now he is in line.", "F6"),
        Slide("play Heat Ray; hit Megalon", "2 + 2 cards, and you keep the best two.", "hit"),
    ],
)

REACH = Question(
    id="reach",
    title="Godzilla: a long arm",
    teaches=[rule.GODZILLA],
    ask="Here are Godzilla's mat and deck. How many spaces can he throw a Tank with Tail Slide?",
    show=CARDS.monster["Godzilla"],
    answer=Aim(0, value=3).reach(POWER_UP.game.state),
    mistakes=[(3, "That is the card's attack. His mat adds to every throw.")],
    because="3 for the card and 1 for his mat. His discard throw goes 2, for the same reason.",
)

BARRAGE = Puzzle(
    id="barrage",
    title="King Ghidorah: Barrage",
    teaches=[rule.GHIDORAH],
    task="A card's Barrage happens only when the Head Meter is at 3. **Take three trophies.**",
    game=table(
        kaiju("Ghidorah", "F5", "Gravity Beams, Three Voices, Wing Beat", energy=3, heads=2),
        kaiju("Megalon", "F8", top=_RICH_DECK),
    ),
    until=turn_is_over,
    goal=lambda game: len(ana(game).trophies) == 3,
    missed=lambda game: "Three trophies take Gravity Beams, played with all three heads up.",
    hints=[
        Tip("You have two heads up, so the Barrage would be ignored.", "extras 0"),
        Tip("Three Voices raises a head, and has Momentum.", "Three Voices"),
    ],
    solution=[
        Slide("play Three Voices", "The third head.", "extras 0"),
        Slide("play Gravity Beams; hit Megalon", "2 + 3 cards, and the meter empties.", "hit"),
    ],
)

COMBO = Puzzle(
    id="combo",
    title="Megalon: a combination",
    teaches=[rule.MEGALON],
    task="**Deal 7 damage in one turn.** The order of the cards matters.",
    game=table(
        kaiju("Megalon", "F5", "Cyclone Attack, Piercing Drill, Drill Finish", energy=4),
        kaiju("Godzilla", "F6"),
    ),
    until=turn_is_over,
    goal=lambda game: ana(game).dealt >= 7,
    missed=lambda game: f"You dealt {ana(game).dealt}. All three cards must hit.",
    hints=[
        Tip("One card both moves you into his space and attacks.", "Cyclone Attack"),
        Tip("Drill Finish has no Momentum, and grows with each action before it.", "Drill Finish"),
    ],
    solution=[
        Slide("play Cyclone Attack; move F6; hit Godzilla", "1 damage, with Momentum.", "hit"),
        Slide("play Piercing Drill; hit Godzilla", "2 more, and a second chance of a trophy."),
        Slide("play Drill Finish; hit Godzilla", "2 + 2 for the earlier actions: 7 in all.", "hit"),
    ],
)

RECALL = Question(
    id="recall",
    title="Megalon: an encore",
    teaches=[rule.KAIJU_TIMING],
    ask="At this refresh, Megalon puts Undermine from his discards on top of his deck. "
    "When does he get it?",
    show=table(
        kaiju("Megalon", "F5", "Burrow, Leap", discards="Undermine"),
        kaiju("Godzilla", "F9"),
        phase="refresh",
    ),
    then="keep; recall Undermine",
    lit="piles 0",
    options=[
        Option("In this refresh", True),
        Option("In the next refresh", False, "Other abilities follow the draw, but his does not."),
    ],
    because="He recalls before he draws, so he can have his best card in every round.",
)

TRUCE = Puzzle(
    id="truce",
    title="Mothra: a friend of the city",
    teaches=[rule.MOTHRA],
    task="Mothra destroys nothing. At each refresh, one adjacent building gives her its reward. "
    "**Start the next round with 6 Energy.**",
    game=table(
        kaiju("Mothra", "F4", "Radiant Dive"),
        kaiju("Godzilla", "J8"),
        buildings="tower F7, offices E4",
        vehicles="tank F6",
    ),
    until=round_is_over,
    goal=lambda game: ana(game).energy >= 6,
    missed=lambda game: f"You have {ana(game).energy}. Only a Tower gives 4.",
    hints=[
        Tip("Her discard action flies 2 spaces in a straight line.", "to move"),
        Tip("Land beside the Tower. The Tank there will not touch her.", "F6"),
    ],
    solution=[
        Slide("discard Radiant Dive to move; move F6", "Next to the Tower.", "F7"),
        Slide("pass", "It gives 4 and still stands, ready for next time.", "F7, energy 0"),
    ],
)

ACTIVITIES = [POWER_UP, REACH, BARRAGE, COMBO, RECALL, TRUCE]
