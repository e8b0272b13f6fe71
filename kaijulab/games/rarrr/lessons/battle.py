"""The rulebook's battle for Sao Paulo, passing, and the Angriest Monster."""

from kaijulab.engine import IllegalMove
from kaijulab.games.rarrr import summaries as rule
from kaijulab.games.rarrr.lessons.tables import Table, has_bid_or_passed, is_leading, table
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough, played

_CITIES = "Sao Paulo, Paris, Lagos, Melbourne, Los Angeles, Seoul"
_HAND = "electric 2, toxic 1 1 2 2 3, radioactive 1 3, fire 1 2"
_BEN = "electric 1 2, toxic 1 3, radioactive 1, fire 1 1"
_CY = "electric 1, toxic 2 3, radioactive 2, fire 2"
_START = table(
    f"{_HAND}, electric 1 3",
    {"monster": "Za To Mi", "hand": f"{_BEN}, fire 2 3 3, toxic 1 2"},
    {"monster": "Ga Re Yu", "hand": f"{_CY}, electric 3 3 3, radioactive 3 3 3, fire 1"},
    cities=_CITIES,
)

OPENING = Walkthrough(
    id="opening",
    title="The battle for Sao Paulo",
    teaches=[rule.CONTEST, rule.RAISE],
    game=_START,
    slides=[
        Slide(
            "",
            "You hold the **Angriest Monster** card, so the choice of city is yours.",
            "angriest",
        ),
        Slide(
            "contest Sao Paulo", "You pick Sao Paulo, and you also get the first turn.", "Sao Paulo"
        ),
        Slide(
            "set electric 1 3; bid",
            "You open cheaply with 8, and keep your Electric 2 back. The turn goes left.",
            "sets 0, dial 0",
        ),
        Slide("set fire 2 3 3; bid", "Ben has to beat 8, and does it easily.", "sets 1, dial 1"),
        Slide(
            "set electric 3 3 3; set radioactive 3 3 3; bid",
            "Cy lays two sets in one turn. The bid comes back to you at 54.",
            "sets 2, dial 2",
        ),
    ],
)

_AT_54 = played(_START, ";".join(slide.moves for slide in OPENING.slides))


def _option(label: str, move: str) -> Option:
    """Right if the rules allow the move, and otherwise told why not in the rules' own words."""
    try:
        played(_AT_54, move)
    except IllegalMove as refusal:
        return Option(label, False, f"{refusal.reason} {refusal.rule.summary}")
    return Option(label, True)


ALLOWED = Question(
    id="allowed",
    title="What may you lay now?",
    teaches=[rule.ONE_SET],
    ask="You need more power. Only one of these is allowed. Which?",
    show=_AT_54,
    options=[
        _option("Add the Electric 2 to the first set", "set electric 2"),
        _option("Lay both Fire cards", "set fire 1 2"),
        _option("Lay all five Toxic cards", "set toxic 1 1 2 2 3"),
    ],
    then="set toxic 1 1 2 2 3",
    because="Electric is spent for this battle, and Ahefu has one Fire icon but six Toxic.",
)

_ANSWERING = table(
    {"hand": _HAND, "sets": "electric 1 3"},
    {"monster": "Za To Mi", "hand": f"{_BEN}, toxic 1 2", "sets": "fire 2 3 3"},
    {"monster": "Ga Re Yu", "hand": f"{_CY}, fire 1", "sets": "electric 3 3 3; radioactive 3 3 3"},
    cities=_CITIES,
    contested="Sao Paulo",
)


def _not_71(game: Table) -> str:
    if not is_leading(game):
        return "You passed, but this hand can beat 54."
    return f"You bid {game.state.lead}, which is {abs(game.state.lead - 71)} away from 71."


ANSWER = Puzzle(
    id="seventy-one",
    title="Answer the 54",
    task="In the rulebook's example, Ahefu answers with **exactly 71**. Find a way to bid that.",
    game=_ANSWERING,
    until=has_bid_or_passed,
    goal=lambda game: is_leading(game) and game.state.lead == 71,
    missed=_not_71,
    hints=[
        Tip("Your 8 still counts, so you need 63 more.", "dial 0"),
        Tip(
            "The five Toxic cards make 45, and each point of Boost on them adds 5.", "toxic, boosts"
        ),
        Tip("Toxic with the +2 is 55. Another set is worth 8.", "radioactive"),
    ],
    solution=[
        Slide("set toxic 1 1 2 2 3", "Five Toxic cards bring you to 53.", "dial 0"),
        Slide("boost 2", "The +2 on five cards adds 10.", "sets 0"),
        Slide("set radioactive 1 3; bid", "One more set: 8 + 55 + 8 = 71.", "dial 0"),
    ],
)

