"""Works the real client as a person would, by input events alone. The tests and the screenshot maker both fly it."""
