"""What a piece does when it is pressed, as attributes of its markup."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kaijulab.engine import IllegalMove, State
from kaijulab.engine.rule import TURN_ORDER

_ACTIONS = {"data-move", "data-try", "data-pick", "data-action"}


class Click(NamedTuple):
    kind: str = ""
    """"move", "try" or "pick", as in `Board`, or nothing for a piece that is only looked at."""
    value: str = ""
    is_pressed: bool | None = None
    """For a piece that can be chosen and put back."""
    is_inviting: bool = False

    @property
    def attributes(self) -> dict[str, str]:
        pressed = {} if self.is_pressed is None else {"aria-pressed": str(self.is_pressed).lower()}
        return {f"data-{self.kind}": self.value, **pressed} if self.kind else {}


def pressable(
    attributes: Mapping[str, object] | Iterable[tuple[str, object]], otherwise: str | None = None
) -> dict[str, object]:
    """A piece's attributes, with a button's role if it takes clicks, or else the other role.

    Swapping its tag for `<button>` would build all of its art again at every change of turn.
    Tab skips a piece that would only be refused.

    >>> pressable({"data-try": "pass"})
    {'role': 'button', 'tabindex': -1, 'data-try': 'pass'}
    >>> pressable({}, "img")
    {'role': 'img'}
    """
    given = dict(attributes)
    if _ACTIONS.isdisjoint(given):
        return {"role": otherwise, **given}
    return {"role": "button", "tabindex": -1 if "data-try" in given else 0, **given}


def not_your_turn(state: State) -> IllegalMove:
    return IllegalMove(f"Wait for {state.status()}.", TURN_ORDER)
