"""Makes Medioevo's map from Natural Earth and the survey in this folder."""
