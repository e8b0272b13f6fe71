"""What a seat knows: its own cards, the table, and what it handed on in the draft."""

from functools import lru_cache
from operator import attrgetter

from kaijulab.engine import UNKNOWN, Viewer, sees
from kaijulab.games.rarrr.state import Buried, Lot, Player, RarrrState

Piles = tuple[tuple[str, ...], ...]
_DRAFT = attrgetter("picks", "offer")


def hide(state: RarrrState, viewer: Viewer) -> None:
    if isinstance(viewer, int):
        picks, offers = zip(*map(_DRAFT, state.players), strict=True)
        state.memory = _handed_on(viewer, picks, offers)
    hidden: list[str] = []
    for seat, player in enumerate(state.players):
        if sees(viewer, seat):
            continue
        hidden += player.offer + (player.picks if player.offer else concealed(player))
        player.offer = (UNKNOWN,) * len(player.offer)
        player.picks = (UNKNOWN,) * len(player.picks)
        player.hand = (UNKNOWN,) * len(player.hand)
        if state.setup.options.face_down:
            player.sets = tuple(laid.masked() for laid in player.sets)
            player.buried = tuple(Buried(UNKNOWN, each.under) for each in player.buried)
    state.deck = state.deck.forget(hidden)


def face_down(player: Player) -> list[Buried]:
    """The face-down cards that were discarded, and then those on the table."""
    on_table = [Buried(card, laid.kind) for laid in player.sets for card in laid.face_down]
    return [*player.buried, *on_table]


def concealed(player: Player) -> tuple[str, ...]:
    return (*player.hand, *[each.card for each in face_down(player)])


@lru_cache(maxsize=16)
def _handed_on(viewer: int, picks: Piles, offers: Piles) -> tuple[Lot, ...]:
    """Follow each dealt pile round the table, and cut it at each of the viewer's picks."""
    if any(UNKNOWN in pile for pile in picks + offers):
        return ()
    seats, passes = len(picks), len(picks[-1])
    lots = []
    for turn in range(len(picks[viewer])):
        cards: list[str] = []
        made, holder = [], None
        for later in range(turn + 1, turn + seats):
            seat = (viewer + later - turn) % seats
            if later >= len(picks[seat]) or later > passes:
                break
            cards.append(picks[seat][later])
            made.append((seat, later))
        # The pile has not come round again, so whatever is left of it is in a rival's hands.
        if offers[0] and turn < passes < turn + seats:
            holder = (viewer + passes - turn) % seats
            cards += offers[holder]
        if cards:
            lots.append(Lot(tuple(sorted(cards)), tuple(made), holder))
    return tuple(lots)
