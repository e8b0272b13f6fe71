"""Entering a position by clicking places on the board and the cards that go there."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from kaijulab.display.board import Panels, Scene, shell, table_top
from kaijulab.display.markup import Macros
from kaijulab.display.studio.hook import studio_of
from kaijulab.display.studio.places import Form, Place, Seat, Slot, is_unknown
from kaijulab.display.widget import nest
from kaijulab.engine import Game, KaijulabError, Setup, SetupError, State
from kaijulab.engine.words import listing, plural

_macros = Macros("kaijulab.display", "placing.html", is_unknown=is_unknown)


class Offer(NamedTuple):
    """A slot as the picker shows it."""

    slot: Slot
    held: list[str]
    taken: set[str]
    """The cards that are in use, here or elsewhere."""


class Placing:
    """The board of a position that is being entered, and the picker under it.

    `setup` is the table without its position, and `with_position` reads one from a form.
    """

    def __init__(
        self, setup: Setup[Any, Any], with_position: Callable[[Form], Setup[Any, Any]]
    ) -> None:
        self.setup, self._with_position = setup, with_position
        self._hook = studio_of(setup.rules.package)
        self._state: State | None = None
        self._open = ""

    def places(self, form: Form) -> list[Place]:
        return list(self._hook.places(self.setup, self._padded(form), self._state))

    def _padded(self, form: Form) -> Form:
        """The form with free cards where it lacks some, so that there is a board to click."""
        padded = dict(form)
        slots = _slots(list(self._hook.places(self.setup, form, None)))
        for slot in slots:
            if slot.least and len(held := slot.held(padded)) < slot.least:
                taken = _taken(slot, slots, padded)
                free = [card for card in slot.options if card not in taken]
                padded |= slot.put(padded, [*held, *free][: slot.least])
        return padded

    def _current(self, places: Sequence[Place], form: Form) -> Place:
        """The place that was clicked, or else the first that lacks something."""
        chosen = [place for place in places if place.key == self._open]
        return (chosen or _lacking(places, form) or places)[0]

    def panels(self, form: Form) -> Panels:
        fault = ""
        try:
            start = self.setup.rules.start(self._with_position(self._padded(form)))
            self._state = Game(start, recording=True).state
        except KaijulabError as error:
            fault = str(error)
        places, picker, seat = self.places(form), Markup(), None
        if places:
            place, slots = self._current(places, form), _slots(places)
            offers = [Offer(x, x.held(form), _taken(x, slots, form)) for x in place.slots]
            lacking, seat = _lacking(places, form), place.seat
            picker = _macros.picker(self.setup.names, places, place, offers, lacking)
        return {"preview": self._board(seat), "unready": _macros.unready(fault), "picker": picker}

    def _board(self, seat: int | None) -> Markup:
        if self._state is None:
            return Markup()
        view = self._state.setup.rules.view_type.of(self._state, None)
        if seat is not None and seat < len(view.names):
            self._hook.attend(view.state, seat)
        return shell.frame("kl-board", nest(table_top(Scene(view))))

    def open(self, key: str) -> None:
        self._open = key

    def clicked(self, form: Form, token: str, first: Form) -> Form:
        """The form after a click in the picker. `first` has the fields as they began."""
        number, verb, card = token.split(" ", 2)
        places = self.places(form)
        place = self._current(places, form)
        slot = place.slots[int(number)]
        held = slot.held(form)
        if verb == "add":
            cards = slot.added(held, card)
        else:
            cards = [x for at, x in enumerate(held) if verb == "drop" and str(at) != card]
        if len(cards) > max(slot.most, len(held)):
            raise SetupError(f"There is room for {plural(slot.most, 'card')}. Take one out first.")
        changed = {**form, **slot.put(form, cards)}
        if slot.held(self._padded(changed)) != slot.held(self._padded(form)):
            changed |= {each: first.get(each, "") for each in slot.resets}
        # Once a place has what it lacked, the picker goes on to the next that lacks something.
        is_done = _lacking([place], form) and not _lacking([place], changed)
        self._open = "" if is_done and _lacking(places, changed) else place.key
        return changed

    def reseated(self, form: Form, names: Sequence[str]) -> Form:
        """The fields that change when the players have these names instead."""
        new = dict(zip(self.setup.names, names, strict=False))
        sized = self._hook.sized if len(names) != len(self.setup.names) else ()
        fields = {key: "" for key in form if key.partition("-")[2] in sized}
        for slot in _slots(self.places(form)):
            if isinstance(slot, Seat) and form.get(slot.key):
                fields |= slot.put(form, [new.get(name, name) for name in slot.held(form)])
        return fields

    def is_whole(self, form: Form) -> bool:
        return not _lacking(self.places(form), form)

    def require_whole(self, form: Form) -> None:
        """Refuse a position whose board still shows cards that nobody chose."""
        if lacking := _lacking(self.places(form), form):
            self._open, seat = "", lacking[0].seat
            titles = listing(place.title.lower() for place in lacking if place.seat == seat)
            whose = "" if seat is None else f" of {self.setup.names[seat]}"
            raise SetupError(f"First choose the {titles}{whose}.")


def _slots(places: Sequence[Place]) -> list[Slot]:
    return [slot for place in places for slot in place.slots]


def _taken(slot: Slot, slots: Sequence[Slot], form: Form) -> set[str]:
    sharing = [other for other in slots if slot.box and other.box == slot.box]
    return {card for other in sharing for card in other.held(form) if not is_unknown(card)}


def _lacking(places: Sequence[Place], form: Form) -> list[Place]:
    return [p for p in places if any(x.least and len(x.held(form)) < x.least for x in p.slots)]
