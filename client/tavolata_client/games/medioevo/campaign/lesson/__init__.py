"""The guided first campaign."""
