"""What visitors see when a linked cabinet loses its hall."""
