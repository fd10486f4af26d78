# Tests of puzzles with names, copies, hints and solids.
dist_samples_DATA += \
    samples/calendar-board.txt samples/calendar.txt samples/dominoes.txt samples/hexominoes.txt \
    samples/named-pentominoes.txt samples/soma.txt
