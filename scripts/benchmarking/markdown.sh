# shellcheck shell=bash disable=SC2154
# Writing the results file.

# Quotes a word for the shell, as a person would.
shell_word() {
    local word=${1//[[:cntrl:]]/?}
    [[ $word =~ ^[A-Za-z0-9_.,=+-]+$ ]] || word="'${word//\'/\'\\\'\'}'"
    printf '%s' "$word"
}

markdown_text() {
    printf '%s\n' "$1" | sed 's/[][\\`*_<>&|~$]/\\&/g'
}

row() {
    printf '| %s ' "$@"
    echo '|'
}

# header WORDS TITLE...: the first WORDS columns hold words, and the others figures.
header() {
    local i
    row "${@:2}"
    for ((i = 1; i < $#; i++)); do
        if ((i <= $1)); then printf '|---'; else printf '|--:'; fi
    done
    echo '|'
}

# figure A [B]: A divided by B, to three digits.
figure() {
    awk -v a="$1" -v b="${2:-1}" "$(<"$parts/figures.awk")"'BEGIN { print figure(a / b) }'
}

grouped() {
    awk -v a="$1" "$(<"$parts/figures.awk")"'BEGIN { print grouped(a) }'
}

# replace_section NAME FILE: puts the file between that section's marks, or adds it at the end.
replace_section() {
    local opening="<!-- benchmark: $1 -->" closing="<!-- end of benchmark: $1 -->"
    mkdir -p -- "$(dirname -- "$results")"
    [[ -e $results ]] || echo '# Results' >"$results"
    SECTION=$2 awk -v opening="$opening" -v closing="$closing" '
        function insert(    line) {
            print opening
            while ((getline line <ENVIRON["SECTION"]) > 0)
                print line
            print closing
            found = 1
        }
        { mark = $0; sub(/[ \r]+$/, "", mark) }
        mark == opening { inside = 1; insert() }
        !inside
        mark == closing { inside = 0 }
        END {
            if (!found) {
                print ""
                insert()
            }
            exit inside
        }' <"$results" >"$scratch/results" || die "$results has '$opening' without '$closing'"
    cat "$scratch/results" >"$results"
}
