"""Energy, movement and the shape of a round."""

from kaijulab.games.tokyo_clash import summaries as rule
from kaijulab.games.tokyo_clash.lessons.tables import ana, cards, kaiju, table, turn_is_over
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough, played

ROUND = Walkthrough(
    id="round",
    title="One whole round",
    teaches=[rule.SETUP, rule.ROUND, rule.REFRESH],
    game=table(
        kaiju("Godzilla", "F4", "Stomp, Victory Pose, Heat Ray, Scaled Hide, Overhead Slam"),
        kaiju("Megalon", "F10", "Seatopian Signal, Burrow, Leap, Beetle Shell, Undermine"),
        buildings="tower F7, offices F8, houses E7, offices G5",
        vehicles="train G8, train E5",
    ),
    slides=[
        Slide(
            "",
            "Everyone starts with 2 Energy and five cards. Chance gave you the crown, "
            "so you go first.",
            "seat 0, seat 1",
        ),
        Slide(
            "play Victory Pose; play Seatopian Signal",
            "**Actions.** You play one card, then Ben does. Both of these give Energy.",
            "energy 0, energy 1",
        ),
        Slide(
            "pass; pass",
            "Two passes in a row end the actions. Now comes the **refresh**: "
            "you may discard any cards that you do not want.",
            "hand",
        ),
        Slide(
            "discard Overhead Slam; keep",
            "You let one go, and draw up to six because you are King. Ben will draw up to five. "
            "Nobody is given Energy.",
            "hand, crown",
        ),
        Slide(
            "keep; recall nothing",
            "Then the two **events** bring on Tanks and run the Trains. Round 2 opens with the "
            "**Oxygen Destroyer** moving one circle along its track.",
            "event 1, event 2, track",
        ),
    ],
)

_TWO_PASSES = played(
    table(
        kaiju("Godzilla", "F4", "Stomp, Heat Ray"),
        kaiju("Megalon", "F10", "Burrow"),
        kaiju("Mothra", "H7", "Song of the Fairies"),
    ),
    "pass; pass",
)

PASSING = Question(
    id="passing",
    title="Are you out?",
    teaches=[rule.PASSING],
    ask="You passed, and so did Ben. Now Cy plays a card. What comes next?",
    show=_TWO_PASSES,
    then="play Song of the Fairies",
    options=[
        Option("The refresh", False, "That takes three passes in a row, and Cy did not pass."),
        Option("Cy plays on alone", False, "A pass skips one turn. It does not put you out."),
        Option("Your turn, as usual", True),
    ],
    because="Passing lets you wait, at the risk that everyone else passes too.",
)

_NEARLY_FULL = table(
    kaiju("Godzilla", "F6", "Victory Pose, Overhead Slam", energy=9), kaiju("Megalon", "F6")
)
_POSE_AND_SLAM = "play Victory Pose; pass; play Overhead Slam; hit Megalon"

ENERGY = Question(
    id="energy",
    title="Count your Energy",
    teaches=[rule.ENERGY, rule.ENERGY_LIMIT],
    ask="You have 9 Energy, on a track that ends at 10. You play Victory Pose and, "
    "next turn, Overhead Slam. How much is left?",
    show=_NEARLY_FULL,
    then=_POSE_AND_SLAM,
    lit="energy 0",
    answer=ana(_NEARLY_FULL, _POSE_AND_SLAM).energy,
    mistakes=[
        (9 + 2 - 3, "The track ends at 10, so one of Victory Pose's 2 Energy is lost."),
        (10 - 5, "5 is the Slam's attack. Its cost is the gold number in the corner."),
    ],
    because="9 + 2 stops at 10, and the Slam costs 3. The other order would have left 8.",
)

WALK = Puzzle(
    id="walk",
    title="Cross the city",
    teaches=[rule.MOVE, rule.MOMENTUM, rule.DISCARD_ACTION],
    task="**Reach Ben's space in this one turn.** Any card can be discarded to move 1: "
    "click it, then **Discard to move**. That has Momentum, as Stomp does.",
    game=table(
        kaiju("Godzilla", "F4", "Stomp, Overhead Slam, Scaled Hide", energy=0),
        kaiju("Megalon", "F8"),
        buildings="tower F6, offices F7, houses E5",
    ),
    until=turn_is_over,
    goal=lambda game: ana(game).space == "F8",
    missed=lambda game: f"You stopped at {ana(game).space}. It takes all three cards, in order.",
    hints=[
        Tip("Ben is four spaces off, and you can move 2 + 1 + 1. No step can be wasted.", "F8"),
        Tip("You may cross the Tower but not stop on it. Use Stomp for that part.", "F6"),
    ],
    solution=[
        Slide("discard Overhead Slam to move; move F5", "A discard ignores the card's cost.", "F5"),
        Slide("play Stomp; move F7", "Over the Tower. A Small Building is no obstacle.", "F7"),
        Slide("discard Scaled Hide to move; move F8", "Three actions, and one turn.", "F8"),
    ],
)

_CROWNED = table(kaiju("Ghidorah", "F4", "Storm Crown"), kaiju("Godzilla", "F10"))

ENHANCEMENT = Question(
    id="enhancement",
    title="A card that stays",
    teaches=[rule.ENHANCEMENT],
    ask="King Ghidorah spends his only 2 Energy on this card. If nothing else changes "
    "his Energy, how much has he after three refreshes?",
    show=cards("Storm Crown"),
    answer=3 * played(_CROWNED, "play Storm Crown").state.perk(0, "income"),
    mistakes=[
        (1, "An Enhancement is not discarded. It pays at every refresh."),
        (2 + 3, "He paid 2 to play it, so he starts again from 0."),
    ],
    because="It pays 1 each time, so it is worth most when played early.",
)

ACTIVITIES = [ROUND, PASSING, ENERGY, WALK, ENHANCEMENT]
