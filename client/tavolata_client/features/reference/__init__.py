"""The searchable reference. It knows no game: each supplies a `Book` through the registry."""
