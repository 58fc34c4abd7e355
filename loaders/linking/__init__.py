"""Which exercise of a passage a claim means, and what the passage says about that one."""
