"""The humans' dials, their champions and the plot cards."""

from fractions import Fraction

from kaijulab.games.kaijus_from_space import summaries as rule
from kaijulab.games.kaijus_from_space.lessons.sandboxes import CityBench
from kaijulab.games.kaijus_from_space.lessons.tables import (
    CARDS,
    RESTING,
    is_turn_over,
    kaiju,
    table,
)
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Slide, Tip, Walkthrough, played

SANDBOX = Sandbox(
    id="sandbox",
    title="Turn the city's dial",
    teaches=[rule.HUMAN_DIALS, rule.REPAIR],
    task="The red window shows what the city will do next, so your damage also chooses its attack.",
    start=CityBench(),
    draw=CityBench.draw,
    press=CityBench.press,
    aims={
        "Bring a plot card into the window": lambda bench: "plot" in bench.dial.symbols,
        "Earn a token": lambda bench: bench.tokens > 0,
        "Try to heal a token away": lambda bench: bench.tokens > 0 and bench.was_stopped,
    },
)

_TEAM = (
    kaiju("Nibbles", "base A", 0, "Storm, Burrower"),
    kaiju("Craggle", "base B", 0, "Brawler, Reactor"),
    kaiju("Voltail", "base C", 0, "Wrecker, Guardian"),
)

TURN = Walkthrough(
    id="turn",
    title="A human turn",
    teaches=[rule.HUMAN_TURN, rule.SYMBOLS],
    game=table(*_TEAM, city=1, defenders=5, script="end turn; > 5; > 1; go on; > Night Shift"),
    slides=[
        Slide(
            "",
            "The city acts first. Its window has two **shots**, and each is a roll for 1 damage. "
            "A **missile** would be a roll for 2.",
            "city",
        ),
        Slide(
            "",
            "A roll hits every kaiju that has it as its class or its threat: the two numbers "
            "under each name.",
            "seat 0, seat 1, seat 2",
        ),
        Slide(
            "end turn",
            "The 5 hits Ana, whose threat is 5, and Cy, whose class is 5. The 1 hits nobody.",
            "city, seat 0, seat 2",
        ),
        Slide(
            "go on",
            "Then the defenders: a **barrage** deals 1 to all with no roll, and a **plot** draws "
            "a card that helps the humans.",
            "defenders, plot",
        ),
    ],
)

_CRAGGLE = CARDS.sheet["Craggle"]

ODDS = Question(
    id="odds",
    title="A small target",
    teaches=[rule.ONE_MATCH],
    ask="The humans fire one shot. What is the chance that it hits Craggle?",
    show=_CRAGGLE,
    answer=Fraction(len({_CRAGGLE.kaiju_class, _CRAGGLE.threat}), 6),
    mistakes=[
        (Fraction(1, 3), "That is right for two different numbers. Craggle's are the same."),
        (Fraction(1, 36), "There is one roll, and it needs to match only one of the numbers."),
        (Fraction(2, 3), "The roll must equal the number, not be at most that number."),
    ],
    nudge="Count the faces of the die that match its class or its threat.",
    because="Only a 4 hits it, and then only once.",
)

MOVING = Question(
    id="moving",
    title="A dial that moves",
    teaches=[rule.MOVING_DIALS],
    ask="The defenders' window shows two shots. But the city goes first, and its plot card will "
    "**heal the defenders by 2**. What do the defenders then do?",
    show=table(*_TEAM, city=8, defenders=4, script="end turn; > 3; > Fresh Troops"),
    then="end turn; go on",
    lit="defenders",
    options=[
        Option("Two shots", False, "A dial is read only when it starts to act."),
        Option("A barrage: 1 to all", True),
        Option("Nothing", False, "Being healed does not use up their turn."),
    ],
    because="Their dial turns back from 4 to 2 before they act, and they use the new sector.",
)

_SIEGE = table(
    kaiju("Zephyr", "base B", 2, "Wrecker, Storm"),
    RESTING,
    city=8,
    script="next Zephyr; play Topple; > Bulwark; > Craggle",
)
_TOPPLE = "next Zephyr; play Topple"

CHAMPION = Question(
    id="champion",
    title="A champion arrives",
    teaches=[rule.CHAMPIONS, rule.INTERRUPT],
    ask="The city is at 8, and Topple deals it 3. The token's champion will be **Bulwark**: "
    f"*{CARDS.champion['Bulwark'].passive_text}* At what number does the city's dial stop?",
    show=_SIEGE,
    then=_TOPPLE,
    lit="city",
    answer=played(_SIEGE, _TOPPLE).state.humans["city"],
    mistakes=[
        (1, "It would with most champions. But this one arrives before the third point."),
        (8, "Bulwark is not there until the dial has come round."),
        (11, "The dial has ten steps, so 10 is 0 again."),
    ],
    nudge="Turn the dial a point at a time. The champion joins as soon as it reaches 0.",
    because="Two points earn the token. Bulwark deals its entry damage and stops the third.",
)

DESTROY = Puzzle(
    id="destroy",
    title="Clear the way",
    teaches=[rule.DESTROY],
    task="You play both kaijus, and one more token wins. **Win this turn.** Point at Ben to see "
    "his skills.",
    game=table(
        kaiju("Zephyr", "base A", 0, "Storm, Burrower"),
        kaiju("Craggle", "base B", 0, "Guardian, Hunter"),
        city=8,
        defenders=1,
        champions="Bulwark, Spotter",
        destroyed="Padlock",
    ),
    seats=["you", "you"],
    until=is_turn_over,
    goal=lambda game: bool(game.winners),
    missed=lambda game: "The city needed only 2, but Bulwark had to go before it was hit.",
    hints=[
        Tip("The city needs only 2, but something is shielding it.", "city, Bulwark"),
        Tip("Click Ben to let him go first. He has Can Opener.", "seat 1"),
    ],
    solution=[
        Slide(
            "next Craggle; play Can Opener; destroy Bulwark",
            "Ben destroys Bulwark. Its shield ends, and its token still counts.",
            "champions, tokens",
        ),
        Slide("next Zephyr; play Sinkhole", "The last token wins, and brings no champion.", "city"),
    ],
)

TWIST = Question(
    id="twist",
    title="A twist in the plot",
    teaches=[rule.PLOTS, rule.TWISTS],
    ask="The humans draw a **plot device**, and your skills draw **plot holes**. Now the humans "
    "draw, but get a **plot twist**. This is the card after it. What happens?",
    show=CARDS.plot["Fresh Troops"],
    options=[
        Option("The defenders heal 2", False, "That needs no twist, or two, which cancel out."),
        Option("The city takes 3", True),
        Option("Both", False, "Only one half of a plot card is ever used."),
        Option("Neither", False, "A twist does nothing itself, but the next card does."),
    ],
    because="A twist swaps the halves of the next card, so the humans get the hole.",
)

ACTIVITIES = [SANDBOX, TURN, ODDS, MOVING, CHAMPION, DESTROY, TWIST]
