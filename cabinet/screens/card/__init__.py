"""The visitor's card of stamps and stars: how it looks, how marks land on it, and the finale for filling it."""
