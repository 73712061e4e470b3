"""Each game dresses the page of its matches."""
