"""Building a monster, and drafting the cards that suit it."""

from fractions import Fraction

from kaijulab.games import new_game
from kaijulab.games.rarrr import summaries as rule
from kaijulab.games.rarrr.cards import HAND_SIZE, SUIT
from kaijulab.games.rarrr.lessons.sandboxes import Workshop, draw_draft, press_draft
from kaijulab.games.rarrr.lessons.tables import CARDS, Table, best_level, monster, table
from kaijulab.games.rarrr.pieces import Hand, set_power
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Slide, Tip, Walkthrough

_MAKING = new_game("rarrr", ["Ana", "Ben"], seed=0, recording=True)
for outcome in "Ben", "A, Ga", "He, Re, Wa", "Fu, Yu, Bu":
    _MAKING.enter(outcome)

MONSTER = Walkthrough(
    id="monster",
    title="How a monster is made",
    teaches=[rule.START, rule.NAME, rule.BUILD_ORDER, rule.FIRST_ANGRIEST],
    game=_MAKING,
    slides=[
        Slide(
            "",
            "You start with one **Monster card** and three Boosts. "
            "Ben has been picked at random to be the first Angriest Monster.",
            "monster, boosts 0, angriest",
        ),
        Slide(
            "",
            "Everyone is dealt three **Katakana cards**. Each is a syllable with four icons. "
            "Your Monster card is best at Toxic, so He suits it.",
            "offer",
        ),
        Slide(
            "draft He; draft Yu",
            "You keep He and hand the other two to your left. "
            "Ben has done the same, so now you choose from what he left.",
            "hand, offer",
        ),
        Slide(
            "draft Fu; draft Re",
            "You keep Fu, and the last card comes to you with no choice. "
            "Only two of your three cards join the monster.",
            "hand",
        ),
        Slide(
            "keep Fu He", "You keep He and Fu. Their order spells a name, and does nothing else."
        ),
        Slide(
            "name Ahefu; keep Re Yu",
            "Meet Ahefu. Its icons are added up by type and shown to everyone. Ben builds next.",
            "limits 0",
        ),
    ],
)

WORKSHOP = Sandbox(
    id="workshop",
    title="Build your own",
    teaches=[rule.KATAKANA],
    task="Click cards to make a monster. Its icons are **the most cards** it can lay in one set.",
    start=Workshop(),
    draw=Workshop.draw,
    press=Workshop.press,
    aims={
        "At least 2 icons of every type": lambda made: min(made.monster.limits) >= 2,
        "8 icons of one type": lambda made: max(made.monster.limits) >= 8,
    },
)

_AHEFU = monster("A He Fu")
_ELECTRIC = _AHEFU.limits[SUIT["electric"]]

LIMIT = Question(
    id="limit",
    title="What the icons allow",
    teaches=[rule.LIMIT],
    ask="Ahefu holds these five Electric cards. What is the most power that one set can have?",
    show=[_AHEFU, Hand("electric 1 1 2 3 3")],
    answer=set_power([1, 1, 2, 3, 3][-_ELECTRIC:]),
    mistakes=[
        (set_power([1, 1, 2, 3, 3]), "That lays all five. Count Ahefu's Electric icons first."),
        (_ELECTRIC, "That is how many cards fit. What is the power of the best of them?"),
        (2 + 3 + 3, "Those are the right cards. Now multiply their sum by their number."),
        (set_power([1, 1, 2]), "Three cards fit, and you may choose the highest three."),
    ],
    nudge="The Electric icons say how many cards fit. Choose the highest ones.",
    because="Three Electric icons allow three cards, and the best are (2 + 3 + 3) × 3.",
)

_TRAVEL = table(
    {
        "hand": "toxic 2 2 3, electric 3 3, radioactive 3",
        "offer": "electric 2, toxic 1 3, radioactive 2, fire 1 3",
    },
    {
        "hand": "radioactive 1 2 3 3, electric 2 3",
        "offer": "electric 1, toxic 1 2, radioactive 1 2, fire 2",
    },
    {
        "hand": "fire 2 3 3, electric 2 3, toxic 3",
        "offer": "electric 1 1, toxic 2, radioactive 1, fire 1 2",
    },
    phase="draft",
)

TRAVEL = Sandbox(
    id="travel",
    title="Watch the hands travel",
    teaches=[rule.DRAFT],
    task="Power cards are drafted in the same way. Halfway through, with every pile face up for "
    "once, **click a card in the pile above Ana**.",
    start=_TRAVEL,
    draw=draw_draft,
    press=press_draft,
    aims={
        "Get pile A back": lambda game: len(game.history) >= 3 * len(game.names),
        "Finish the draft": lambda game: game.state.phase == "battle",
    },
)


def _first_pile_again(players: int) -> int:
    """How many cards are left in a seat's first pile when it has been round the table."""
    game = new_game("rarrr", players, seed=1)
    while game.state.phase != "draft" or len(game.state.players[-1].picks) < players:
        game.play(game.legal_moves()[0])
    return len(game.state.players[0].offer)


