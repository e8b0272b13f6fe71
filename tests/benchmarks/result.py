from dataclasses import dataclass


@dataclass
class Result:
    """Two costs, so lower is better. `target` is the least for the peer's over ours."""

    work: str
    ours: float
    peer: float
    unit: str
    target: float | None

    def __str__(self):
        ratio = self.peer / self.ours
        costs = f"{self.ours:,.1f} {self.unit} | {self.peer:,.1f} {self.unit}"
        if self.target is None:
            return f"| {self.work} | {costs} | {ratio:.2f}× | none | |"
        verdict = "met" if ratio >= self.target else "MISSED"
        return f"| {self.work} | {costs} | {ratio:.2f}× | {self.target:.2g}× | {verdict} |"
