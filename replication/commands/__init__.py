"""The Python API: one function per command, in a module of the same name."""
