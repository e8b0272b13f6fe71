"""The damage dial: a sandbox, and then the rulebook's examples to predict."""

from collections.abc import Sequence

from kaijulab.engine import Rule
from kaijulab.games.kaijus_from_space import summaries as rule
from kaijulab.games.kaijus_from_space.dials import SECTORS, UNSTABLE
from kaijulab.games.kaijus_from_space.lessons.sandboxes import KaijuBench
from kaijulab.games.kaijus_from_space.lessons.tables import RESTING, Table, kaiju, readings, table
from kaijulab.teach import Question, Sandbox, Slide, Walkthrough

SANDBOX = Sandbox(
    id="sandbox",
    title="Turn the dial",
    task="Damage and heal Ana. Watch which skills the sectors point at.",
    start=KaijuBench(),
    draw=KaijuBench.draw,
    press=KaijuBench.press,
    aims={
        "Become charged": lambda bench: bench.damage >= SECTORS,
        "Heal back into an earlier form": lambda bench: (
            bench.damage // SECTORS < bench.before // SECTORS
        ),
        "Become unstable": lambda bench: bench.damage >= UNSTABLE,
        "Melt down": lambda bench: bench.meltdowns > 0,
    },
)


def _predict(
    id: str,
    title: str,
    teaches: Sequence[Rule],
    event: str,
    game: Table,
    moves: str,
    wrong: Sequence[tuple[str, str]],
    because: str,
) -> Question:
    return Question(
        id=id,
        title=title,
        teaches=teaches,
        ask=f"{event} Where does her dial stop?",
        show=game,
        then=moves,
        lit="dial 0",
        options=readings(game, moves, wrong),
        because=because,
    )


ONE_STEP = _predict(
    "one-step",
    "One point",
    [rule.DAMAGE],
    "Ana is at base 2. She plays Topple, which costs her **1 damage**.",
    table(kaiju("Zephyr", "base B", 2, "Wrecker, Storm"), RESTING),
    "next Zephyr; play Topple",
    [
        ("base 1", "The dial counts damage up. It is not a life total."),
        ("base 5", "The 3 is dealt to the city. Ana takes only 1."),
    ],
    "One step clockwise. Each sector now points at the next skill round.",
)

NEW_FORM = _predict(
    "new-form",
    "Past the top",
    [rule.FORMS],
    "Ana is at charged 5. The humans are about to deal her **3 damage**.",
    table(
        kaiju("Zephyr", "charged A", 5, "Wrecker, Storm"),
        RESTING,
        defenders=2,
        script="end turn; > 1; > unstable A",
    ),
    "end turn; go on",
    [
        ("charged 2", "On coming round to 0, she swaps to a dial of the next form."),
        ("unstable 0", "The points that are left over turn the new dial."),
        ("unstable 3", "The step from 5 to 0 uses up one of the three points."),
    ],
    "One point brings her round to 0 and a new dial, and the other two turn that.",
)

HEAL_BACK = _predict(
    "heal-back",
    "Back a form",
    [rule.HEALING],
    "Ana is at unstable 1. She plays Vent Steam and **heals 3**.",
    table(kaiju("Voltail", "unstable A", 1, "Wrecker, Reactor"), RESTING),
    "next Voltail; play Vent Steam",
    [
        ("charged 3", "Count the steps: unstable 0, charged 5, and one more."),
        ("unstable 0", "Only the base dial stops at 0. The others go back a form."),
        ("unstable 4", "Going back past 0 also swaps to the form before."),
    ],
    "Unstable 0, then 5 on a charged dial, then charged 4.",
)

HEAL_TO_ZERO = _predict(
    "heal-to-zero",
    "Exactly to 0",
    [],
    "Ana is at unstable 4. She plays Feast and **heals 4**.",
    table(kaiju("Zephyr", "unstable A", 4, "Appetite, Storm", unleashed="Appetite"), RESTING),
    "next Zephyr; play Feast",
    [
        ("charged 0", "0 belongs to the dial that she is on. She has not gone past it."),
        ("charged 5", "That would take a fifth point of healing."),
    ],
    "She lands on 0 without passing it, so she is still unstable. Healing causes no meltdown.",
)

FLOOR = _predict(
    "floor",
    "More than enough",
    [],
    "Ana is at base 3. She plays Sanctuary and **heals 5**.",
    table(kaiju("Zephyr", "base A", 3, "Guardian, Storm", unleashed="Guardian"), RESTING),
    "next Zephyr; play Sanctuary",
    [
        ("base 4", "There is no form before base, so the dial cannot go back past 0."),
        ("charged 2", "That would be 5 damage. Healing turns the dial the other way."),
    ],
    "Three points bring her to 0, and the other two are wasted.",
)

MELTDOWN = _predict(
    "meltdown",
    "Too much",
    [rule.MELTDOWN],
    "Ana is at unstable 5. A missile is about to deal her **2 damage**.",
    table(kaiju("Zephyr", "unstable A", 5, "Wrecker, Storm"), RESTING, script="end turn; > 2"),
    "end turn",
    [
        ("base 1", "The unstable dial is never swapped by damage. It goes round again."),
        ("unstable 0", "She melts down at 0, but the second point still turns the dial."),
        ("unstable 5", "The unstable dial does not stop at 5."),
    ],
    "At 0 she **melts down**: she is stunned and Ben takes 2. Then the second point lands.",
)

CHAIN = Walkthrough(
    id="chain",
    title="One meltdown leads to another",
    teaches=[rule.STUN, rule.CHAIN],
    game=table(
        kaiju("Zephyr", "unstable A", 5, "Wrecker, Storm"),
        kaiju("Voltail", "unstable B", 4, "Brawler, Reactor"),
        kaiju("Craggle", "base F", 0, "Trickster, Showoff"),
        defenders=4,
        script="end turn; > 1; first Voltail; go on; > 3; > 3; end turn; > 3; go on; > 3; > 3",
    ),
    slides=[
        Slide("", "Ana and Ben are both near the end of the unstable dial.", "seat 0, seat 1"),
        Slide(
            "end turn",
            "A missile melts Ana down, and her blast deals 2 to each ally. The team chooses who "
            "is hit first.",
            "seat 0",
        ),
        Slide(
            "first Voltail",
            "The blast melts Ben down too, and he blasts back. Cy takes 2 from each. However "
            "long a chain gets, each kaiju blasts only once in it.",
            "seat 1, seat 2",
        ),
        Slide(
            "go on",
            "Both are **stunned** for the whole of the next kaiju turn: no skill and no passive. "
            "Only Cy can act.",
            "seat 0, seat 1",
        ),
        Slide("end turn; go on", "When that turn ends, so does the stun.", "seat 0, seat 1"),
    ],
)

ACTIVITIES = [SANDBOX, ONE_STEP, NEW_FORM, HEAL_BACK, HEAL_TO_ZERO, FLOOR, MELTDOWN, CHAIN]
