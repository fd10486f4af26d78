# The estimate
