"""The menu, the game on the table, and the overlays that open above either."""
