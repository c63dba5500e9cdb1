"""Spans, tokens and levels. All that is particular to English is in `english`."""
