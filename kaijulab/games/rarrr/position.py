"""Setting up any position directly, for a lesson, a test or the start of a log."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kaijulab.engine import UNKNOWN, KaijulabError, Setup, SetupError
from kaijulab.engine.piles import without, without_any
from kaijulab.engine.words import cite, find, fold, listing, no_such, plural, split_list, unquote
from kaijulab.games.rarrr import refusals
from kaijulab.games.rarrr.battle import BidOrPass
from kaijulab.games.rarrr.cards import (
    CITIES_PER_ROUND,
    HAND_SIZE,
    KATAKANA_DEALT,
    POWER,
    ROUNDS,
    Cards,
    read_cards,
)
from kaijulab.games.rarrr.draft import Pick
from kaijulab.games.rarrr.pieces import Monster, PowerSet
from kaijulab.games.rarrr.rounds import (
    BeginRound,
    DealCities,
    MakeMonsters,
    NextBattle,
    empty_table,
)
from kaijulab.games.rarrr.state import Options, Player, RarrrState


class SeatPosition(Struct, frozen=True):
    monster: Annotated[str, Meta(title="Monster", description="Its three cards: A He Fu")]
    hand: Annotated[
        str,
        Meta(title="Hand", description="toxic 1 3, fire 2", extra={"first": "unknown x12"}),
    ] = ""
    """In a draft, the cards picked so far, in order."""
    offer: Annotated[str, Meta(description="In a draft, the cards to choose from")] = ""
    boosts: Annotated[str | None, Meta(description="Those left, as in 1 3, or none")] = None
    """All of them unless given, less any that are on the table."""
    won: Annotated[str, Meta(description="Cities that it has destroyed")] = ""
    sets: Annotated[str, Meta(description="On the table: fire 2 3 boost 1; toxic 1")] = ""
    passed: bool = False


class Position(Struct, frozen=True):
    seats: tuple[SeatPosition, ...]
    phase: Literal["katakana", "draft", "battle"] = "battle"
    round: Annotated[int, Meta(ge=1, le=ROUNDS)] = 1
    angriest: Annotated[str, Meta(title="Angriest", description="The player who starts")] = ""
    cities: Annotated[str, Meta(title="Cities", description="Face up: Paris, Lagos")] = ""
    contested: Annotated[str, Meta(description="The city, if a battle has begun")] = ""


def set_up(setup: Setup[Cards, Options]) -> RarrrState:
    """The state that `setup.position` describes. Raises SetupError."""
    position: Position = setup.position
    state = empty_table(setup)
    if len(position.seats) != len(setup.names):
        given = plural(len(position.seats), "seat")
        raise SetupError(f"The position has {given}, but there are {len(setup.names)} players.")
    state.phase = position.phase
    if state.phase != "katakana":
        state.round, state.deck = position.round, state.cards.power_deck
    state.angriest = _seat(state, position.angriest) if position.angriest else 0
    _lay_out_cities(state, position)
    for seat, described in enumerate(position.seats):
        try:
            _seat_player(state, seat, described)
        except KaijulabError as error:
            raise SetupError(f"Position of {setup.names[seat]}: {error}") from None
    syllables = [card.syllable for player in state.players for card in player.monster.cards]
    if twice := without_any(syllables, set(syllables)):
        raise SetupError(f"The card {twice[0]} is used twice.")
    to_come = ROUNDS - state.round + (state.phase == "draft" and not state.cities)
    if len(state.city_deck) < to_come * CITIES_PER_ROUND:
        raise SetupError(f"Too few cities are left in the deck for round {position.round}.")
    if state.phase == "battle":
        _resume_battle(state)
    else:
        _resume_draft(state)
    return state


def _seat(state: RarrrState, text: str) -> int:
    names = state.setup.names
    if name := find(text, names) or find(unquote(text), names):
        return names.index(name)
    if text in map(str, range(len(names))):
        return int(text)
    raise SetupError(no_such("player", text, names))


def _spelled(texts: Sequence[str], names: Iterable[str], what: str) -> tuple[str, ...]:
    spelling = {fold(name): name for name in names}
    for text in texts:
        if fold(text) not in spelling:
            raise SetupError(no_such(what, text, spelling.values()))
    return tuple(spelling[fold(text)] for text in texts)


def _take_cities(state: RarrrState, text: str) -> tuple[str, ...]:
    cities = _spelled(split_list(text), state.cards.city, "city")
    if twice := without_any(cities, state.city_deck.bag):
        raise SetupError(f"The city {twice[0]} is used twice.")
    state.city_deck = state.city_deck.draw(cities)
    return cities


def _lay_out_cities(state: RarrrState, position: Position) -> None:
    state.cities = _take_cities(state, position.cities or position.contested)
    if len(state.cities) > CITIES_PER_ROUND:
        raise SetupError(f"A round has {CITIES_PER_ROUND} cities, not {len(state.cities)}.")
    if state.cities and state.phase == "katakana":
        raise SetupError("No city is face up during the Katakana draft.")
    if position.contested and state.phase != "battle":
        raise SetupError("A contested city needs the battle phase.")
    if position.contested:
        (state.contested,) = _spelled([position.contested], state.cities, "face-up city")


def _seat_player(state: RarrrState, seat: int, described: SeatPosition) -> None:
    player = state.players[seat]
    player.monster = _monster(state, described.monster)
    player.cities = _take_cities(state, described.won)
    hand, player.offer = _cards(state, described.hand), _cards(state, described.offer)
    player.offer = tuple(sorted(player.offer))
    if state.phase == "battle":
        player.hand = tuple(sorted(hand))
    else:
        player.picks = hand
    if player.offer and state.phase == "battle":
        raise SetupError("An offer belongs to a draft, but the phase is battle.")
    if (described.sets or described.passed) and not state.contested:
        raise SetupError("Sets and passes need a contested city.")
    if described.sets and described.passed:
        raise SetupError("A player who has passed has no sets on the table.")
    player.passed = described.passed
    for text in filter(str.strip, fold(described.sets).split(";")):
        _lay_set(state, seat, text)
    if described.boosts is not None:
        values = fold(described.boosts).replace("none", "").replace(",", " ").split()
        if extra := without_any(values, map(str, player.boosts)):
            raise SetupError(f"Boost {cite(extra[0])} is not one that this player can still have.")
        player.boosts = tuple(sorted(map(int, values)))
    held = len(hand) + len(player.offer) + sum(laid.size for laid in player.sets)
    if held > HAND_SIZE:
        raise SetupError(f"A player has at most {HAND_SIZE} cards, not {held}.")


def _monster(state: RarrrState, text: str) -> Monster:
    cards = state.cards
    names = _spelled(re.findall(r"[^\s,-]+", text), cards.syllables, "syllable")
    bases = [name for name in names if cards.syllables[name] in cards.monsters]
    katakana = 0 if state.phase == "katakana" else 2
    if len(bases) != 1 or len(names) != 1 + katakana:
        raise SetupError(
            f"{cite(text)} is not one Monster card and {katakana} Katakana cards."
            f" The Monster cards are {listing(card.syllable for card in cards.monsters)}."
        )
    return Monster.of([cards.syllables[name] for name in names], bases[0])


def _cards(state: RarrrState, text: str) -> tuple[str, ...]:
    """Take the cards that `text` names out of the deck."""
    if state.phase == "katakana":
        names = [*(card.syllable for card in state.cards.katakana), UNKNOWN]
        cards = _spelled(text.replace(",", " ").split(), names, "Katakana card")
    else:
        cards = tuple(read_cards(text))
    state.deck = state.deck.draw(cards)
    return cards


_SET = re.compile(r"(.+?)(?:,? boost ([1-9]))?(?:,? face[ -]down (.+))?")


def _lay_set(state: RarrrState, seat: int, text: str) -> None:
    """Put down a set written like "toxic 1 2 boost 3 face-down fire 1"."""
    player: Player = state.players[seat]
    parts = _SET.fullmatch(text.strip())
    assert parts is not None
    face_up, face_down = _cards(state, parts[1]), _cards(state, parts[3] or "")
    kinds = {POWER[card][0] for card in face_up if card != UNKNOWN}
    if len(kinds) != 1 or UNKNOWN in face_up:
        raise SetupError(f"{cite(text)} is not one type. Separate sets with “;”.")
    kind, boost = kinds.pop(), int(parts[2] or 0)
    laid = PowerSet(kind, tuple(sorted(POWER[card][1] for card in face_up)), boost, face_down)
    if refused := refusals.set_refusal(state, seat, kind, laid.size):
        raise refused
    if face_down and not state.setup.options.face_down:
        raise SetupError("Face-down cards need the face_down option.")
    if any(card.startswith(kind) for card in face_down):
        raise SetupError(f"A card face down in the {kind} set must be of another type.")
    if boost and boost not in player.boosts:
        raise SetupError(f"There is no Boost {boost} to lay.")
    if boost:
        player.boosts = without(player.boosts, boost)
    player.sets += (laid,)
    player.level += laid.power


def _resume_battle(state: RarrrState) -> None:
    state.then(NextBattle())
    if not state.contested:
        return
    players, names = state.players, state.setup.names
    bidders = sorted((p.level, seat) for seat, p in enumerate(players) if p.sets)
    if len({level for level, _ in bidders}) < len(bidders):
        raise SetupError("Two players have the same Power Level, but each bid must beat the last.")
    state.runner_up, state.leader = [None, None, *(seat for _, seat in bidders)][-2:]
    # Without a bid the turn starts at the Angriest Monster, and with one, left of the leader.
    assert state.angriest is not None
    first = state.angriest if state.leader is None else state.leader + 1
    order = [seat % len(players) for seat in range(first, first + len(players))]
    waiting = [seat for seat in order if not players[seat].passed and seat != state.leader]
    if not waiting:
        raise SetupError("Everyone else has passed, so that battle is already over.")
    if state.runner_up not in (None, waiting[-1]):
        raise SetupError(f"{names[waiting[-1]]} has had a turn, so must have bid more or passed.")
    state.then(BidOrPass(waiting[0]))


def _resume_draft(state: RarrrState) -> None:
    players = state.players
    if state.phase == "draft" and not any(player.offer or player.picks for player in players):
        if state.cities:
            raise SetupError("Cities cannot be face up before the round's cards are dealt.")
        state.round -= 1
        state.then(BeginRound())
        return
    dealt = KATAKANA_DEALT if state.phase == "katakana" else HAND_SIZE
    picked = [len(player.picks) for player in players]
    if (
        any(len(player.picks) + len(player.offer) != dealt for player in players)
        or picked != sorted(picked, reverse=True)
        or picked[0] - picked[-1] > 1
        or len(players[-1].offer) < 2
    ):
        raise SetupError(
            f"In a draft each hand and offer add up to {dealt} cards, the seats pick in order, "
            "and the last seat has at least two cards to choose from."
        )
    if state.phase == "katakana":
        state.then(MakeMonsters())
    else:
        state.then(*([] if state.cities else [DealCities()]), NextBattle())
    state.then(Pick(picked.index(picked[-1])))
