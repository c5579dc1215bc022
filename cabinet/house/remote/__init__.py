"""The cabinet's side of a link to a hall."""
