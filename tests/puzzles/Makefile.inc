# Tests of puzzles with names, copies, hints and solids.
