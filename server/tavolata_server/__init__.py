"""The server: it alone holds the state of every match. `run.serve` starts one."""
