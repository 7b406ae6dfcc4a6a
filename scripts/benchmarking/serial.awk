# Turns what gradoku_stages printed in `runs` runs on `count` puzzles into cells of a table. Each
# stage counts with its fastest run. The first reads, and the last writes.
$1 == "stage" {
    ordered[++lines] = $2 == "ordered"
    ns[lines] = 1e9 * $3 / count
}

END {
    stages = lines / runs
    for (i = 1; i <= stages; i++) {
        for (later = i + stages; later <= lines; later += stages)
            if (ns[later] < ns[i])
                ns[i] = ns[later]
        total += ns[i]
        if (ordered[i])
            serial += ns[i]
        if (ordered[i] && ns[i] > slowest)
            slowest = ns[i]
    }
    printf "%.0f | %.0f | %.0f | %s | %.1f%% | %.0f\n", ns[1], ns[stages], serial - ns[1] - ns[stages],
        grouped(total - serial), 100 * serial / total, total / slowest
}
