"""The pygame client and the `tavolata` command. Internal: see the public interface in docs/architecture.md."""
