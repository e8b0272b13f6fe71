"""Five minutes: the table, one skill, one token, and a short real game."""

from kaijulab.engine import View
from kaijulab.games.kaijus_from_space import summaries as rule
from kaijulab.games.kaijus_from_space.casting import Choice
from kaijulab.games.kaijus_from_space.choices import PickDial, PickStack
from kaijulab.games.kaijus_from_space.lessons.tables import RESTING, is_turn_over, kaiju, table
from kaijulab.games.kaijus_from_space.state import KaijuState
from kaijulab.teach import GuidedGame, Option, Puzzle, Question, Slide, Tip, Walkthrough

_ANA = kaiju("Zephyr", "base A", 0, "Storm, Burrower")
_BEN = kaiju("Craggle", "base B", 0, "Brawler, Reactor")

TOUR = Walkthrough(
    id="tour",
    title="Look round the table",
    teaches=[rule.SETUP, rule.ROUND, rule.WINNING],
    game=table(
        _ANA,
        _BEN,
        script="next Craggle; play Horn Charge; next Zephyr; play Sinkhole; end turn; go on; "
        "> 6; > 2",
    ),
    slides=[
        Slide(
            "",
            "You are **Ana**, a giant monster, and Ben is on your side. Each time you turn a "
            "human dial all the way round, you earn a token. Two tokens a player win.",
            "city, defenders, tokens",
        ),
        Slide(
            "",
            "Your own dial points at your six skills. The three with a **blue** sector are "
            "available, and the rest are locked.",
            "dial 0",
        ),
        Slide(
            "next Craggle; play Horn Charge; next Zephyr; play Sinkhole",
            "Each kaiju plays one skill. Ben deals 2 to the city and you deal 2 more, so its "
            "dial turns four steps.",
            "Sinkhole, city",
        ),
        Slide(
            "end turn; go on",
            "Then each human dial does what its red window shows. You take 2 damage, so **your "
            "dial turns** two steps, and Ben's turns one.",
            "dial 0, seat 1",
        ),
    ],
)

_FRAGILE = table(
    kaiju("Zephyr", "charged A", 5, "Storm, Burrower"),
    kaiju("Craggle", "unstable A", 1, "Brawler, Reactor"),
    city=4,
)

DANGER = Question(
    id="danger",
    title="How the humans win",
    teaches=[rule.LOSING],
    ask="Six damage makes a kaiju **charged**, and six more make it **unstable**. The team loses "
    "when all its kaijus are unstable. The city is about to deal 1 to each of you. What then?",
    show=_FRAGILE,
    then="end turn",
    lit="seat 0, seat 1",
    options=[
        Option("You play on", False, "Ben is already unstable, and you are one step from it."),
        Option("Only Ben is out", False, "Nobody drops out alone. An unstable kaiju fights on."),
        Option("The team loses", True),
    ],
    because="One more step takes you from charged 5 to unstable 0, and Ben is there already.",
)

FIRST_TOKEN = Puzzle(
    id="first-token",
    title="Earn a token",
    teaches=[rule.ONE_SKILL],
    task="Ben has had his go. **Earn a token** with one skill. Point at a skill to see where the "
    "dials would land, and click to play it.",
    game=table(
        kaiju("Zephyr", "base E", 5, "Storm, Burrower"),
        RESTING,
        city=5,
        defenders=8,
        script="next Zephyr; play Static Zap; > Spotter",
    ),
    until=lambda game: is_turn_over(game) or game.state.tokens > 0,
    goal=lambda game: game.state.tokens > 0,
    missed=lambda game: "No dial came round to 0. The defenders needed only 2.",
    hints=[
        Tip("Which human dial is nearer to a token?", "city, defenders"),
        Tip("The defenders need 2, and one of your blue skills deals just that.", "Static Zap"),
    ],
    solution=[
        Slide(
            "next Zephyr; play Static Zap",
            "The defenders' dial comes round to 0. On the back of the token is a **champion**, "
            "which fights for the humans.",
            "tokens, champions",
        )
    ],
)


def coach(view: View[KaijuState]) -> Tip:
    state = view.state
    me = state.kaijus[0]
    if state.is_over:
        won = state.tokens >= state.target
        return Tip(
            ("**You win!** " if won else "**The humans win.** Try keeping one kaiju healthy. ")
            + "A full game starts with every dial at 0, and needs two tokens a player."
        )
    if isinstance(state.decision, Choice) and view.is_asked:
        if isinstance(state.decision, PickDial):
            return Tip("Click a human dial. The one nearer a token is often best.", "tokens")
        if isinstance(state.decision, PickStack):
            return Tip("You may **unleash**: trade a stack's three skills for one big move.")
        return Tip("A card needs a choice. The strip under the table says what to click.")
    if state.is_human_turn:
        return Tip(
            "The humans act. A roll hits each kaiju that has that number beside its name.",
            "city symbols, defenders symbols",
        )
    if not (view.is_asked and me.skills_left) or me.stunned_until:
        return Tip("Your go is over. Ben is a bot, and plays by himself.", "seat 1")
    if "overdrive" in state.statuses(0):
        return Tip(
            "Damage has made you stronger: an **orange** skill is in overdrive. It hits harder, "
            "but you then swap its whole stack for a new one. Click a skill.",
            "dial 0",
        )
    return Tip(
        f"This short game needs {state.target} tokens, and you have {state.tokens}. Click a "
        "**blue** skill, or click Ben to let him go first.",
        "tokens",
    )


GAME = GuidedGame(
    id="game",
    title="Play a short game",
    teaches=[rule.DIFFICULTY],
    game=table(
        kaiju("Zephyr", "base C", 2, "Storm, Burrower"),
        kaiju("Voltail", "base B", 1, "Wrecker, Reactor"),
        tokens=3,
    ),
    coach=coach,
)

ACTIVITIES = [TOUR, FIRST_TOKEN, DANGER, GAME]
