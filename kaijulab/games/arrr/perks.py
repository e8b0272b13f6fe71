"""Effects that bend a rule: all game on a Captain or a permanent event, and else for one turn."""

from msgspec.structs import replace

from kaijulab.engine import Emit
from kaijulab.engine.words import plural
from kaijulab.games.arrr.effects import Effect, dice_text
from kaijulab.games.arrr.state import ArrrState, Pending, Perks, Player
from kaijulab.games.arrr.symbols import STATS, Amount, Change, Stat


class Perk(Effect, frozen=True):
    def bend(self, perks: Perks) -> Perks:
        raise NotImplementedError

    def grant(self, player: Player, lasts: bool) -> None:
        player.perks = self.bend(player.perks)
        if lasts:
            player.lasting = self.bend(player.lasting)

    def apply(self, state: ArrrState, pending: Pending, emit: Emit) -> None:
        player = state.players[pending.target]
        self.grant(player, lasts=pending.card in player.permanents)


def _more(change: int) -> str:
    return "more" if change >= 0 else "fewer"


def _changed(values: tuple[int, ...], by: int, only: Stat | None) -> tuple[int, ...]:
    pairs = zip(STATS, values, strict=True)
    return tuple([value + by * (only in (None, stat)) for stat, value in pairs])


class Pool(Perk, frozen=True, tag="pool"):
    by: Change
    stat: Stat | None = None

    def text(self) -> str:
        return dice_text(abs(self.by), _more(self.by), self.stat) + " a throw" * (self.stat is None)

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, dice=_changed(perks.dice, self.by, self.stat))


class Difficulty(Perk, frozen=True, tag="difficulty"):
    by: Change
    stat: Stat | None = None

    def text(self) -> str:
        tests = f"{self.stat.capitalize()} tests" if self.stat else "tests"
        return f"{tests} are {abs(self.by)} {'harder' if self.by > 0 else 'easier'}"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, difficulty=_changed(perks.difficulty, self.by, self.stat))


class ChallengeDice(Perk, frozen=True, tag="challenge-dice"):
    by: Change

    def text(self) -> str:
        return f"{dice_text(abs(self.by), _more(self.by), None)} in challenges"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, challenge_dice=perks.challenge_dice + self.by)


class CheatDice(Perk, frozen=True, tag="cheat-dice"):
    by: Change

    def text(self) -> str:
        return f"a cheat buys {dice_text(abs(self.by), _more(self.by), None)}"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, cheat_dice=perks.cheat_dice + self.by)


class NoCheating(Perk, frozen=True, tag="no-cheating"):
    def text(self) -> str:
        return "no cheating"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, may_cheat=False)


class Pillaging(Perk, frozen=True, tag="pillage"):
    by: Change

    def text(self) -> str:
        return f"pillage pays {abs(self.by)} {'more' if self.by >= 0 else 'less'}"

    def applies(self, state: ArrrState, target: int) -> bool:
        action = state.action
        return state.moment == "choosing" or (action is not None and action.kind == "pillage")

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, pillage=perks.pillage + self.by)


class Armour(Perk, frozen=True, tag="armour"):
    points: Amount = 1

    def text(self) -> str:
        return f"damage is {self.points} less"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, armour=perks.armour + self.points)


class Bounty(Perk, frozen=True, tag="bounty"):
    pieces: Amount = 1

    def text(self) -> str:
        return f"a conquest pays {self.pieces} more"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, bounty=perks.bounty + self.pieces)


class Consolation(Perk, frozen=True, tag="consolation"):
    pieces: Amount = 1

    def text(self) -> str:
        return f"a failed voyage pays {plural(self.pieces, 'Piece')}"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, consolation=perks.consolation + self.pieces)


class WinsDraws(Perk, frozen=True, tag="wins-draws"):
    def text(self) -> str:
        return "win drawn challenges"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, wins_draws=True)


class IgnoresRaises(Perk, frozen=True, tag="ignores-raises"):
    def text(self) -> str:
        return "no influence raises a test"

    def bend(self, perks: Perks) -> Perks:
        return replace(perks, ignores_raises=True)


AnyPerk = (
    Pool
    | Difficulty
    | ChallengeDice
    | CheatDice
    | NoCheating
    | Pillaging
    | Armour
    | Bounty
    | Consolation
    | WinsDraws
    | IgnoresRaises
)
