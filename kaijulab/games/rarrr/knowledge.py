"""What a seat knows: its own cards, the table, and what it handed on in the draft."""

from kaijulab.engine import UNKNOWN, Viewer, sees
from kaijulab.games.rarrr.state import Buried, Lot, Player, RarrrState


def hide(state: RarrrState, viewer: Viewer) -> None:
    if isinstance(viewer, int):
        state.memory = _handed_on(state, viewer)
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


def _handed_on(state: RarrrState, viewer: int) -> tuple[Lot, ...]:
    """Follow each dealt pile round the table, and cut it at each of the viewer's picks."""
    players, seats = state.players, len(state.players)
    if any(UNKNOWN in player.picks or UNKNOWN in player.offer for player in players):
        return ()
    passes = len(players[-1].picks)
    lots = []
    for turn in range(len(players[viewer].picks)):
        cards: list[str] = []
        picks, holder = [], None
        for later in range(turn + 1, turn + seats):
            seat = (viewer + later - turn) % seats
            if later >= len(players[seat].picks) or later > passes:
                break
            cards.append(players[seat].picks[later])
            picks.append((seat, later))
        # The pile has not come round again, so whatever is left of it is in a rival's hands.
        if players[0].offer and turn < passes < turn + seats:
            holder = (viewer + passes - turn) % seats
            cards += players[holder].offer
        if cards:
            lots.append(Lot(tuple(sorted(cards)), tuple(picks), holder))
    return tuple(lots)
