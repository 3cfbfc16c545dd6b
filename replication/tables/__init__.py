"""Every figure as a pure function of per-row predictions."""
