#!/usr/bin/env bash
# The examples of docs/loading.md, run as they stand.
source "$(dirname "$0")/common.sh"

# A full grid and a solution have only digits, so they are what a careless reader makes numbers of.
# The malformed row leaves the rating columns empty.
rate_full_grids() {
    puzzles 2 | gradoku solve -q --no-header | cut -d, -f4 >grids.txt
    { cat grids.txt && puzzles 1 | cut -c 2-; } |
        gradoku rate -q --solution --canonical -o rated.csv.gz 2>err
}

test_pandas() {
    local python
    for python in python3 /usr/bin/python3 ''; do
        [[ $python ]] || skip "pandas is not installed"
        "$python" -c 'import importlib.util as u; exit(not u.find_spec("pandas"))' 2>/dev/null && break
    done
    rate_full_grids
    example loading.md read_csv >load.py
    cat >>load.py <<'END'
print(*rated.puzzle[:2], *rated.solution[:2], *rated.canonical[:2].str.len(), rated.clues[0], sep="\n")
END
    exits 0 "$python" load.py
    equal "$(tail -n 7 out)" "$(cat grids.txt grids.txt)"$'\n81\n81\n81'
}

test_duckdb() {
    needs duckdb
    rate_full_grids
    example loading.md 'CREATE TABLE' >load.sql
    echo 'SELECT puzzle FROM rated WHERE puzzle = solution AND clues + 1 = 82;' >>load.sql
    exits 0 duckdb -bail -csv -noheader <load.sql
    equal "$(<out)" "easy,2,0.0"$'\n'"$(<grids.txt)"
}

run_tests
