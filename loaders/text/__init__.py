"""The one text stack: clean-up with an offset map, sentences, amounts, tokens and patterns."""
