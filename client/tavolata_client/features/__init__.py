"""The features that stand around a table: lobby, lessons, reference, ceremony, replay, television and settings."""
