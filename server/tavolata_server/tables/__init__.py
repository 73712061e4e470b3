"""Tables, seats and the people at them, with no sockets: bytes come in and bytes go out."""
