"""Devices turned into one vocabulary."""
