"""The knowledge base: passages read once, vetted, and corrected by reviewers."""
