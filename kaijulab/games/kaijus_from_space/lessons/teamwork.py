"""Acting in the right order, and what happens when effects meet."""

from kaijulab.games.kaijus_from_space import summaries as rule
from kaijulab.games.kaijus_from_space.lessons.tables import biggest_hit, is_turn_over, kaiju, table
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough, played

SIX = Puzzle(
    id="six",
    title="Six in one blow",
    teaches=[rule.FREE_ORDER, rule.TARGETS],
    task="You play all three. **Deal 6 to the defenders in one hit.** Point at a kaiju to see its "
    "skills, and click it to let it go next.",
    game=table(
        kaiju("Nibbles", "base A", 0, "Moods, Hunter"),
        kaiju("Craggle", "base B", 0, "Guardian, Partners"),
        kaiju("Voltail", "unstable D", 3, "Wrecker, Brawler"),
    ),
    seats=["you"] * 3,
    until=lambda game: is_turn_over(game) or biggest_hit(game, "defenders") >= 6,
    goal=lambda game: biggest_hit(game, "defenders") >= 6,
    missed=lambda game: (
        f"Your biggest hit on the defenders was {biggest_hit(game, 'defenders')}. "
        "Two of you must set up the third."
    ),
    hints=[
        Tip("Cy's Heavy Foot deals 3 in overdrive, and Wild Fury doubles.", "seat 2"),
        Tip("Healing turns a dial too. Ben's Lifeline turns Cy's back by 3.", "seat 1"),
    ],
    solution=[
        Slide(
            "next Nibbles; play Wild Fury; target Voltail", "Ana makes Cy deal double.", "seat 2"
        ),
        Slide(
            "next Craggle; play Lifeline; target Voltail",
            "Ben heals Cy by 3, which puts Heavy Foot in overdrive. Cy's hit on Ben is doubled.",
            "seat 1, seat 2",
        ),
        Slide("next Voltail; play Heavy Foot", "Cy goes last: 3 × 2 = 6.", "defenders"),
    ],
)

EIGHT = Puzzle(
    id="eight",
    title="Eight, not seven",
    teaches=[rule.SAME_TIME],
    task="Ben has made Ana deal double, and her passive adds 1. **Deal 8 to the city.**",
    game=played(
        table(
            kaiju("Voltail", "base B", 2, "Wrecker, Storm"),
            kaiju("Craggle", "base A", 0, "Moods, Hunter"),
        ),
        "next Craggle; play Wild Fury",
    ),
    until=lambda game: is_turn_over(game) or biggest_hit(game, "city") > 0,
    goal=lambda game: biggest_hit(game, "city") == 8,
    missed=lambda game: f"That dealt {biggest_hit(game, 'city')} to the city. (3 + 1) × 2 is 8.",
    hints=[
        Tip("Start with your biggest hit on the city.", "Topple"),
        Tip("If you add first, the 1 is doubled too."),
    ],
    solution=[
        Slide("next Voltail; play Topple", "Topple deals 3, and both effects apply at once."),
        Slide("apply +1", "Adding first gives 8. Doubling first would give 3 × 2 + 1 = 7.", "city"),
    ],
)

NEWEST = Question(
    id="newest",
    title="Two effects disagree",
    teaches=[rule.NEWEST],
    ask="Because of Jammer, every kaiju has **lost overdrive**. Now Ana plays Overcharge, to give "
    "Ben **overdrive on every skill**. Who has skills in overdrive?",
    show=table(
        kaiju("Zephyr", "charged A", 0, "Storm, Burrower"),
        kaiju("Craggle", "charged B", 0, "Brawler, Reactor"),
        champions="Jammer",
    ),
    then="next Zephyr; play Overcharge; next Craggle",
    lit="Jammer",
    options=[
        Option("Nobody", False, "Jammer does not say “cannot”, and Overcharge is newer."),
        Option("Only Ben", True),
        Option("Both", False, "Overcharge overrides Jammer only for the kaiju that it names."),
    ],
    because="The newer effect wins where they disagree, which is for Ben alone.",
)

CANNOT = Question(
    id="cannot",
    title="Stunned, but invited",
    teaches=[rule.CANNOT],
    ask="Ben is **stunned**, so he cannot act. Ana plays Tag Team, which gives him an **extra "
    "skill**. How many skills can he play this turn?",
    show=table(
        kaiju("Zephyr", "base A", 0, "Storm, Trickster"),
        kaiju("Voltail", "unstable A", 1, "Brawler, Reactor", stunned=True),
    ),
    then="next Zephyr; play Tag Team",
    lit="seat 1",
    options=[
        Option("None", True),
        Option("One", False, "Tag Team is newer, but “cannot” beats even a newer effect."),
        Option("Two", False, "He would have two if he were not stunned."),
    ],
    because="An effect that forbids something always wins.",
)

EXTRA = Walkthrough(
    id="extra",
    title="More than one go",
    teaches=[rule.EXTRA],
    game=table(
        kaiju("Zephyr", "base A", 0, "Storm, Trickster", unleashed="Trickster"),
        kaiju("Craggle", "base B", 0, "Brawler, Burrower", skills_left=2),
        script="next Craggle; play Horn Charge; next Zephyr; play Time Warp; > Guardian",
    ),
    slides=[
        Slide("", "A card has given Ben an **extra skill**, so he has two this turn.", "seat 1"),
        Slide(
            "next Craggle; play Horn Charge; next Zephyr; play Time Warp",
            "He need not play them together. He plays one, and then Ana plays Time Warp.",
            "seat 1",
        ),
        Slide("next Craggle; play Sinkhole", "Now he plays his second.", "Sinkhole, city"),
        Slide(
            "end turn",
            "Time Warp gave an **extra turn**, so the humans wait. Both kaijus are ready again.",
            "seat 0, seat 1",
        ),
    ],
)

ACTIVITIES = [SIX, EIGHT, NEWEST, CANNOT, EXTRA]
