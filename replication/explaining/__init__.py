"""One experiment, told in full: what it does, how to run it without this program, and what it learned."""
