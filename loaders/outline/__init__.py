"""A passage as a tree of headings, labels and sentences, and what each section is for."""
