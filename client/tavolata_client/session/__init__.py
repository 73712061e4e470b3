"""The client's side of the network. Nothing here draws, and nothing makes a frame wait."""
