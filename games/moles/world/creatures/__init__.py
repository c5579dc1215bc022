"""The four creatures: how they are modelled, posed and drawn."""
