"""Attack, defence and trophies."""

from fractions import Fraction

from kaijulab.games.tokyo_clash import summaries as rule
from kaijulab.games.tokyo_clash.lessons.tables import cards, kaiju, table, turn_is_over
from kaijulab.odds import trophy
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough, played

HIT = Walkthrough(
    id="hit",
    title="A hit, step by step",
    teaches=[rule.TROPHY, rule.EFFECT_ORDER],
    game=table(
        kaiju("Megalon", "F5", "Undermine", energy=4),
        kaiju("Godzilla", "F8", "Scaled Hide, Stomp", top="Heat Ray, Power Up"),
        buildings="tower F7",
        king="Ben",
        turn="Ana",
    ),
    slides=[
        Slide("", "You are Megalon. Undermine moves up to 3, and then attacks for 4.", "Undermine"),
        Slide(
            "play Undermine; move F8; hit Godzilla",
            "In Godzilla's space, you choose to hit. Ben may now answer with one defence card.",
            "hit",
        ),
        Slide(
            "defend Scaled Hide",
            "Scaled Hide blocks 2, so 4 − 2 = 2 cards come off his deck. You keep the one with "
            "the most Dominance, and the other is discarded.",
            "hit",
        ),
        Slide(
            "",
            "He was King, so the crown is yours. A defence card's other effects come last: "
            "this one gives him 2 Energy for the damage.",
            "crown, energy 1",
        ),
    ],
)

_FOUR = table(
    kaiju("Godzilla", "F6", "Mega Heat Ray", energy=4),
    kaiju("Ghidorah", "F9"),
    kaiju("Megalon", "H7"),
    kaiju("Mothra", "E7"),
    buildings="tower F7",
)
_WHY_A_TARGET = {
    "King Ghidorah": "He is 3 spaces along the row, and the Tower does not block a ranged attack.",
    "Megalon": "He is 2 spaces away on a diagonal, which is a straight line.",
    "Mothra": "",
}
_TARGETS = [str(move) for move in played(_FOUR, "play Mega Heat Ray").legal_moves()]

RANGE = Question(
    id="range",
    title="In the line of fire",
    teaches=[rule.RANGED],
    ask="You are Godzilla, at F6, and Mega Heat Ray has Range 3. Which rival is **safe** from it?",
    show=_FOUR,
    then="play Mega Heat Ray",
    lit="F6",
    options=[
        Option(name, f"hit {name}" not in _TARGETS, why) for name, why in _WHY_A_TARGET.items()
    ],
    because="Mothra is only 2 spaces away, but on none of the six straight lines from F6.",
)

DEFEND = Puzzle(
    id="defend",
    title="Keep the crown",
    teaches=[rule.DEFENCE, rule.CROWN],
    task="You are King, and Ben is hitting you for 3. **Keep the crown.**",
    game=played(
        table(
            kaiju("Godzilla", "F7", "Scaled Hide x2, Dorsal Plates", energy=1, top="Stomp x3"),
            kaiju("Ghidorah", "F7", "Triple Strike"),
            turn="Ben",
        ),
        "play Triple Strike; hit Godzilla",
    ),
    until=turn_is_over,
    goal=lambda game: game.state.king == 0,
    missed=lambda game: "Ben got no trophy, but a single point of damage takes the crown.",
    hints=[
        Tip("Only one defence card answers a hit, so the Hides cannot be added up.", "hand"),
        Tip("You have just the Energy for the card that blocks 3.", "Dorsal Plates"),
    ],
    solution=[Slide("defend Dorsal Plates", "All blocked, and it is still your turn next.", "hit")],
)

_DECK = cards("Burrow, Beetle Shell, Leap, Napalm Bomb, Undermine")

ODDS = Question(
    id="odds",
    title="Fishing for the big one",
    ask="These five cards are all that is left of Ben's deck, shuffled. You deal 2 damage. "
    "What is the chance that your trophy is Undermine?",
    show=_DECK,
    answer=trophy([card.dominance for card in _DECK.cards if card], damage=2)[3],
    mistakes=[
        (Fraction(1, 5), "That is for one card. You see two, and keep it if it is either."),
        (Fraction(9, 25), "The first card is not put back, so the two are always different."),
    ],
    nudge="Undermine is equally likely to be in each of the five places. How many do you see?",
    because="It is in one of five places, and you see two of them.",
)

_RUN_DOWN = table(
    kaiju("Godzilla", "F7", "Tail Slide"), kaiju("Megalon", "F7", top="Burrow", deck="none")
)

RESHUFFLE = Question(
    id="reshuffle",
    title="The bottom of the deck",
    teaches=[rule.RESHUFFLE],
    ask="You hit Ben for 3, but his deck has one card left. How many cards are revealed?",
    show=_RUN_DOWN,
    then="play Tail Slide; hit Megalon",
    lit="piles 1",
    answer=played(_RUN_DOWN, "play Tail Slide; hit Megalon").state.players[1].taken,
    mistakes=[(1, "An empty deck is no shield while he has discards to shuffle.")],
    because="After the one card, his discards become a new deck, which gives two more.",
)

ACTIVITIES = [HIT, RANGE, DEFEND, ODDS, RESHUFFLE]
