"""Photographs of the gallery's stops, and the sheets and the page on which to look them over."""
