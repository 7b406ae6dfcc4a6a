# shellcheck shell=bash
# Picks fields from what `orders` wrote. The first may be quoted, so the others count from the end.

# The rows of a file, without the header and the two timings.
counts_in() {
    sed -E '1d; s/(,[^,]*){2}$//' "$1"
}

# The `order` column of a file.
orders_in() {
    sed -E '1d; s/(,[^,]*){6}$//; s/"//g' "$1"
}

# field_in FILE N: the Nth column, from 2 to 7.
field_in() {
    awk -F, -v n="$2" 'NR > 1 { print $(NF - 7 + n) }' "$1"
}
