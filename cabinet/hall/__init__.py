"""The server that is the house for many cabinets. It loads no pygame and no GL."""
