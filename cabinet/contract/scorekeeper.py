"""Follows the scores of the play on the table against the records."""

from collections.abc import Mapping
from dataclasses import replace

from cabinet.contract.view import ScoreToBeat


class Scorekeeper:
    def __init__(self) -> None:
        self.to_beat: Mapping[str, ScoreToBeat] = {}

    def reset(self, records: Mapping[str, int]) -> None:
        self.to_beat = {chart: ScoreToBeat(value) for chart, value in records.items()}

    def note(self, seat: int, chart: str, value: int) -> bool:
        """Returns true if this is the first score since `reset` to beat the chart's record."""
        mark = self.to_beat.get(chart)
        if mark is None or value <= mark.value:
            return False
        self.to_beat = {**self.to_beat, chart: replace(mark, value=value, beaten_by=seat)}
        return mark.beaten_by is None
