"""The screens that only a kiosk shows: attract mode, idle warnings, the farewell and the high scores."""
