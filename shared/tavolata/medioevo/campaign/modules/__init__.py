"""The advanced modules, one file each. `hooks.Module` lists the points at which they act."""
