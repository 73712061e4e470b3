"""A small painting toolkit, and the scenes that it paints for Galaxy."""
