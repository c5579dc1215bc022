"""What a kiosk draws, as pure functions from facts to widgets."""
