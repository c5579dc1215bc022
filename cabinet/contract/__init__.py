"""What a game and the cabinet agree on. Plain Python: nothing here draws, plays or stores."""
