"""A game night: who is there, its recap, its counters and the checks that the GM asks for."""
