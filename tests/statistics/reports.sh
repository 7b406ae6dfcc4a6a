#!/usr/bin/env bash
# The pages of --report.
source "$(dirname "$0")/../support/harness.sh"
source "$root/tests/support/browser.sh"

# table_of PAGE TITLE: the rows of that section's table, with spaces between the cells.
table_of() {
    sed -n "/<h2>$2</,/<\/section>/p" "$1" | grep '^<tr>' | sed 's/<[^>]*>/ /g; s/  */ /g; s/^ //; s/ $//'
}

# Writes a bank whose name, header and labels are all markup.
write_bank() {
    bank='<img src=x>&.csv'
    puzzles 300 | awk 'BEGIN { print "puzzle,<i>level</i>" }
        { print $0 "," (NR % 2 ? "</svg><script>alert(1)</script>" : "{{rows}}\001\377") }' |
        gradoku rate -q --keep --required --up-to aic -o "$bank"
}

test_rate_and_stats_draw_the_same_page() {
    puzzles 500 >in.txt
    gradoku rate -q in.txt -j 3 --up-to trial -o rated.csv --summary summary.csv --report rate.html
    { head -n 1 rated.csv && tail -n +2 rated.csv | tac; } | gradoku stats -q --report stats.html >out
    equal "$(grep -v '<dt>Input' rate.html)" "$(grep -v '<dt>Input' stats.html)"
    equal "$(sed -n 's/^<h2>\(.*\)<.*/\1/p' rate.html | paste -s -d,)" \
        'Grades,Hardest passes,Passes used,Rounds within each grade,Clues against grade,Examples'
    equal "$(table_of rate.html Grades | cut -d' ' -f1,2)" \
        "$(grep ^grade, summary.csv | cut -d, -f2,3 | tr , ' ')"
    grep ,easy, rated.csv | cut -d, -f7 | sort -n >rounds
    equal "$(table_of rate.html 'Rounds within each grade' | grep ^easy | cut -d' ' -f2,4,6)" \
        "$(sed -n "1p; $((($(wc -l <rounds) + 1) / 2))p; \$p" rounds | xargs)"
}

test_the_ends_of_effort_are_exact_and_quartiles_are_bands() {
    puzzles 500 | gradoku rate -q -j 2 --up-to trial --columns grade,effort --report page.html >rated.csv
    grep ^easy, rated.csv | cut -d, -f2 | sort -n >efforts
    local least median most
    read -r _ least _ median _ most < <(table_of page.html 'Effort within each grade' | grep ^easy | tr -d ,)
    equal "$least $most" "$(sed -n '1p; $p' efforts | xargs)"
    local middle
    middle=$(sed -n "$((($(wc -l <efforts) + 1) / 2))p" efforts)
    ((${median%–*} <= middle && middle <= ${median#*–} && ${median#*–} < most))
}

test_each_example_has_its_grade() {
    puzzles 500 | gradoku rate -q --up-to trial -o rated.csv --summary summary.csv --report page.html
    equal "$(sed -n 's/.*<code>\(.*\)<\/code>.*/\1/p' page.html |
        gradoku rate -q --up-to trial --no-header | cut -d, -f5)" \
        "$(grep ^grade, summary.csv | cut -d, -f2)"
    lacks page.html 'class="diagonals"'
    gradoku rate -q --diagonal "$expected/diagonal_twins.csv" --order twins --report page.html >out
    contains page.html 'class="diagonals"'
}

test_nothing_rated_is_still_a_page() {
    puzzles 3 | gradoku rate -q --where clues=0 --report page.html >out
    contains page.html 'No puzzle was rated' '</html>'
}

test_names_and_labels_stay_text() {
    write_bank
    gradoku stats -q "$bank" --by '<i>level</i>' --report stats.html >out
    gradoku orders -q "$bank" --repeat 1 --order singles --report orders.html >out
    contains stats.html '&lt;img src=x&gt;&amp;.csv' 'Grades by &lt;i&gt;level' \
        '&lt;/svg&gt;&lt;script&gt;' '{{rows}}\x01ÿ' 'Passes required'
    contains orders.html '&lt;img src=x&gt;&amp;.csv' 'Passes: singles'
    if grep -E '<(img|script|i)\b|https?:|href=|url\(|\bnan\b' stats.html orders.html; then
        fail 'a page has foreign markup, or is not self-contained'
    fi
}

test_orders_show_which_grades_move_to_which() {
    puzzles 300 >in.txt
    echo hidden_single naked_single naked_pair aic >mine.txt
    gradoku orders -q in.txt --repeat 1 --order standard --order "@$PWD/mine.txt" --report page.html \
        --order hidden_single,naked_single,pointing,claiming >out
    paste -d' ' <(gradoku rate -q --columns grade in.txt) \
        <(gradoku rate -q --columns grade --order @mine.txt in.txt) |
        awk '$1 != $2 { moved[$0]++ } END { for (move in moved) print move, moved[move] }' | sort >wanted
    [[ -s wanted ]]
    sed -n '/<h2>Which grades move to which: 2/,/<\/section>/p' page.html | grep '<tr>' | sed 's/<[^>]*>/ /g' >matrix
    equal "$(awk 'NR == 1 { split($0, grade) }
        NR > 1 { for (i = 2; i <= NF; i++) if ($i && $1 != grade[i]) print $1, grade[i], $i }' matrix | sort)" "$(cat wanted)"
    contains page.html ">2. $PWD/mine.txt</th>" '<p>2. mine.txt</p>' \
        '<p>3. hidden_single, naked_single, pointing&nbsp;…</p>'
}

test_pages_fit_a_phone_and_a_desktop() {
    write_bank
    gradoku stats -q "$bank" --by '<i>level</i>' --report stats.html >out
    gradoku orders -q "$bank" --repeat 1 --order basics --order x_wing,trial,hidden_single,naked_single --ablate --report orders.html >out
    cp "$root/tests/statistics/layout.html" .
    browse --allow-file-access-from-files --dump-dom "file://$PWD/layout.html" >out
    contains out 'stats.html 360: fits, tables below' 'stats.html 1200: fits, tables beside' \
        'orders.html 360: fits, tables below' 'orders.html 1200: fits, tables beside'
}

run_tests
