"""Where a position of Kaijus from Space! is entered on the board."""

from collections.abc import Iterator

from kaijulab.display.studio.hook import Studio
from kaijulab.display.studio.places import Form, Place, Slot, Switch, key, number, pieces
from kaijulab.engine import Setup
from kaijulab.games.kaijus_from_space.cards import Cards
from kaijulab.games.kaijus_from_space.dials import HUMAN_SECTORS, HUMANS, SECTORS
from kaijulab.games.kaijus_from_space.state import KaijuState, Options


class KaijuStudio(Studio[KaijuState]):
    def places(
        self, setup: Setup[Cards, Options], form: Form, state: KaijuState | None
    ) -> Iterator[Place]:
        cards = setup.pack.cards
        for dial in HUMANS:
            at = number("Position", key(None, dial), range(HUMAN_SECTORS))
            yield Place(None, dial.capitalize(), pieces(dial), at)
        champions = [
            Slot(title, key(None, field), [*cards.champion], most=20, box="champions")
            for title, field in (("In the battle", "champions"), ("Destroyed", "destroyed"))
        ]
        yield Place(None, "Champions", pieces("champions", "tokens"), *champions)
        yield Place(None, "Round", "", number("Round", "table-round", range(1, 21), 1))
        for seat in range(len(setup.names)):
            yield from _seat(cards, seat, form)

    def attend(self, state: KaijuState, seat: int) -> None:
        state.actor = seat


def _seat(cards: Cards, seat: int, form: Form) -> Iterator[Place]:
    mat = f".k-mat.seat-{seat}"
    kaiju = Slot("Kaiju", key(seat, "kaiju"), [*cards.sheet], least=1, box="kaijus")
    yield Place(seat, "Kaiju", f"{mat} > header, {pieces(f'seat {seat}')}", kaiju)
    dial = Slot("Dial", key(seat, "dial"), [*cards.dial], least=1, box="dials")
    at = number("Position", key(seat, "at"), range(SECTORS))
    yield Place(seat, "Dial", pieces(f"dial {seat}"), at, dial)
    flipped = key(seat, "unleashed")
    stacks = Slot(
        "Stacks",
        key(seat, "stacks"),
        [*cards.stack],
        most=2,
        least=2,
        box="stacks",
        resets=[flipped],
    )
    unleashed = Slot("Unleashed", flipped, stacks.held(form), most=2, box=flipped)
    yield Place(seat, "Stacks", f"{mat} .k-stack", stacks, unleashed)
    skills = number("Skills left", key(seat, "skills_left"), range(4), 1)
    stunned, hurt = Switch("Stunned", key(seat, "stunned")), Switch("Hurt", key(seat, "hurt"))
    yield Place(seat, "This turn", f".k-teammate.seat-{seat} .k-standing", skills, stunned, hurt)


STUDIO = KaijuStudio()
