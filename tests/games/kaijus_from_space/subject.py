"""Kaijus from Space! for the conformance suite."""

from collections import Counter

from tests.games.subject import Subject

OPTIONS = [{}, {"tokens": 1}, {"no_entry_damage": True, "tokens": 12}, {"no_prompts": True}]


def census(state):
    """The two decks, and how many different sheets, dials and champions are out."""
    found = Counter(stack for kaiju in state.kaijus for stack in kaiju.stacks)
    for deck in state.skill_deck, state.plot_deck:
        found.update([*deck.bag, *(placed.card for placed in deck.top + deck.under)])
    found["sheets"] = len({kaiju.sheet for kaiju in state.kaijus})
    dials = state.cards.dial
    found["dials"] = len({each.dial for each in state.kaijus if dials[each.dial].form == each.form})
    # The last token brings no champion.
    faces = len({*state.champions, *state.destroyed}) + (state.tokens == state.target)
    found["tokens without a face"] = state.tokens - faces
    return found


def ended_well(game):
    state = game.state
    if state.tokens == (game.setup.options.tokens or 2 * len(game.names)):
        return game.winners == tuple(range(len(game.names)))
    return game.winners == () and {kaiju.form for kaiju in state.kaijus} == {"unstable"}


SUBJECT = Subject(
    "kaijus_from_space",
    [(players, options) for options in OPTIONS for players in range(2, 6)],
    census,
    (
        *("next Gloop", "next Craggle", "play Heavy Foot", "play Meteor", "play Sinkhole"),
        *("target city", "target Nibbles", "destroy Bulwark", "unleash Storm", "choose destroy"),
        *("first Cinder", "apply x2", "end turn", "go on", "use passive", "pass", "skip", "yes"),
    ),
    twin=None,
    ended_well=ended_well,
    stride=0.3,
)
