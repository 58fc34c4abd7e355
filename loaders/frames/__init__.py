"""What a passage or a claim says, as typed frames, each found by a named pattern."""
