"""What client and server say to each other; see docs/protocol.md."""
