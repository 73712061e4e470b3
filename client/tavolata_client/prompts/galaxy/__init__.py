"""Galaxy's prompts and wording."""
