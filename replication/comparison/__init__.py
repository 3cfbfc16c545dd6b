"""Weka beside its ports, on the same folds: how far they agree, and why not."""
