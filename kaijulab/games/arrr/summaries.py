"""Every rule of Arrr!!!, in our own words."""

from typing import Final

from kaijulab.engine import Rule

_START, _TURN, _SAIL = "Setting up", "A turn", "Sailing"
_DUEL, _CARDS, _END = "Challenges", "Events and abilities", "Winning"
_MODES = "Modes and teams"
_HOUSE: Final = "house ruling"

START = Rule(
    "start",
    _START,
    "What you start with",
    "Each of the 2 to 4 players gets 6 crew cards, 2 events, 2 Pieces of Eight and a Captain.",
)
DECK = Rule(
    "deck",
    _START,
    "The exploration deck",
    "Use 11, 17 or 23 cards for 2, 3 or 4 players, with one whole collection per player among "
    "them. Deal one per player face up in a row: the Seven Seas.",
)
FIRST = Rule(
    "first",
    _START,
    "Who starts",
    "Everyone throws six dice, and the most jollies starts. Those tied throw again.",
    _HOUSE,
)
TURN = Rule(
    "phases",
    _TURN,
    "Four phases",
    "Recruit, equip, take one action (sail, pillage or challenge), then turn up a new horizon. "
    "Play passes to the left.",
)
RECRUIT = Rule(
    "recruit",
    _TURN,
    "Recruitment",
    "Discard any cards, then draw up to 6. You cannot draw from a deck to hold more than 3 of its "
    "cards, but a bigger hand may be kept.",
)
RESHUFFLE = Rule(
    "reshuffle",
    _TURN,
    "Running out",
    "Discards lie face up, and refill an empty crew or event deck. Pieces and dice never run out.",
    _HOUSE,
)
EQUIP = Rule(
    "equip",
    _TURN,
    "Equipment",
    "Dismiss any of your crew, then lay crew from your hand, to at most 4 in all with one First "
    "Mate and one Pack at most. They stay from turn to turn.",
)
PILLAGE = Rule(
    "pillage",
    _TURN,
    "Pillage",
    "Take 2 Pieces from the reserve. With no crew equipped, it is your only action.",
)
HORIZON = Rule(
    "horizon",
    _TURN,
    "A new horizon",
    "Add an exploration to the deck's end of the row. If the row then has more than players + 2, "
    "discard its oldest.",
)
TEST = Rule(
    "test",
    _SAIL,
    "Tests",
    "Throw as many dice as your crew's total in the stat. Each that shows the stat or the jolly "
    "is a success, and you need as many as the difficulty.",
)
DIE = Rule(
    "die",
    _SAIL,
    "The die",
    "The rulebook does not list its faces. Here it has the four stats, a jolly and a blank, so a "
    "die succeeds 1 time in 3.",
    _HOUSE,
)
CHEAT = Rule(
    "cheat",
    _SAIL,
    "Cheating",
    "After seeing a throw, pay a Piece to add 2 dice to it, as often as you can pay.",
)
CHEAT_WHEN = Rule(
    "cheat-when",
    _SAIL,
    "When to add dice",
    "You may add to any throw, even of no dice, until it passes its test or leads its challenge.",
    _HOUSE,
)
SEVERAL = Rule(
    "several",
    _SAIL,
    "Several tests",
    "Take a card's tests in order, each with fresh dice. One failure ends the voyage.",
)
CONQUER = Rule(
    "conquer",
    _SAIL,
    "Conquest",
    "Pass every test and the card is yours, with its Pieces and any other reward.",
)
FAIL = Rule(
    "fail",
    _SAIL,
    "Penalties and damage",
    "Fail, and you suffer the card's penalty. Each point of damage discards an equipped card.",
)
AFTERMATH = Rule(
    "aftermath",
    _SAIL,
    "After a failure",
    "The card stays in the row, and tests passed are forgotten. You choose what damage takes.",
    _HOUSE,
)
CONDITION = Rule(
    "condition",
    _SAIL,
    "Conditions",
    "You must meet a card's condition to declare for it, but need not keep meeting it.",
)
INFLUENCE = Rule(
    "influence",
    _SAIL,
    "Influence",
    "A card changes the difficulty in one stat, or the Pieces, of the cards on either side of it. "
    "Difficulty stays at least 1. A card with no Pieces counts as 0.",
)
CHALLENGE = Rule(
    "challenge",
    _DUEL,
    "Challenging",
    "Name a rival, a stat, and 1 to 4 of their Pieces or one of their collection cards. Both of "
    "you need crew, and you need a Piece or a collection card.",
)
REFUSE = Rule(
    "refuse",
    _DUEL,
    "Refusing",
    "If they refuse, you get a Piece from the reserve and may take up to 2 of their equipped "
    "cards into your hand.",
)
STAKES = Rule(
    "stakes",
    _DUEL,
    "Stakes",
    "If they accept, they name a stake of yours. Both are set aside and cannot pay for cheating. "
    "Both throw: more successes takes both stakes, and a draw returns them.",
)
DUEL_ORDER = Rule(
    "duel-order",
    _DUEL,
    "Order in a challenge",
    "You cannot name what a rival lacks, or target a defender who has yet to accept. The "
    "challenger throws first. Whoever is not ahead may then cheat, in turns if level, until "
    "nobody does.",
    _HOUSE,
)
EVENTS = Rule(
    "events",
    _CARDS,
    "Events",
    "In an Action phase anyone may play any number, on the player in turn (in a challenge, on "
    "either). A card's own text beats these rules.",
)
FLASH = Rule(
    "flash",
    _CARDS,
    "Flash and permanent",
    "A flash event is played just as an action is declared. A permanent one lasts all game.",
)
DICE_TIMING = Rule(
    "dice-timing",
    _CARDS,
    "Fewer and more dice",
    "Dice are taken away only before a throw. They can be added after you have seen it.",
)
PILE = Rule(
    "pile",
    _CARDS,
    "The pile",
    "Events, abilities and penalties can be answered. They pile up, and the last resolves first.",
)
WINDOWS = Rule(
    "windows",
    _CARDS,
    "Who is asked",
    "Players are asked clockwise after a declaration, before and after each throw, and about "
    "each effect on the pile.",
    _HOUSE,
)
ABILITY = Rule(
    "ability",
    _CARDS,
    "Abilities",
    "In your Action phase or your challenge, deplete a crew card to use its ability. It keeps its "
    "stats, and is ready again on your next turn.",
)
LOCK = Rule(
    "lock",
    _CARDS,
    "Answered abilities",
    "A card is depleted only as its ability resolves, but is declared just once a turn. If the "
    "card has gone by then, the ability fails.",
    _HOUSE,
)
CAPTAIN = Rule(
    "captain",
    _CARDS,
    "Captains",
    "A Captain has abilities but no stats, and is never damaged, taken or targeted.",
)
END = Rule(
    "end",
    _END,
    "The end",
    "The game ends when a new horizon cannot be drawn, after five turns each.",
)
SCORE = Rule(
    "score",
    _END,
    "Points",
    "Score 1 for each Piece and each point of fame, and 1, 4 or 8 for holding one, two or three "
    "cards of a collection.",
)
FAME = Rule(
    "fame",
    _END,
    "Fame",
    "Fame cards lie face down and cannot be stolen. Collection cards lie face up, and can.",
)
TIES = Rule("ties", _END, "Ties", "A tie goes to more fame, and then to more Pieces.")
SHARED = Rule(
    "shared",
    _END,
    "Still level",
    "Collections are not fame in a tie, and players who are level on all three share the win.",
    _HOUSE,
)
MODES = Rule(
    "modes",
    _MODES,
    "Easier modes",
    "Avast ye! has no Captains or challenges. Swabber has no events either, and you draw up to "
    "4 crew cards.",
)
TEAMS = Rule(
    "teams",
    _MODES,
    "Teams",
    "Four may play two against two. Partners add their Pieces, fame and collections together.",
)
PARTNERS = Rule(
    "partners",
    _MODES,
    "Partners",
    "Partners sit opposite each other and cannot challenge each other.",
    _HOUSE,
)

ALL = tuple(rule for rule in list(globals().values()) if isinstance(rule, Rule))
