"""These modules put Galaxy on a phone."""
