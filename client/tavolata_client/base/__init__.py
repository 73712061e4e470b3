"""The base layer: settings, translations, folders and the error log."""
