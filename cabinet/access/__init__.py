"""Other ways to follow the cabinet: a screen reader's mirror, a voice, high contrast and slower clocks."""
