# Reads the speed figures, for the tables and the chart. The fields are:
#
#   1 corpus                        5 puzzles in the timed input
#   2 its size                      6 microseconds for them
#   3 own, gzip, solver or rater    7 distinct puzzles among them
#   4 name                          8 whether this is the hardest corpus
#
# Corpora and contenders are numbered from 1, as they first appear.
!(($1, $2) in corpus_number) {
    corpus_number[$1, $2] = ++corpora
    corpus_name[corpora] = $1
    corpus_size[corpora] = $2
}

!(($3, $4) in number) {
    number[$3, $4] = ++contenders
    role[contenders] = $3
    name[contenders] = $4
}

{
    who = number[$3, $4]
    cost[who, corpora] = $6 / $5
    sample[who, corpora] = $7
    if ($3 == "solver" && (!best[corpora] || $6 / $5 < cost[best[corpora], corpora]))
        best[corpora] = who
    if ($8)
        hardest = corpora
}

function is_peer(who) {
    return role[who] == "solver" || role[who] == "rater"
}
