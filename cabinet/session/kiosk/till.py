"""What a visit costs, and the coins that are waiting to pay for one."""

from cabinet.screens.screen import Services
from cabinet.session.kiosk.signs.invitation import Admission


def admission(services: Services) -> Admission:
    return Admission(not services.takes_coins, services.spare_coins)