PASSING = Walkthrough(
    id="passing",
    title="The others give up",
    teaches=[rule.PASS, rule.LAST_PASS, rule.DESTROY],
    game=played(_ANSWERING, ";".join(slide.moves for slide in ANSWER.solution)),
    slides=[
        Slide("", "You lead with 71. Ben would need most of his hand to beat it.", "dial 0"),
        Slide("pass", "Ben passes. He is out of this battle for good.", "seat 1"),
        Slide(
            "take back fire 3", "He takes **one** of his cards back, and loses the rest.", "hand 1"
        ),
        Slide("pass", "Cy passes too, and is the **last** to pass.", "seat 2"),
        Slide(
            "take back radioactive 3; take back radioactive 3",
            "Cy takes back **two** cards and becomes the Angriest Monster. You score the city but "
            "get nothing back: three cards must last for five more cities.",
            "angriest, points 0, hand",
        ),
    ],
)

_QUIET = table(
    "electric 1 2, toxic 1 2, fire 1",
    "radioactive 1 2 3, fire 1 2",
    "electric 2, toxic 3, fire 2 3 3",
    contested="Seoul",
)
_ONE_BID = "pass; set radioactive 1; bid; pass"

ONLY_BIDDER = Question(
    id="only-bidder",
    title="Who is angriest?",
    teaches=[rule.ANGRIEST],
    ask="You pass. Ben bids 1. Cy passes. Who is the Angriest Monster for the next battle?",
    show=_QUIET,
    then=_ONE_BID,
    lit="angriest",
    options=[
        Option(name, played(_QUIET, _ONE_BID).state.angriest == seat, why)
        for seat, (name, why) in enumerate(
            {
                "Ana": "The card stays put only if nobody bids at all.",
                "Ben": "",
                "Cy": "Cy passed last, but that counts only when at least two players have bid.",
            }.items()
        )
    ],
    because="Nobody fought Ben, so he gets both the city and the card.",
)

_NO_BID = played(_QUIET, "pass; pass; pass").state

ALL_PASS = Question(
    id="all-pass",
    title="Nobody wants it",
    teaches=[rule.ALL_PASS],
    ask="This time you pass, then Ben, then Cy. What happens to Seoul?",
    show=_QUIET,
    then="pass; pass; pass",
    options=[
        Option(
            "Cy gets it, as the last one in",
            "Seoul" in _NO_BID.players[2].cities,
            "A city always costs a bid. Cy could have had it for one card, but passed.",
        ),
        Option(
            "It stays for a later battle",
            "Seoul" in _NO_BID.cities,
            "Each city is fought over only once.",
        ),
        Option("It leaves the game", "Seoul" in _NO_BID.lost_cities),
    ],
    because="Nobody scores it, and you choose the next city.",
)

_BLUFF = table(
    {"hand": "electric 1 2, toxic 1 1 2, fire 1", "boosts": "none"},
    {"hand": "electric 2 3 3, radioactive 1 2 2 3 3, fire 2 3", "boosts": "none"},
    contested="Tokyo",
    cities="Tokyo, Seoul",
)


def _cards_lost(game: Table) -> int:
    return len(_BLUFF.state.players[0].hand) - len(game.state.players[0].hand)


BLUFF = Puzzle(
    id="bluff",
    title="Lose for free",
    task="Ben will outbid you for Tokyo. End this battle as the **Angriest Monster**, "
    "with **all six cards** in your hand.",
    game=_BLUFF,
    until=lambda game: game.state.contested is None,
    goal=lambda game: game.state.angriest == 0 and not _cards_lost(game),
    missed=lambda game: (
        f"You are Angriest, but {_cards_lost(game)} of your cards did not come back."
        if game.state.angriest == 0
        else "Ben was the only bidder, so he became the Angriest Monster."
    ),
    hints=[
        Tip("If you never bid, Ben is the only bidder and takes the card.", "angriest"),
        Tip("The last to pass takes back two cards. So lay no more than two.", "hand"),
    ],
    solution=[
        Slide(
            "set electric 1 2; bid", "Bid two cards. Ben has to pay more to beat them.", "sets 1"
        ),
        Slide("pass", "Now pass. With two players, you are the last to pass."),
        Slide(
            "take back electric 1; take back electric 2",
            "Both cards come back, Ben's are gone, and you choose the next city.",
            "hand, angriest",
        ),
    ],
)

ACTIVITIES = [OPENING, ALLOWED, ANSWER, PASSING, ONLY_BIDDER, ALL_PASS, BLUFF]
