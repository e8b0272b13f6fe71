"""Every rule of Godzilla: Tokyo Clash, in our own words."""

from typing import Final

from kaijulab.engine import Rule

_ROUND, _CARDS, _THROWING, _DAMAGE = "A round", "Cards", "Throwing", "Damage"
_EVENTS, _END, _KAIJU = "Events", "The end", "The four kaiju"
_HOUSE: Final = "house ruling"

SETUP = Rule(
    "setup",
    _ROUND,
    "What you start with",
    "Each player takes a different kaiju, 2 Energy and five cards from its deck. "
    "The map's tiles are random, and so is the first King of Monsters.",
)
ROUND = Rule(
    "round",
    _ROUND,
    "Four phases",
    "The Oxygen Destroyer moves one circle (but not in round 1). "
    "Then come the actions, the refresh and the two events.",
)
ACTION = Rule(
    "action",
    _ROUND,
    "Your turn",
    "Starting with the King, take turns to play a card, use a discard action or pass.",
)
PASSING = Rule(
    "passing",
    _ROUND,
    "Passing",
    "You may act again after a pass. The actions end only when everyone passes in a row.",
)
REFRESH = Rule(
    "refresh",
    _ROUND,
    "Refresh",
    "Discard any cards you like, then draw up to five, or six if you are King. "
    "Abilities and Enhancements that pay each round do so afterwards.",
)
ENERGY = Rule(
    "energy",
    _CARDS,
    "Energy",
    "A card costs the Energy in its corner. There is no income: you earn Energy by "
    "destroying things, and from some cards.",
)
ENERGY_LIMIT = Rule(
    "energy-limit",
    _CARDS,
    "The Energy track",
    "Energy never falls below 0 or rises past the end of the track: 10 on the stand-in mats.",
    _HOUSE,
)
MOVE = Rule(
    "move",
    _CARDS,
    "Moving",
    "Go up to that many spaces, turning as you like. Nothing blocks you and nothing is "
    "destroyed, but you cannot stop on a Large Building.",
)
MOMENTUM = Rule(
    "momentum",
    _CARDS,
    "Momentum",
    "After an action with Momentum you may take another at once. Stopping there is not a pass.",
)
DISCARD_ACTION = Rule(
    "discard-action",
    _CARDS,
    "Discard actions",
    "Discard any card, ignoring its cost and text, for one of the two actions on your mat.",
)
ENHANCEMENT = Rule(
    "enhancement",
    _CARDS,
    "Enhancements",
    "An Enhancement stays by your mat, and works until something removes it.",
)
MELEE = Rule(
    "melee",
    _CARDS,
    "Melee attacks",
    "An attack without Range needs a target in your own space. Either damage a kaiju, or "
    "throw a kaiju or Vehicle in a straight line, no farther than the attack's value.",
)
RANGED = Rule(
    "ranged",
    _CARDS,
    "Ranged attacks",
    "These damage a kaiju in your space or in a straight line within Range, over anything "
    "between. They never throw, and never hit buildings or Vehicles.",
)
THROW_VEHICLE = Rule(
    "throw-vehicle",
    _THROWING,
    "Throwing a Vehicle",
    "It flies over everything and is destroyed where it lands. There it destroys one "
    "building or Vehicle, or else deals 1 damage to one kaiju.",
)
THROW_KAIJU = Rule(
    "throw-kaiju",
    _THROWING,
    "Throwing a kaiju",
    "It stops at the first Large Building, which falls, or the first kaiju. In each space it "
    "enters that has no Large Building, you may destroy one Small Building or Vehicle.",
)
COLLISION = Rule(
    "collision",
    _THROWING,
    "Collisions",
    "A kaiju thrown into another deals 1 damage to both. The throw alone deals none.",
)
THROW_LIMITS = Rule(
    "throw-limits",
    _THROWING,
    "Edges, empty spaces and credit",
    "A throw must leave your space, but not the map. A Vehicle that lands on nothing still "
    "pays. Both hits of a collision are the thrower's, and the thrown kaiju defends first.",
    _HOUSE,
)
REWARDS = Rule(
    "rewards",
    _THROWING,
    "Rewards",
    "A Tower gives 4 Energy. The other Large Buildings give 2 and more: a Power Plant draws a "
    "card, a Bunker puts a discard on your deck, a Radar Dish shows a rival's top card. "
    "Trains and UFOs give 3, and other Vehicles 1.",
)
SMALL_REWARDS = Rule(
    "small-rewards",
    _THROWING,
    "Small Buildings",
    "On the stand-in map, Offices give 2 Energy and Houses give 1.",
    _HOUSE,
)
DEFENCE = Rule(
    "defence",
    _DAMAGE,
    "Defence",
    "You may answer each hit with one defence card, paying its cost. Its value comes off the "
    "damage. It takes no turn, and cannot stop a throw.",
)
TROPHY = Rule(
    "trophy",
    _DAMAGE,
    "Trophies",
    "Reveal a card from the target's deck for each point that gets through. The attacker keeps "
    "one with the highest Dominance, but never a 0. The rest are discarded.",
)
EFFECT_ORDER = Rule(
    "effect-order",
    _DAMAGE,
    "What comes after",
    "Blocked or not, the attack card's other effects follow the damage, and then the defence's.",
)
CROWN = Rule(
    "crown",
    _DAMAGE,
    "King of Monsters",
    "Damage the King and you take the crown, with or without a trophy. "
    "The turns go on round the table as before.",
)
RESHUFFLE = Rule(
    "reshuffle",
    _DAMAGE,
    "An empty deck",
    "Shuffle the discards into a new deck when a card is needed, even in the middle of a "
    "reveal. If there are none, take fewer cards.",
    _HOUSE,
)
PURSUIT = Rule(
    "pursuit",
    _EVENTS,
    "Whom Vehicles chase",
    "The events resolve in order. A Vehicle goes for the nearest kaiju. If two are equally "
    "near it goes for the King, even a King who is farther off.",
)
STEERING = Rule(
    "steering",
    _EVENTS,
    "Steering",
    "When a Vehicle has equally good ways to go, the player on the King's right chooses.",
)
RE_ENTRY = Rule(
    "re-entry",
    _EVENTS,
    "Re-entry",
    "After an event, its destroyed pieces return to its vacant starting spaces, "
    "up to the number on its card.",
    _HOUSE,
)
TANKS = Rule(
    "tanks",
    _EVENTS,
    "Armored Assault",
    "Each Tank advances, then drains 1 Energy from every kaiju in or next to its space.",
)
TRAINS = Rule(
    "trains", _EVENTS, "Rush Hour", "Trains run clockwise round the loop and harm nobody.", _HOUSE
)
JETS = Rule(
    "jets",
    _EVENTS,
    "Air Strikes",
    "Each Jet flies straight ahead, and every kaiju under its flight discards an Enhancement. "
    "Then it turns to face its quarry.",
    _HOUSE,
)
UFOS = Rule(
    "ufos",
    _EVENTS,
    "Xilien Invasion",
    "Each UFO advances, then every kaiju in or next to its space discards a card of its choice.",
    _HOUSE,
)
BATTLESHIPS = Rule(
    "battleships",
    _EVENTS,
    "Naval Bombardment",
    "Each Battleship fires ahead: a kaiju in that line or in its space loses its newest trophy "
    "to the owner's discards. Then the ship sails nearer, on water only, and takes aim.",
    _HOUSE,
)
GENERATORS = Rule(
    "generators",
    _EVENTS,
    "Lightning Generators",
    "Throw a rival into or through one, or end a push on one, to deal 1 unblockable damage. "
    "That uses the Generator up. Walking in is safe.",
    _HOUSE,
)
TRACK = Rule(
    "track",
    _END,
    "The Damage Track",
    "Each destroyed Small Building takes the next square towards the Oxygen Destroyer. "
    "Nothing else goes on the track.",
)
END = Rule(
    "end",
    _END,
    "The last round",
    "Look at the track after the events. Once the Oxygen Destroyer is past any Small Building, "
    "the game is over. Being side by side is not enough.",
)
LAST_CIRCLE = Rule(
    "last-circle",
    _END,
    "The last circle",
    "The game also ends after the round in which the marker reaches its last circle.",
    _HOUSE,
)
WINNING = Rule(
    "winning",
    _END,
    "Dominance",
    "Add up your trophies, and 2 for the crown. The highest total wins.",
)
TIES = Rule(
    "ties",
    _END,
    "Ties",
    "The most Energy breaks a tie. After that it is the King, or the first to the King's left.",
)
GODZILLA = Rule(
    "godzilla",
    _KAIJU,
    "Godzilla",
    "Every throw may go 1 space farther. Power Up makes a ranged attack stronger and lets it "
    "take more than one trophy.",
)
GHIDORAH = Rule(
    "ghidorah",
    _KAIJU,
    "King Ghidorah",
    "Cards raise the Head Meter, which improves Unstoppable and Soar. "
    "At 3 heads, an attack's Barrage happens too.",
)
MEGALON = Rule(
    "megalon",
    _KAIJU,
    "Megalon",
    "Small attacks chain by Momentum. Before drawing at each refresh, "
    "Megalon may put a discard on top of the deck.",
)
MOTHRA = Rule(
    "mothra",
    _KAIJU,
    "Mothra",
    "Tanks, Jets and Battleships leave her alone. She only attacks at range and earns nothing by "
    "destroying, but each refresh she gets the reward of one adjacent building, which stays.",
)
KAIJU_TIMING = Rule(
    "kaiju-timing",
    _KAIJU,
    "Heads and recalls",
    "The Head Meter starts at 0, stops at 3 and empties after a Barrage. "
    "Megalon may recall a card that was discarded in the same refresh.",
    _HOUSE,
)

ALL: Final = tuple(rule for rule in list(globals().values()) if isinstance(rule, Rule))
