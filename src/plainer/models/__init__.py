"""Fetching, the cache and the inference runtime."""
