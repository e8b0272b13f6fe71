"""Sectors, overdrive, unleashing and passives."""

from kaijulab.games.kaijus_from_space import summaries as rule
from kaijulab.games.kaijus_from_space.lessons.tables import (
    CARDS,
    RESTING,
    biggest_hit,
    is_turn_over,
    kaiju,
    table,
)
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough, played

SECTORS = Question(
    id="sectors",
    title="Read the dial",
    teaches=[rule.SECTORS],
    ask="Overcharge and Rubble Toss are in **overdrive** now. Ana is about to take 1 damage. "
    "Which two will be in overdrive then?",
    show=table(
        kaiju("Zephyr", "charged A", 0, "Storm, Wrecker"), RESTING, city=4, script="end turn"
    ),
    then="end turn",
    lit="dial 0",
    options=[
        Option("The same two", False, "The sectors are on the dial, so they turn with it."),
        Option("Static Zap and Siege Plan", True),
        Option("Lucky Bolt and Topple", False, "That is anticlockwise, which is healing."),
        Option(
            "Lucky Bolt and Siege Plan",
            False,
            "Clockwise goes down the right stack, but **up** the left one.",
        ),
    ],
    because="Each sector moves one place clockwise: down the right stack and up the left.",
)

OVERDRIVE = Walkthrough(
    id="overdrive",
    title="The price of overdrive",
    teaches=[rule.OVERDRIVE, rule.SKILL_DECK, rule.PROMPTS],
    game=table(
        kaiju("Nibbles", "charged A", 1, "Wrecker, Appetite"),
        RESTING,
        script="next Nibbles; play Big Hiccup; > Hunter",
    ),
    slides=[
        Slide(
            "",
            "Fog Breath is **available**: Ana could play it as printed, and keep the stack.",
            "Fog Breath",
        ),
        Slide(
            "",
            "Big Hiccup is in **overdrive**, so it deals 2 in place of its usual 1. On an orange "
            "sector you must use the stronger wording.",
            "Big Hiccup",
        ),
        Slide(
            "next Nibbles; play Big Hiccup",
            "She plays it. First the **whole stack** goes under the deck and she draws a new one. "
            "Then the city takes 2.",
            "Hunter, city",
        ),
        Slide(
            "yes",
            "Some cards ask about the real world. Ana is holding a drink, so the defenders take "
            "2 as well.",
            "defenders",
        ),
    ],
)

_UNSTABLE = table(kaiju("Voltail", "unstable A", 0, "Brawler, Storm"), RESTING)
_STOMP = "next Voltail; play Heavy Foot"

STRONGER = Question(
    id="stronger",
    title="No holding back",
    ask="An unstable dial has no blue sectors. Heavy Foot normally says: "
    f"*{CARDS.skill['Heavy Foot'].text}* If Ana plays it now, how many of her six skills does "
    "she lose?",
    show=_UNSTABLE,
    then=_STOMP,
    lit="dial 0",
    answer=len(CARDS.stack["Brawler"].skills),
    mistakes=[
        (0, "Overdrive is not optional, and it always costs something."),
        (1, "The three skills on one side are a single card."),
        (6, "Only the stack that the skill is on is replaced."),
    ],
    nudge="A skill in overdrive takes its whole stack with it.",
    because=f"She deals {biggest_hit(played(_UNSTABLE, _STOMP), 'defenders')}, and swaps that "
    "stack for three new skills.",
)

UNLEASH = Walkthrough(
    id="unleash",
    title="The back of the card",
    teaches=[rule.UNLEASH, rule.UNLEASHED],
    game=table(
        kaiju("Zephyr", "base C", 0, "Showoff, Wrecker"),
        kaiju("Craggle", "base F", 1, "Trickster, Storm", skills_left=0),
        script="next Zephyr; play Big Pose; unleash Wrecker; end turn; > 6; go on; > 5; > 3; "
        "next Zephyr; play Meteor; > Guardian",
    ),
    slides=[
        Slide("", "Every stack has a one-use move on its back. Big Pose gets at it.", "Big Pose"),
        Slide(
            "next Zephyr; play Big Pose",
            "**Unleash 1** lets Ana look at both backs and flip one, or neither. **Unleash 2** "
            "would let her flip both.",
            "Showoff, Wrecker",
        ),
        Slide(
            "unleash Wrecker",
            "She gives up three skills for Meteor. It can be played wherever the dial points, "
            "but she has had her skill for this turn.",
            "Meteor",
        ),
        Slide(
            "end turn; go on; next Zephyr; play Meteor",
            "Next turn she plays it for 7. As with overdrive, the stack is then replaced.",
            "city, Guardian",
        ),
    ],
)

OWN_DIAL = Puzzle(
    id="own-dial",
    title="Turn your own dial",
    teaches=[rule.PASSIVE],
    task="**Earn a token this turn.** The city needs 5.",
    game=table(
        kaiju("Gloop", "charged A", 0, "Wrecker, Guardian"),
        RESTING,
        city=5,
        script="next Gloop; use passive; next Gloop; play Topple; > Hunter; > Spotter",
    ),
    until=lambda game: is_turn_over(game) or game.state.tokens > 0,
    goal=lambda game: game.state.tokens > 0,
    missed=lambda game: f"The city is at {game.state.humans['city']}. Topple in overdrive deals 5.",
    hints=[
        Tip("Topple is locked, but an orange sector is one step behind it.", "Topple, dial 0"),
        Tip("Gloop's passive costs 1 damage, and is not your skill. Click it first.", "passive 0"),
    ],
    solution=[
        Slide("next Gloop; use passive", "One damage puts Topple in overdrive.", "Topple"),
        Slide(
            "next Gloop; play Topple", "Ana still has her skill, and it deals 5.", "city, tokens"
        ),
    ],
)

ACTIVITIES = [SECTORS, OVERDRIVE, STRONGER, UNLEASH, OWN_DIAL]
