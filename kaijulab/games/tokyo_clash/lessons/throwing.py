"""Throwing Vehicles and kaiju, and what the wreckage pays."""

from kaijulab.games.tokyo_clash import summaries as rule
from kaijulab.games.tokyo_clash.lessons.tables import ana, kaiju, table, turn_is_over
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough

_TANK = table(
    kaiju("Godzilla", "F5", "Tail Slide"),
    kaiju("Mothra", "J8"),
    buildings="offices F6, tower F7",
    vehicles="tank F5",
)
_AT_THE_TOWER = "play Tail Slide; throw tank to F7"

VEHICLE = Question(
    id="vehicle",
    title="A Tank in flight",
    teaches=[rule.THROW_VEHICLE, rule.REWARDS],
    ask="You spend your 2 Energy on Tail Slide, and throw the Tank past the Offices at the Tower. "
    "How much Energy do you end with? Point at **Key** for the rewards.",
    show=_TANK,
    then=_AT_THE_TOWER,
    lit="F7, key",
    answer=ana(_TANK, _AT_THE_TOWER).energy,
    mistakes=[
        (4, "The Tank is destroyed too, and it pays 1."),
        (1 + 2 + 4, "A Vehicle flies over things, so the Offices stand. And the card cost 2."),
    ],
    because="1 for the Tank and 4 for the Tower.",
)

KAIJU = Walkthrough(
    id="kaiju",
    title="A kaiju in flight",
    teaches=[rule.MELEE, rule.THROW_KAIJU],
    game=table(
        kaiju("Ghidorah", "F5", "Go For the Throat", energy=3),
        kaiju("Megalon", "F5", top="Undermine"),
        kaiju("Godzilla", "F9", top="Heat Ray"),
        buildings="offices F8, tower D6",
        vehicles="tank F6",
    ),
    slides=[
        Slide("", "You are King Ghidorah, and Ben's Megalon shares your space.", "F5"),
        Slide(
            "play Go For the Throat",
            "An attack of 4 can hit him for 4, or throw him up to 4 spaces in a straight line. "
            "The Tower at D6 would stop him, and fall.",
            "D6",
        ),
        Slide(
            "throw Megalon to F9",
            "You throw him east. A kaiju ploughs along the ground: in each space, you may "
            "destroy one Small Building or Vehicle.",
            "F6, F8",
        ),
        Slide("destroy tank", "The Tank pays you 1 Energy.", "energy 0"),
        Slide(
            "destroy offices",
            "The Offices pay 2. Then Megalon crashes into Godzilla, and **both** take 1 damage "
            "from you: two trophies from one card.",
            "F9, dominance 0",
        ),
    ],
)

WRECK = Puzzle(
    id="wreck",
    title="The richest line",
    teaches=[rule.SMALL_REWARDS],
    task="**Throw Megalon so as to end with 7 Energy.** Point at a lit space for a preview.",
    game=table(
        kaiju("Ghidorah", "F5", "Go For the Throat", energy=3),
        kaiju("Megalon", "F5"),
        buildings="offices F6, houses F7, tower F8, offices F9, tower E5, offices D6, offices H6",
        vehicles="train G5",
    ),
    until=turn_is_over,
    goal=lambda game: ana(game).energy >= 7,
    missed=lambda game: f"That leaves {ana(game).energy}. One line pays 7, if all of it falls.",
    hints=[
        Tip("A Large Building ends the throw, so it should come last in the line.", "E5, F8"),
        Tip("Throw east, and destroy something in every space.", "F6, F7, F8"),
    ],
    solution=[
        Slide("play Go For the Throat; throw Megalon to F8", "East, as far as the Tower.", "F8"),
        Slide("destroy offices; destroy houses", "2 + 1 + 4 = 7. The Tower must fall.", "energy 0"),
    ],
)

COLLISION = Puzzle(
    id="collision",
    title="Two at once",
    teaches=[rule.COLLISION],
    task="You have no Energy and no attack card. **Damage both rivals in one turn.**",
    game=table(
        kaiju("Godzilla", "F6", "Scaled Hide", energy=0),
        kaiju("Megalon", "F6", top="Napalm Bomb"),
        kaiju("Mothra", "H7", top="Gust"),
        buildings="tower F7",
    ),
    until=turn_is_over,
    goal=lambda game: all(rival.taken for rival in game.state.players[1:]),
    missed=lambda game: "Nobody was hurt. A throw deals damage only if it ends in a collision.",
    hints=[
        Tip("Any card can be discarded to throw, and Godzilla's goes 2 spaces.", "to throw"),
        Tip("Mothra is two spaces away, in a straight line.", "H7"),
    ],
    solution=[
        Slide("discard Scaled Hide to throw; throw Megalon to H7", "1 damage each.", "H7, hit")
    ],
)

_NOTHING_NEAR = table(
    kaiju("Megalon", "F9", "Burrow", energy=0), kaiju("Godzilla", "F4"), vehicles="train F9"
)

LIMITS = Question(
    id="limits",
    title="Nothing to aim at",
    teaches=[rule.THROW_LIMITS],
    ask="Megalon can discard to throw this Train 1 space, but every space near him is empty. "
    "What does the throw earn?",
    show=_NOTHING_NEAR,
    then="discard Burrow to throw; throw train to F10",
    lit="F9",
    options=[
        Option("It is not allowed", False, "Any space of the map that is in reach will do."),
        Option("Nothing", False, "A thrown Vehicle is always destroyed, wherever it lands."),
        Option("3 Energy", True),
    ],
    because="The Train itself is worth 3. The rulebook is silent on this, so it is a house ruling.",
)

ACTIVITIES = [VEHICLE, KAIJU, WRECK, COLLISION, LIMITS]
