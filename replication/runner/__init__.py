"""Tasks, their cache, and where they run."""
