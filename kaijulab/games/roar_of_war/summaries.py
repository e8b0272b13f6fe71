"""Every rule of Roar of War, in our own words."""

from typing import Final

from kaijulab.engine import Rule

_SETUP, _CLOCK, _TURN, _FIGHT = "Setting up", "The Turn Token", "Your turn", "A fight"
_TOKENS, _STRATEGY, _END, _TEAMS = "Damage tokens", "Strategy cards", "Winning", "Team battle"
_HOUSE: Final = "house ruling"

ARMY = Rule(
    "army",
    _SETUP,
    "Your army",
    "Each of the 2 to 4 players leads a different race: 24 cards, among them one monarch "
    "(a King or Queen) and four animals.",
)
DEPLOY = Rule(
    "deploy",
    _SETUP,
    "Deployment",
    "Lay four cards face down as your Last Row, the monarch among them, and cover each with "
    "one more. Keep the other 16, and draw two Strategy cards.",
)
FIRST = Rule(
    "first",
    _SETUP,
    "Who starts",
    "Everyone rolls both four-sided dice. The highest total takes the Turn Token and starts.",
)
TIED_ROLL = Rule("tied-roll", _SETUP, "A tied roll", "Those tied for highest roll again.", _HOUSE)
CLOCK = Rule(
    "clock",
    _CLOCK,
    "When reinforcements come",
    "Just before the holder's second turn of a round, everyone reinforces and the token passes "
    "to the left. It never changes whose turn it is. In a duel that is after turns 2, 5, 8 and 11.",
)
REINFORCE = Rule(
    "reinforce",
    _CLOCK,
    "Reinforcing",
    "Put one card from your hand face down on each of your four piles, even an empty one.",
)
LAST_ROW = Rule(
    "last-row",
    _CLOCK,
    "The Last Row",
    "A Last Row card cannot be attacked until the fourth reinforcement has emptied every hand. "
    "It may itself attack whenever it is uncovered.",
)
ATTACK = Rule(
    "attack",
    _TURN,
    "You must attack",
    "Turns go to the left. On yours, turn up one of your top cards and one of a rival's. "
    "Survivors go back face down, unharmed.",
)
NO_ATTACKER = Rule(
    "no-attacker",
    _TURN,
    "No attacker",
    "If all your top cards are animals, discard one of them instead of attacking.",
)
NO_TARGET = Rule(
    "no-target",
    _TURN,
    "No target",
    "If you have an attacker but no rival's card may be attacked, you pass at no cost.",
    _HOUSE,
)
SEEING = Rule(
    "seeing",
    _TURN,
    "Who sees what",
    "You may look at your own cards at any time. Everyone sees fighters and discards.",
    _HOUSE,
)
STRIKE = Rule(
    "strike",
    _FIGHT,
    "Attack against defence",
    "If the attacker's attack equals or beats the defender's defence, the defender is discarded.",
)
COUNTER = Rule(
    "counter",
    _FIGHT,
    "The counterattack",
    "A defender that survives strikes back. If its counterattack equals or beats the attacker's "
    "defence, the attacker is discarded.",
)
DICE = Rule(
    "dice",
    _FIGHT,
    "Counterattack dice",
    "A counterattack is a number, one or two four-sided dice, or a number plus a die. "
    "One roll serves for the whole fight.",
)
STANDOFF = Rule(
    "standoff",
    _FIGHT,
    "Both survive",
    "If neither card falls, compare the attack with the counterattack. The player with the "
    "lower number takes a damage token; if they are equal, both do.",
)
ANIMALS = Rule(
    "animals",
    _FIGHT,
    "Animals",
    "An animal cannot attack. If attacked it is discarded, and the attacker takes a damage token.",
)
THIRD_TOKEN = Rule(
    "third-token",
    _TOKENS,
    "The third token",
    "At three tokens you discard a top card, picked face down by whoever caused the third. "
    "Your tokens then go back to none.",
)
TOKEN_LIMITS = Rule(
    "token-limits",
    _TOKENS,
    "Protection holds",
    "A protected Last Row card cannot be picked. If no card can be, the tokens just go back.",
    _HOUSE,
)
TOKEN_ORDER = Rule(
    "token-order",
    _TOKENS,
    "Both reach three",
    "Tokens are settled after the fight, and the attacker picks first. "
    "A player who is knocked out picks nothing.",
    _HOUSE,
)
STRATEGY = Rule(
    "strategy",
    _STRATEGY,
    "Playing a card",
    "Play a Strategy card on your turn or during your fight, then discard it. "
    "Some give damage tokens.",
)
TIMING = Rule(
    "timing",
    _STRATEGY,
    "Timing",
    "Each card names its moment. “On your turn” means before you attack. In a fight the sides "
    "take turns, attacker first, until both hold: once when two fighters are turned up, and "
    "again when the counterattack is known. An attack on an animal allows no card.",
    _HOUSE,
)
CLEARING = Rule(
    "clearing",
    _STRATEGY,
    "Clearing a pile",
    "Draw a Strategy card when your attack, or your pick for a third token, empties a rival's "
    "pile. A counterattack earns nothing.",
)
RESHUFFLE = Rule(
    "reshuffle",
    _STRATEGY,
    "Running out",
    "If your Strategy deck is empty when you must draw, shuffle your used cards into a new one.",
)
MONARCH = Rule(
    "monarch",
    _END,
    "The last monarch",
    "Lose your monarch, in any way, and you are out. The last player with a monarch wins.",
)
KNOCKED_OUT = Rule(
    "knocked-out",
    _END,
    "Leaving the game",
    "A player who is out discards everything and is skipped. If they held the Turn Token, "
    "it goes to the next survivor.",
    _HOUSE,
)
TEAMS = Rule(
    "teams",
    _TEAMS,
    "Two against two",
    "Partners sit opposite, so turns alternate between the teams. A team wins when both rival "
    "monarchs have fallen.",
)
PARTNERS = Rule(
    "partners",
    _TEAMS,
    "Partners",
    "You may attack with your partner's top cards, use their Strategy cards, and even attack "
    "them. Once they are out, their cards cannot be used.",
)
BORROWING = Rule(
    "borrowing",
    _TEAMS,
    "Borrowing",
    "Partners see each other's cards. A borrowed attacker is its owner's to lose, but tokens "
    "and draws go to the borrower. You never have to borrow.",
    _HOUSE,
)
LONE = Rule(
    "lone",
    _TEAMS,
    "A lone survivor",
    "Turns still alternate, so a player whose partner is out takes both of the team's turns.",
    _HOUSE,
)

ALL: Final = tuple(rule for rule in list(globals().values()) if isinstance(rule, Rule))
