"""What `bench_client.py` stages and how it times it."""
