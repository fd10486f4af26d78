# Tests of the playground.
