"""The interface between the cabinet and a game. Plain Python: nothing here draws, plays or stores."""
