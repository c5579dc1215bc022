"""Who is playing and what they may do, on a desktop or at a kiosk."""
