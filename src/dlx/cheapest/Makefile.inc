# The cheapest solutions
