"""The parts that a cabinet is built from. Only the session and the layers above it see them all."""

from dataclasses import dataclass, field

from cabinet.house.protocols import CabinetHouse
from cabinet.house.remote.hall_link import HallLink
from cabinet.screens.services import OperatorServices, PlayerServices
from cabinet.session.party import Party


@dataclass(frozen=True)
class Services(OperatorServices, PlayerServices):
    house: CabinetHouse
    party: Party = field(default_factory=Party, kw_only=True)
    link: HallLink | None = field(default=None, kw_only=True)
