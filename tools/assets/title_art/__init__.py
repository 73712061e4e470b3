"""The pictures behind the title screen."""
