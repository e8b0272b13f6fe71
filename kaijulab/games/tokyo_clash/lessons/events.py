"""The six events, and how the game ends."""

from msgspec.structs import replace

from kaijulab.display.markup import Macros
from kaijulab.engine import IllegalMove
from kaijulab.games.tokyo_clash import RULES, board
from kaijulab.games.tokyo_clash import summaries as rule
from kaijulab.games.tokyo_clash.lessons.tables import (
    Table,
    ana,
    kaiju,
    round_is_over,
    table,
    turn_is_over,
)
from kaijulab.games.tokyo_clash.scoring import DamageTrack, track_of
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Sketch, Slide, Tip, Walkthrough

_macros = Macros(RULES.package, "sandboxes.html", **board.TEMPLATE_NAMES)

TANKS = Walkthrough(
    id="tanks",
    title="The humans fight back",
    teaches=[rule.PURSUIT, rule.STEERING, rule.TANKS, rule.TRAINS, rule.RE_ENTRY],
    game=table(
        kaiju("Godzilla", "F5", "Stomp, Heat Ray"),
        kaiju("Megalon", "H7"),
        kaiju("Ghidorah", "F9"),
        vehicles="tank F7, train D6",
        king="Ben",
        phase="events",
    ),
    slides=[
        Slide(
            "",
            "The first event is **Armored Assault**. A Tank goes for the nearest kaiju, "
            "but this one is 2 spaces from all three.",
            "F7, event 1",
        ),
        Slide(
            "",
            "In a tie it goes for the King, who is Ben. Two spaces lead there equally well, "
            "and the player on the King's right chooses. That is you.",
            "G6, G7, crown",
        ),
        Slide(
            "steer G7",
            "The Tank drains 1 Energy from every kaiju in or next to its space: only Ben. "
            "Two destroyed Tanks then come back.",
            "G7, energy 1",
        ),
        Slide(
            "",
            "Only then came **Rush Hour**. The Train ran two spaces clockwise round the loop, "
            "so you can tell where to catch one.",
            "D8, event 2",
        ),
    ],
)


def _losses(game: Table) -> str:
    lost = [] if ana(game).enhancements else ["The Jet took Power Up."]
    return " ".join(lost + ([] if ana(game).trophies else ["The Battleship took your trophy."]))


COVER = Puzzle(
    id="cover",
    title="Take cover",
    teaches=[rule.JETS, rule.BATTLESHIPS],
    task="A Jet strips an Enhancement, and a Battleship takes a trophy, along the red dots. "
    "**Get through this round's events with Power Up and your trophy.**",
    game=table(
        kaiju("Godzilla", "F7", "Overhead Slam", enhancements="Power Up", trophies="Undermine"),
        kaiju("Megalon", "J8"),
        buildings="tower E7",
        events=("air strikes", "naval bombardment"),
        vehicles="jet F5 east, battleship E6 south-east",
    ),
    until=round_is_over,
    goal=lambda game: not _losses(game),
    missed=_losses,
    hints=[
        Tip("Both fire straight ahead, before they turn. Discard your card to move.", "to move"),
        Tip("Only one space next to you is off both lines and free to stand on.", "G6"),
    ],
    solution=[
        Slide("discard Overhead Slam to move; move G6", "Off both lines.", "G6"),
        Slide("pass", "They miss, and then take aim for the next round.", "extras 0"),
    ],
)

UFOS = Question(
    id="ufos",
    title="Visitors",
    teaches=[rule.UFOS],
    ask="The actions are over, and Ben is King. This UFO will reach you and force a discard. "
    "With how many cards will you start the next round?",
    show=table(
        kaiju("Godzilla", "F5", "Stomp, Heat Ray"),
        kaiju("Mothra", "J8"),
        events=("xilien invasion", "rush hour"),
        vehicles="ufo F7",
        phase="refresh",
        king="Ben",
    ),
    then="keep; discard Stomp",
    lit="F7",
    options=[
        Option("1", False, "The refresh comes first, and fills your hand."),
        Option("4", True),
        Option("5", False, "Events follow the refresh, so the lost card is not replaced."),
    ],
    because="You draw up to five, and only then do the events happen.",
)

GENERATOR = Puzzle(
    id="generator",
    title="Through the shell",
    teaches=[rule.GENERATORS],
    task="Ben is holding Beetle Shell, which blocks 2. **Damage him anyway, this turn.**",
    game=table(
        kaiju("Ghidorah", "F5", "Snapping Jaws"),
        kaiju("Megalon", "F5", "Beetle Shell", top="Undermine"),
        events=("lightning generators", "rush hour"),
        vehicles="generator H6, generator E8",
    ),
    until=turn_is_over,
    goal=lambda game: game.state.players[1].taken > 0,
    missed=lambda game: "No damage got through. Find some that cannot be blocked.",
    hints=[
        Tip("He would block a hit of 2, but nothing blocks a throw.", "Snapping Jaws"),
        Tip("A Lightning Generator is two spaces away, in a straight line.", "H6"),
    ],
    solution=[
        Slide("play Snapping Jaws; throw Megalon to H6", "1 damage, with no defence.", "H6, hit")
    ],
)


def _count_down(track: DamageTrack, token: str) -> DamageTrack:
    if token == "building":
        return replace(track, fallen=min(track.fallen + 1, track.first_square))
    if track.is_last_round:
        raise IllegalMove("That was the last round.", rule.END)
    return replace(track, round=track.round + 1)


TRACK = Sandbox(
    id="track",
    title="The countdown",
    teaches=[rule.TRACK, rule.END, rule.LAST_CIRCLE],
    task="The marker moves right each round, and fallen Small Buildings fill the track leftwards.",
    start=replace(track_of(GENERATOR.game.state), round=4),
    draw=lambda track: Sketch(RULES.package, _macros.countdown(track)),
    press=_count_down,
    aims={
        "Leave the marker and a building side by side": lambda t: t.fallen > 0 and t.gap == 0,
        "Make round 5 the last": lambda t: t.round == 5 and t.is_last_round,
        "Make the game last eight rounds": lambda t: t.round == 8,
    },
)

TIE = Question(
    id="tie",
    title="Who wins?",
    teaches=[rule.TIES],
    ask="This is the last round, and Ben has passed. If you pass too, who wins?",
    show=table(
        kaiju("Godzilla", "F4", trophies="Triple Strike, Storm Crown", energy=4),
        kaiju("Ghidorah", "F9", trophies="Mega Heat Ray", energy=1),
        round=6,
        fallen=4,
        king="Ben",
        turn="Ana",
        passes=1,
    ),
    then="pass",
    lit="seat 0, seat 1",
    options=[
        Option("You", True),
        Option("Ben", False, "The crown's 2 are counted already. Energy breaks a tie before it."),
        Option("It is a draw", False, "There are no draws: every tie is broken."),
    ],
    because="It is 5 Dominance each, and you have more Energy.",
)

ACTIVITIES = [TANKS, COVER, UFOS, GENERATOR, TRACK, TIE]
