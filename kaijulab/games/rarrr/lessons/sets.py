"""Sets, Boosts and the Power Dial."""

from kaijulab.games.rarrr import summaries as rule
from kaijulab.games.rarrr.lessons.sandboxes import draw_set, press_set, unscored
from kaijulab.games.rarrr.lessons.tables import (
    Table,
    best_level,
    has_bid_or_passed,
    is_leading,
    table,
)
from kaijulab.games.rarrr.pieces import Hand, PowerSet, set_power
from kaijulab.teach import Puzzle, Question, Sandbox, Slide, Tip, played

GROWTH = Question(
    id="growth",
    title="Twice the cards",
    teaches=[rule.SET_POWER],
    ask=f"A set of two Toxic 2s has a power of {set_power([2, 2])}. What about a set of four?",
    show=[Hand("toxic 2 2"), Hand("toxic 2 2 2 2")],
    answer=set_power([2] * 4),
    mistakes=[
        (2 * set_power([2, 2]), "The sum doubles, but so does the number of cards."),
        (2 * 4, "That is the sum. It is then multiplied by the number of cards."),
    ],
    nudge="Add the values, then multiply by the number of cards.",
    because="(2 + 2 + 2 + 2) × 4. Twice the cards give **four times** the power.",
)

BUILDER = Sandbox(
    id="builder",
    title="Turn the dial",
    task="Build any Toxic set for Ahefu. The **Power Dial** has a wheel for tens and one for ones.",
    start=PowerSet("toxic", ()),
    draw=draw_set,
    press=press_set,
    aims={
        "Exactly 12": lambda laid: laid.power == 12,
        "Over 30 with only 1s": lambda laid: laid.power > 30 and set(laid.values) == {1},
        "Exactly 55": lambda laid: laid.power == 55,
    },
)

_BOOSTED = PowerSet("toxic", (1, 2, 2, 3), boost=2)
_SUM, _SIZE = sum(_BOOSTED.values), _BOOSTED.size

BOOST = Question(
    id="boost",
    title="What a Boost is worth",
    teaches=[rule.BOOST],
    ask="This set has a Boost on it. What is its power?",
    show=unscored(_BOOSTED),
    answer=_BOOSTED.power,
    mistakes=[
        (_SUM * _SIZE + 2, "You added the Boost after multiplying. It joins the sum first."),
        (
            (_SUM + 2) * (_SIZE + 1),
            "You counted the Boost as a fifth card. It only adds to the sum.",
        ),
        (_SUM * _SIZE, "That is the set without its Boost."),
        (_SUM * _SIZE * 2, "A Boost does not multiply. It adds to the sum."),
        (_SUM + 2, "That is the sum. Now multiply by the number of Power cards."),
    ],
    nudge="Add the values and the Boost, then multiply by the number of Power cards.",
    because=f"{_BOOSTED.working()}.",
)

_SECOND = table(
    {"hand": "toxic 1 2, radioactive 2 3, fire 1", "sets": "electric 1 3"},
    {"hand": "toxic 1, fire 1 2", "sets": "radioactive 3 3"},
    contested="Paris",
)
_RAISE = "set radioactive 2 3; bid"

LEVEL = Question(
    id="level",
    title="Two sets, one dial",
    teaches=[rule.DIAL],
    ask="You opened with 8, and Ben has 12. You now lay your Radioactive 2 and 3. "
    "What will your dial show?",
    show=_SECOND,
    lit="radioactive, dial 0",
    then=_RAISE,
    answer=played(_SECOND, _RAISE).state.lead,
    mistakes=[
        (set_power([2, 3]), "That is the new set alone. Your first set still counts."),
        (set_power([1, 3, 2, 3]), "Sets are not merged. Work each one out alone, then add them."),
        (set_power([1, 3]) + 2 + 3, "The new set is multiplied by its number of cards too."),
        (
            set_power([3, 3]) + set_power([2, 3]),
            "That adds to Ben's dial. Each player has their own.",
        ),
    ],
    nudge="Work out the new set, and add it to what your dial shows.",
    because="The 8 already laid, plus (2 + 3) × 2.",
)


def _threes_kept(game: Table) -> int:
    return sum(card.endswith("3") for card in game.state.players[0].hand)


_THREES = table(
    {"hand": "electric 1 2 3, toxic 1 1 2 3, radioactive 1 3, fire 2", "boosts": "none"},
    {"hand": "electric 1, fire 1 2", "sets": "radioactive 1 2 3; fire 1", "boosts": "none"},
    contested="Lagos",
    angriest="Ben",
)

KEEP_THREES = Puzzle(
    id="keep-threes",
    title="Keep your 3s",
    task="**Take the lead and keep all your 3s.** You may lay several sets in one turn.",
    game=_THREES,
    until=has_bid_or_passed,
    goal=lambda game: is_leading(game) and _threes_kept(game) == _threes_kept(_THREES),
    missed=lambda game: (
        "You lead, but you spent a 3."
        if is_leading(game)
        else "You kept them, but Ben still leads."
    ),
    hints=[
        Tip("No single set is enough, but the powers of your sets add up.", "hand"),
        Tip("Toxic 1, 1, 2 makes 12 and Electric 1, 2 makes 6. You need 2 more.", "fire"),
    ],
    solution=[
        Slide("set toxic 1 1 2", "Start with the longest set that has no 3.", "sets 0"),
        Slide(
            "set electric 1 2", "Now 18. Radioactive 1 would only tie, and a tie loses.", "dial 0"
        ),
        Slide(
            "set fire 2; bid", "The Fire 2 makes 20, and all three 3s are still in hand.", "hand"
        ),
    ],
)

_PLACING = table(
    {"hand": "electric 3 3, toxic 1 1 1 2, fire 3", "boosts": "1 3"},
    {"hand": "electric 1, fire 1 2", "sets": "radioactive 2 3 3 3", "boosts": "none"},
    contested="Tokyo",
    angriest="Ben",
)
_MOST = best_level(_PLACING)

PLACE_BOOSTS = Puzzle(
    id="place-boosts",
    title="Where do the Boosts go?",
    task="**Make the highest bid that you can.** A Boost joins the set that you clicked last.",
    game=_PLACING,
    until=has_bid_or_passed,
    goal=lambda game: is_leading(game) and game.state.lead == _MOST,
    missed=lambda game: (
        f"{game.state.lead} leads, but more is possible."
        if is_leading(game)
        else "With its Boosts, this hand can beat Ben."
    ),
    hints=[
        Tip("Each set can take one Boost, so use both. And lay every card.", "boosts"),
        Tip("A Boost is multiplied by the number of cards, whatever their values.", "toxic"),
    ],
    solution=[
        Slide("set toxic 1 1 1 2; boost 3", "On four cards, the +3 is worth 12.", "sets 0"),
        Slide("set electric 3 3; boost 1", "The +1 goes on the next longest set.", "sets 0"),
        Slide("set fire 3; bid", "The Fire card adds the last 3.", "dial 0"),
    ],
)

ACTIVITIES = [GROWTH, BUILDER, BOOST, LEVEL, KEEP_THREES, PLACE_BOOSTS]
