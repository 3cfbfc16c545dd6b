"""Weka builds and the JVM: the only code that touches Java."""
