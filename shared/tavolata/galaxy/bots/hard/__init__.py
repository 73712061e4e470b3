"""`hard`: a value network trained by self-play, and a search over many imagined deals at once."""