RETURN = Question(
    id="return",
    title="Will it come back?",
    teaches=[rule.POWER_DRAFT],
    ask=f"**Four** players are each dealt {HAND_SIZE} Power cards. You keep one and pass the rest. "
    "How many cards are in that pile when it comes back to you?",
    answer=_first_pile_again(4),
    mistakes=[
        (HAND_SIZE - 1, "That is how many you pass on. The others take from it too."),
        (HAND_SIZE - 3, "The three others take one each, but do not forget your own pick."),
        (HAND_SIZE, "Nobody refills a pile. It shrinks at every seat."),
    ],
    nudge="Every player, you included, takes one card from the pile on its way round.",
    because="All four have taken one. A card that only you want may well still be there.",
)

_DECK = CARDS.power_deck.bag
_TOXIC = Fraction(sum(card.startswith("toxic") for card in _DECK), len(_DECK))
_THREE = Fraction(sum(card.endswith("3") for card in _DECK), len(_DECK))

RARITY = Question(
    id="rarity",
    title="How rare is the best card?",
    ask="The stand-in deck has six each of 1, 2 and 3, in each of the four types. "
    "What is the chance that the first card dealt to you is a **Toxic 3**?",
    show=Hand("toxic 3"),
    answer=Fraction(_DECK.count("toxic 3"), len(_DECK)),
    mistakes=[
        (_TOXIC, "That is the chance of any Toxic card. Only some of them are 3s."),
        (_THREE, "That is the chance of any 3. Only some of them are Toxic."),
        (_TOXIC + _THREE, "You added the chances. Needing both makes a card rarer, not commoner."),
        (Fraction(1, len(_DECK)), "There is more than one Toxic 3 in the deck."),
    ],
    nudge="Count the Toxic 3s, and divide by the number of cards in the whole deck.",
    because="6 of the 72 cards. Expect about one in a pile of 12, so do not wait for them.",
)

_HELD = "toxic 2 2 3, radioactive 2 3, fire 2"
_BEST = {
    card: best_level(table({"hand": f"{_HELD}, {card}", "boosts": "none"}, "", contested="Paris"))
    for card in ("Fire 3", "Radioactive 3", "Toxic 1")
}
_WHY_NOT = {
    "Fire 3": "Ahefu's Fire set holds one card, so the 3 would only replace the 2.",
    "Radioactive 3": "Ahefu's Radioactive set is full at two, so the 3 would only replace the 2.",
}

FIT = Question(
    id="fit",
    title="Which pick fits?",
    ask="Ahefu has drafted these cards. Which one more would add most to its biggest possible bid?",
    show=[_AHEFU, Hand(_HELD)],
    options=[
        Option(card, level == max(_BEST.values()), _WHY_NOT.get(card, ""))
        for card, level in _BEST.items()
    ],
    because="A fourth Toxic card raises the multiplier too. The biggest bid would be "
    + ", ".join(f"{level} with {card}" for card, level in _BEST.items())
    + ".",
)


def _toxic_set(game: Table) -> int:
    values = [int(card[-1]) for card in game.state.players[0].hand if card.startswith("toxic")]
    return set_power(values[-_AHEFU.limits[SUIT["toxic"]] :])


PICKS = Puzzle(
    id="picks",
    title="Draft one huge set",
    teaches=[rule.CITIES],
    task="Three picks are left. End the draft holding a **Toxic set worth 60 or more**. "
    "Ben's monster likes Toxic too.",
    game=table(
        {
            "hand": "toxic 2 2 2 3, electric 1 3, radioactive 2, fire 1",
            "offer": "toxic 1, electric 3, radioactive 3, fire 3",
        },
        {
            "monster": "Do To Mi",
            "hand": "toxic 1 2 3, electric 2 2, radioactive 1, fire 2 2",
            "offer": "toxic 1 3, radioactive 2, fire 1",
        },
        phase="draft",
        cities="",
    ),
    until=lambda game: game.state.phase == "battle",
    goal=lambda game: _toxic_set(game) >= 60,
    missed=lambda game: f"Your Toxic set is worth {_toxic_set(game)}. What you pass, Ben may take.",
    hints=[
        Tip("Your four Toxic cards make 36. Even a 1 raises the multiplier.", "toxic"),
        Tip("You need six Toxic cards, so take one whenever you see one.", "offer"),
    ],
    solution=[
        Slide("draft toxic 1", "The Toxic 1 is worth 14 to you, more than any of the 3s.", "toxic"),
        Slide("draft toxic 1", "Ben has left another. Six cards make 11 × 6 = 66.", "toxic"),
        Slide("draft fire 3", "The last pick is free. Only now are the cities shown.", "cities"),
    ],
)

ACTIVITIES = [MONSTER, WORKSHOP, LIMIT, TRAVEL, RETURN, RARITY, FIT, PICKS]
