"""The fairness panel: a play's seal before it, and its receipt and verdict after it."""
