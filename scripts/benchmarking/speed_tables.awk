function text(raw) {
    gsub(/[][\\`*_<>&|~$]/, "\\\\&", raw)
    return raw
}

function label(who) {
    if (is_peer(who))
        return text(name[who])
    return "`" name[who] "`" (role[who] == "gzip" ? ", gzip in and out" : "")
}

function header(title,    c, rule) {
    printf "| %s ", title
    for (c = 1; c <= corpora; c++) {
        printf "| %s ", text(corpus_name[c])
        rule = rule "--:|"
    }
    print "|\n|---|" rule
}

function cost_row(who,    c, cell) {
    printf "| %s%s ", label(who), is_peer(who) ? " (" role[who] ")" : ""
    for (c = 1; c <= corpora; c++) {
        cell = (who, c) in cost ? figure(cost[who, c]) : ""
        if (cell != "" && sample[who, c] < corpus_size[c])
            cell = cell " <sub>(" grouped(sample[who, c]) ")</sub>"
        printf "| %s ", cell
    }
    print "|"
}

function cost_table(    c, who) {
    print "Microseconds a puzzle: one thread, whole process, text in and out. A number in brackets is"
    print "the size of a seeded sample, timed in place of the whole corpus and compared per puzzle.\n"
    header("µs a puzzle")
    printf "| Puzzles in the corpus "
    for (c = 1; c <= corpora; c++)
        printf "| %s ", grouped(corpus_size[c])
    print "|"
    for (who = 1; who <= contenders; who++)
        if (!is_peer(who))
            cost_row(who)
    for (who = 1; who <= contenders; who++)
        if (is_peer(who))
            cost_row(who)
}

# With no `peer`, against the best solver of each corpus.
function ratio_row(own, peer,    c, ratio, cell) {
    printf "| %s against %s ", label(own), peer ? label(peer) : "the best solver"
    for (c = 1; c <= corpora; c++) {
        cell = ""
        if ((own, c) in cost) {
            ratio = cost[peer ? peer : best[c], c] / cost[own, c]
            cell = ratio < 1 ? "**" figure(ratio) "**" : figure(ratio)
            if (ratio < 1 && peer)
                wins = wins "\n- " label(peer) " beats " label(own) " on " text(corpus_name[c]) "."
        }
        printf "| %s ", cell
    }
    print "|"
}

function ratio_table(    c, who) {
    print "\nHow many times as fast gradoku is. Where the peer takes less time, the figure is bold.\n"
    header("Times as fast")
    if (best[1]) {
        printf "| The best solver "
        for (c = 1; c <= corpora; c++)
            printf "| %s ", label(best[c])
        print "|"
        for (who = 1; who <= contenders; who++)
            if (!is_peer(who))
                ratio_row(who)
    }
    for (who = 1; who <= contenders; who++)
        if (is_peer(who))
            ratio_row(number["own", role[who] == "solver" ? "solve" : "rate"], who)
    if (wins)
        print "\nWhere a peer wins at the same job:\n" wins
    else
        print "\nNo solver here beats `solve`, and no rater beats `rate`, on any of these corpora."
}

function duration(seconds) {
    if (seconds < 120)
        return figure(seconds) " s"
    return seconds < 7200 ? figure(seconds / 60) " min" : figure(seconds / 3600) " h"
}

# Microseconds a puzzle are seconds a million.
function million(job) {
    return duration(cost[number["own", job], hardest])
}

END {
    print "## Speed\n\n![Puzzles a second on one thread, for gradoku and its peers](docs/speed.svg)\n"
    cost_table()
    ratio_table()
    if (hardest) {
        printf "\nAt these rates, a million puzzles like those of %s take one thread ", text(corpus_name[hardest])
        print million("rate") " with\nthe standard order, and " million("rate --up-to trial") " with `--up-to trial`."
    }
}
