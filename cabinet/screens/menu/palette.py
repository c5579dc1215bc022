"""The HUD theme of the menu and of the cabinet's other screens."""

from cabinet.ui.theme import Corner, Font, Theme

THEME = Theme(
    font=Font.CHAKRA,
    bold=Font.FREDOKA,
    ink="#fff6e6",
    dim="#c9bcd8",
    panel="#150d29e6",
    edge="#6b5690",
    accent="#ffc24a",
    on_accent="#24120a",
    warning="#ff8a66",
    corner=Corner.ROUND,
    radius=14,
)
