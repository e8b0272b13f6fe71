"""Every rule of Kaijus from Space!, in our own words."""

from typing import Final

from kaijulab.engine import Rule

_GOAL = "The goal"
_DIAL = "The damage dial"
_SKILLS = "Skills"
_KAIJUS = "The kaiju turn"
_HUMANS = "The humans"
_CARDS = "Champions and plots"
_ORDER = "When effects meet"
_HOUSE: Final = "house ruling"

WINNING = Rule(
    "winning",
    _GOAL,
    "Winning",
    "The team wins the moment it has two destruction tokens per player.",
)
LOSING = Rule(
    "losing",
    _GOAL,
    "Losing",
    "The team loses the moment every kaiju is unstable.",
)
SETUP = Rule(
    "setup",
    _GOAL,
    "What you start with",
    "Each player gets a random kaiju sheet, two skill stacks and a base dial. Every dial starts "
    "at 0.",
)
ROUND = Rule(
    "round",
    _GOAL,
    "A round",
    "A kaiju turn, then a human turn, again and again. The kaijus start.",
)
DIFFICULTY = Rule(
    "difficulty",
    _GOAL,
    "Difficulty",
    "You may agree to ignore the champions' entry damage, or to change the number of tokens "
    "needed.",
)
DAMAGE = Rule(
    "damage",
    _DIAL,
    "Taking damage",
    "Turn your dial one step clockwise for each point.",
)
FORMS = Rule(
    "forms",
    _DIAL,
    "Changing form",
    "On coming round to 0, swap to a random dial of the next form (base, charged, unstable) and "
    "turn it by the points left.",
)
HEALING = Rule(
    "healing",
    _DIAL,
    "Healing",
    "Turn one step back for each point. Going back past 0 returns you to 5 on a dial of the form "
    "before. Base stops at 0.",
)
MELTDOWN = Rule(
    "meltdown",
    _DIAL,
    "Meltdown",
    "When damage brings an unstable dial round to 0, you are stunned and deal 2 to each ally. "
    "Then the dial turns on.",
)
CHAIN = Rule(
    "chain",
    _DIAL,
    "Meltdown chains",
    "One meltdown can set off another, but each kaiju blasts its allies only once in a chain.",
    _HOUSE,
)
STUN = Rule(
    "stun",
    _DIAL,
    "Stun",
    "A stunned kaiju cannot act and has no passive until the next kaiju turn ends. A second stun "
    "adds nothing, and gaining immunity lifts it.",
)
SECTORS = Rule(
    "sectors",
    _SKILLS,
    "The six sectors",
    "Each sector points at one skill. Plain brown locks it, blue with a bar makes it available, "
    "and orange with a bolt puts it in overdrive.",
)
OVERDRIVE = Rule(
    "overdrive",
    _SKILLS,
    "Overdrive",
    "A skill in overdrive must use its stronger wording, and its whole stack is replaced before "
    "it takes effect.",
)
SKILL_DECK = Rule(
    "skill-deck",
    _SKILLS,
    "The skill deck",
    "A new stack comes off the top of the deck, and the spent one goes underneath.",
    _HOUSE,
)
UNLEASH = Rule(
    "unleash",
    _SKILLS,
    "Unleashing",
    "“Unleash 1” lets you look at the backs of your stacks and flip up to one. “Unleash 2” lets "
    "you flip up to two.",
)
UNLEASHED = Rule(
    "unleashed",
    _SKILLS,
    "Unleashed moves",
    "A flipped stack has one move, which ignores the dial and has no overdrive. It is your skill "
    "for the turn, and the stack is then replaced.",
)
TARGETS = Rule(
    "targets",
    _SKILLS,
    "Allies",
    "An ally is any kaiju but you. Whoever plays a card makes its choices; the team makes the "
    "others.",
)
PROMPTS = Rule(
    "prompts",
    _SKILLS,
    "Props and gestures",
    "When a card asks about the real world, a person answers yes or no, and a bot gives the "
    "card's stated answer.",
    _HOUSE,
)
ONE_SKILL = Rule(
    "one-skill",
    _KAIJUS,
    "One skill each",
    "Each kaiju may play one skill that is not locked, or pass.",
)
FREE_ORDER = Rule(
    "free-order",
    _KAIJUS,
    "Any order",
    "The team chooses who acts next, one action at a time.",
)
PASSIVE = Rule(
    "passive",
    _KAIJUS,
    "Passives",
    "Your sheet's passive works as it says, and never uses up your skill.",
)
EXTRA = Rule(
    "extra",
    _KAIJUS,
    "Extra skills and turns",
    "An extra skill may be played at any point in the turn. An extra turn is a whole new kaiju "
    "turn before the humans act, and cards count it as a new round.",
)
HUMAN_DIALS = Rule(
    "human-dials",
    _HUMANS,
    "City and defenders",
    "Each has a dial of ten steps. Damage that brings one round to 0 earns a token, and the rest "
    "carries on.",
)
REPAIR = Rule(
    "repair",
    _HUMANS,
    "Healing the humans",
    "Their dials turn back, but never past 0, so a token is never lost.",
)
HUMAN_TURN = Rule(
    "human-turn",
    _HUMANS,
    "The human turn",
    "The city acts, then the defenders. Each does the symbols in its right-hand sector, from left"
    " to right.",
)
SYMBOLS = Rule(
    "symbols",
    _HUMANS,
    "The four symbols",
    "Barrage: 1 to every kaiju. Shot: roll, and 1 to each kaiju with that class or threat. "
    "Missile: the same for 2. Plot: draw a plot device.",
)
ONE_MATCH = Rule(
    "one-match",
    _HUMANS,
    "Class and threat alike",
    "A roll that matches both of a kaiju's numbers hits it once.",
    _HOUSE,
)
MOVING_DIALS = Rule(
    "moving-dials",
    _HUMANS,
    "A dial that moves",
    "Read a dial when it starts to act. If it turns after that, finish the symbols that you read.",
)
CHAMPIONS = Rule(
    "champions",
    _CARDS,
    "Champions",
    "Every token but the last brings a random champion. It deals its entry damage, and its "
    "passive holds while it stands.",
)
INTERRUPT = Rule(
    "interrupt",
    _CARDS,
    "Arriving in mid-hit",
    "A champion arrives before the rest of the hit, so a shield stops those points.",
    _HOUSE,
)
DESTROY = Rule(
    "destroy",
    _CARDS,
    "Destroying a champion",
    "Its passive ends at once. Standing or destroyed, it counts as a token.",
)
PLOTS = Rule(
    "plots",
    _CARDS,
    "Devices and holes",
    "A plot card's device helps the humans and its hole helps you. Use only the half called for, "
    "then put the card under the deck.",
)
TWISTS = Rule(
    "twists",
    _CARDS,
    "Plot twists",
    "Draw again and use the other half. Two twists cancel out.",
)
NEWEST = Rule(
    "newest",
    _ORDER,
    "The newest wins",
    "Where two effects disagree, the later one holds.",
)
CANNOT = Rule(
    "cannot",
    _ORDER,
    "“Cannot” always wins",
    "An effect that forbids something beats every effect that allows it.",
)
SAME_TIME = Rule(
    "same-time",
    _ORDER,
    "At the same time",
    "The players order effects that happen together: 3 damage with +1 and ×2 is 8 or 7.",
)

ALL = tuple(value for value in list(globals().values()) if isinstance(value, Rule))
