"""The log is worded in `prompts`."""
