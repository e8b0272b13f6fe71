"""Five minutes: the table, one set, one bid, and the end of a real game."""

from kaijulab.engine import View
from kaijulab.games.rarrr import summaries as rule
from kaijulab.games.rarrr.battle import ChooseCity, Recover
from kaijulab.games.rarrr.draft import Pick
from kaijulab.games.rarrr.lessons.tables import has_bid_or_passed, is_leading, table
from kaijulab.games.rarrr.pieces import Hand, set_power
from kaijulab.games.rarrr.state import RarrrState
from kaijulab.teach import GuidedGame, Puzzle, Question, Slide, Tip, Walkthrough

TOUR = Walkthrough(
    id="tour",
    title="Look round the table",
    teaches=[rule.WINNING],
    game=table("electric 1 3, toxic 1 2 2, fire 1 3", "electric 1, radioactive 2 3, fire 1 2"),
    slides=[
        Slide(
            "",
            "You are **Ana**, a giant monster, and you want these cities. "
            "The number on each is its points.",
            "cities",
        ),
        Slide(
            "contest Paris",
            "Cities are fought over one at a time. This battle is for Paris, worth 4 points.",
            "Paris",
        ),
        Slide(
            "",
            "You fight with **Power cards**. They come in four types, and only you see your hand.",
            "hand",
        ),
        Slide(
            "set electric 1 3; bid",
            "You bid by laying a **set** of one type. Add the cards up, then multiply by how "
            "many there are: (1 + 3) × 2. Your dial shows the 8.",
            "sets 0, dial 0",
        ),
        Slide(
            "set radioactive 2 3; bid",
            "Ben must beat that or pass. He lays (2 + 3) × 2 and leads with 10. "
            "You take turns like this until only one of you is left.",
            "sets 1, dial 1",
        ),
    ],
)

POWER = Question(
    id="power",
    title="Your answer to Ben",
    teaches=[rule.SET_POWER],
    ask="You could lay these three Toxic cards as one set. What is its power?",
    show=Hand("toxic 1 2 2"),
    answer=set_power([1, 2, 2]),
    mistakes=[
        (1 + 2 + 2, "That is their sum. Now multiply it by the number of cards."),
        (1 * 2 * 2, "You multiplied the values. Add them, then multiply by the number of cards."),
        ((1 + 2 + 2) * 2, "There are three cards, so the sum is multiplied by 3."),
        (1 + 2 + 2 + 3, "The number of cards multiplies the sum. It is not added to it."),
    ],
    nudge="Add the values, then multiply by the number of cards.",
    because="The sum is 1 + 2 + 2, and there are 3 cards.",
)

FIRST_BID = Puzzle(
    id="first-bid",
    title="Make a bid",
    teaches=[rule.RAISE],
    task="Ben leads with 10. **Take the lead:** click cards in your hand, then **Bid**.",
    game=table(
        {"hand": "electric 1 3, toxic 1 2 2, fire 1 3", "boosts": "none"},
        {"hand": "electric 1, fire 1 2", "sets": "radioactive 2 3", "boosts": "none"},
        contested="Paris",
        angriest="Ben",
    ),
    until=has_bid_or_passed,
    goal=is_leading,
    missed=lambda game: "Passing gives Ben the city. You have enough to beat 10.",
    hints=[
        Tip("Cards of one type multiply each other. You have most of this type.", "toxic"),
        Tip("Click all three Toxic cards, and the button will read **Bid 15**.", "toxic, call"),
    ],
    solution=[Slide("set toxic 1 2 2; bid", "Three Toxic cards beat Ben's 10.", "sets 0, dial 0")],
)


def coach(view: View[RarrrState]) -> Tip:
    state = view.state
    decision, me = state.decision, state.players[0]
    if decision is None:
        won = state.setup.rules.winners(state) == (0,)
        return Tip(
            ("**You win!** " if won else "**That is the game.** Try saving cards for Tokyo. ")
            + "A whole game is three such rounds, each with 12 cards and six cities."
        )
    if not view.is_asked:
        return Tip("Ben's turn. Watch his dial, and how many cards he has left.", "seat 1")
    if isinstance(decision, Pick):
        return Tip(
            "A round starts with a **draft**, and this one is nearly done. Click a card to keep. "
            "Your monster can lay up to 6 Toxic cards in a set, but only 1 Fire. "
            "(In a full game, you see the cities only after the draft.)",
            "offer, limits 0",
        )
    if isinstance(decision, ChooseCity):
        return Tip(
            "You are the **Angriest Monster**, so you click the city to fight over. "
            "Your hand has to last for all of them.",
            "cities",
        )
    if isinstance(decision, Recover):
        return Tip("You lost this one, but the last to pass takes back two cards.", "offer")
    if len(view.legal_moves()) == 1:
        return Tip("Nothing that you hold can take the lead, so you pass.", "hand")
    if me.sets:
        return Tip(
            f"Ben leads, {state.lead} to {me.level}. Add a set of a type that you have not laid "
            "yet, or **Pass** and save your cards.",
            "hand",
        )
    opening = f"Ben has bid {state.lead}. Beat it" if state.lead else "Open the bidding"
    return Tip(
        f"{opening} by clicking cards and then **Bid**, or **Pass** and let {state.contested} go. "
        "Cards that win are gone.",
        "hand",
    )


GAME = GuidedGame(
    id="game",
    title="Play the last round",
    teaches=[rule.CONTEST, rule.DESTROY],
    game=table(
        {
            "hand": "electric 1 2 3, toxic 1 2 2 3, radioactive 2 3",
            "offer": "toxic 2, fire 3, radioactive 1",
            "boosts": "none",
        },
        {
            "hand": "electric 1 2, toxic 1, radioactive 1 2 2, fire 1 2 2",
            "offer": "toxic 1, electric 2, fire 1",
            "boosts": "none",
        },
        phase="draft",
        round=3,
        cities="Tokyo, Lima, Lagos",
    ),
    coach=coach,
)

ACTIVITIES = [TOUR, POWER, FIRST_BID, GAME]
