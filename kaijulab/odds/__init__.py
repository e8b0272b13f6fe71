"""Exact odds for the games' dice and cards."""
