"""Everything that a user's mistake can raise."""

from kaijulab.engine.rule import NOTATION, Rule


class KaijulabError(ValueError):
    """A mistake in what was asked for. The message names the cause."""


class SetupError(KaijulabError):
    """A game cannot start as described: its name, players, options or position."""


class PackError(KaijulabError):
    """A pack of cards cannot be found, read or played."""


class ImpossibleOutcome(KaijulabError):
    """Dice or cards that were entered could not have come up."""


class IllegalMove(KaijulabError):
    """A refused move. `reason` has the numbers, and `rule` is the rule that it breaks."""

    def __init__(self, reason: str, rule: Rule) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} {self.rule}"


class UnreadableMove(IllegalMove):
    """Text that is no move of this game."""

    def __init__(self, reason: str, rule: Rule = NOTATION) -> None:
        super().__init__(reason, rule)

    def __str__(self) -> str:
        return self.reason


class ReplayError(KaijulabError):
    """A log cannot be read or saved. `line` counts from 1, and is None for the whole file."""

    def __init__(self, cause: str, source: str = "log", line: int | None = None) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line

    def __str__(self) -> str:
        where = self.source if self.line is None else f"{self.source}, line {self.line}"
        return f"{where}: {self.cause}"
