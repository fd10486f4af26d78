# Writes a small DLX problem with bounds, colours and costs, the same for a `seed` with any awk.
function below(bound) {
    state = state * 48271 % 2147483647
    return int(state / 256) % bound
}

BEGIN {
    state = seed * 7919 + 1
    below(1)
    primaries = 1 + below(4)
    secondaries = below(4)
    options = below(15)
    for (item = 1; item <= primaries; item++) {
        min = below(2) ? 1 : below(4)
        max = below(2) && min ? min : min + 1 + below(3)
        printf "%d:%d|p%d ", min, max, item
    }
    printf "|"
    for (item = 1; item <= secondaries; item++) printf " s%d", item
    print ""
    while (options-- > 0) {
        certain = 1 + below(primaries)
        for (item = 1; item <= primaries; item++)
            if (item == certain || !below(4)) printf "p%d ", item
        for (item = 1; item <= secondaries; item++)
            if (!below(2)) printf "s%d%s ", item, below(4) ? ":" substr("rgb", 1 + below(3), 1) : ""
        printf "|%d\n", below(30) - 10
    }
}
