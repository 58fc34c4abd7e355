"""Cuts or corrects a run to what its evidence supports. Every edit is proved by checking it."""
