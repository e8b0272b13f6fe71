"""Positions whose dice and cards the test enters."""

import pytest

import kaijulab as kl
from kaijulab.games.kaijus_from_space.dials import reading

NAMES = "Ana", "Ben", "Cy", "Dee", "Eli"
CARDS = kl.new_game("kaijus_from_space").state.cards
# In this order, the first three have passives that most tests never set off.
SHEETS = "Zephyr", "Craggle", "Voltail", "Nibbles", "Gloop"


def seat(reads="base 0", holds="", **fields):
    """A kaiju whose dial `reads` so, and which `holds` some stacks. The rest is filled in."""
    form, at = reads.split()
    return {"form": form, "at": at, "holds": holds, **fields}


def table(*seats, options=None, **position):
    seats = [*seats, *[seat()] * (2 - len(seats))]
    held = [[name for name in each["holds"].split(", ") if name] for each in seats]
    spare = (name for name in reversed(CARDS.stack) if not any(name in own for own in held))
    sheets = (name for name in SHEETS if name not in [each.get("kaiju") for each in seats])
    described = []
    for letter, each, stacks in zip("ABCDE", seats, held, strict=False):
        fields = {key: value for key, value in each.items() if key not in ("form", "holds")}
        stacks += [next(spare) for _ in range(2 - len(stacks))]
        sheet = fields.get("kaiju") or next(sheets)
        described.append(
            {"kaiju": sheet, "dial": f"{each['form']} {letter}", "stacks": stacks, **fields}
        )
    return kl.new_game(
        "kaijus_from_space",
        NAMES[: len(seats)],
        position={**position, "seats": described},
        recording=True,
        **(options or {}),
    )


def holding(card, status="available", form=None, **fields):
    """A first seat that can play a skill in that state, or an unleashed move."""
    stack = CARDS.stack_of[card]
    if card == stack.back.name:
        return seat(f"{form or 'base'} 2", stack.name, unleashed=stack.name, **fields)
    form = form or ("charged" if status == "overdrive" else "base")
    slot = [skill.name for skill in stack.skills].index(card)
    statuses = CARDS.dial[f"{form} A"].statuses
    at = next(at for at in (2, 3, 1, 0) if statuses[at][slot] == status)
    return seat(f"{form} {at}", stack.name, **fields)


def run(game, script):
    """Play moves, "Ana plays X" included, and enter what follows each ">".

    A new stack or dial that the script does not name is the first one possible.
    """
    for step in filter(None, map(str.strip, script.split(";"))):
        if step.startswith(">"):
            _take_any(game, unless=step[1:].strip())
            game.enter(step[1:])
            continue
        _take_any(game)
        name, plays, skill = step.partition(" plays ")
        if plays:
            game.play(f"next {game.state.kaijus[NAMES.index(name)].sheet}")
        game.play(f"play {skill}" if plays else step)
    _take_any(game)
    return game


def _take_any(game, unless=""):
    while chance := game.state.chance:
        label = chance.label(game.names)
        if label.startswith("stack for") and unless not in CARDS.stack:
            deck = game.state.skill_deck
            game.enter(deck.bag[0] if deck.bag else deck.under[0].card)
        elif label.startswith("dial for") and unless not in CARDS.dial:
            game.enter(chance.faces(game.state)[0])
        else:
            return


def dials(game):
    return [reading(kaiju.damage) for kaiju in game.state.kaijus]


def humans(game):
    return game.state.humans["city"], game.state.humans["defenders"]


def legal(game):
    return [str(move) for move in game.legal_moves()]


def refusal(game, script):
    """The id of the rule that refuses a script."""
    with pytest.raises(kl.IllegalMove) as caught:
        run(game.copy(), script)
    return caught.value.rule.id
