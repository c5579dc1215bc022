"""Where every block and joint is, as plain functions of time. Nothing here needs GL."""
