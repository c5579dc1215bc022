"""Measures a throwaway hall on this machine, under the load of simulated cabinets."""
