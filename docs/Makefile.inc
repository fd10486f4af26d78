# The manual and the samples.
