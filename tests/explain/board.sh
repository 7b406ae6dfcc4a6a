#!/usr/bin/env bash
# gradoku board, driven in a tmux server of the test's own.
source "$(dirname "$0")/../support/harness.sh"

puzzle=34.91....1....3......4.5....9.6.....5...7.6.47..39..2..6.2...78..3.....6......1..
solution=$(gradoku solve -q --no-header "$puzzle" | cut -d, -f4)

mux() {
    LC_ALL=C.UTF-8 tmux -S socket -f /dev/null "$@"
}

# start COMMAND: runs it in an 80 x 24 window, noting the terminal's modes before and after.
start() {
    command -v tmux >/dev/null || skip "there is no tmux"
    gradoku board >out 2>err || true
    if grep -q "has no board" err; then skip "this build has no board"; fi
    trap 'mux kill-server' EXIT
    cat >run.sh <<EOF
trap : INT QUIT
stty -g >modes.before
$1
status=\$?
stty -g >modes.after
echo "ended with \$status"
read -r
EOF
    mux new-session -d -x 80 -y 24 "bash run.sh" \; set status off
    shows "q quit"
}

is_shown() {
    mux capture-pane -p >screen
    local text
    for text; do
        contains screen "$text" || return # Under `eventually`, a failure does not end the loop.
    done
}

shows() { eventually is_shown "$@"; }
press() { mux send-keys "$@"; }
type_in() { mux send-keys -l -- "$1"; }

# The compact grid on the screen, as 81 cells.
grid_is() {
    is_shown r9
    equal "$(sed -n 's/^r[1-9] //p' screen | sed 's/│/|/g; s/^x\(.\{9\}\)x\(.\{9\}\)x/|\1|\2|/' |
        cut -c 3,6,9,13,16,19,23,26,29 | tr -d '\n' | tr 'ox\\/' .)" "$1"
}

has_grid() { eventually grid_is "$1"; }

# ends STATUS: and the terminal is as it was.
ends() {
    shows "ended with $1"
    cmp modes.before modes.after
    equal "$(mux display -p '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}')" "0 1 0"
}

test_type_lock_step_solve_reset() {
    start "gradoku board"
    shows "o load" "e edit" "l lock" "s step" "a solve" "+/- speed" "r reset" "n new" "v verify" "w save"
    type_in "${puzzle//./0}"
    has_grid "$puzzle"
    press l
    shows "Locked, 25 clues: ok, grade master"
    press s
    shows "Step 1: hidden_single" "3 fits in only one cell of box 4"
    has_grid "${puzzle:0:37}3${puzzle:38}"
    press v
    shows "incomplete" "No mistakes"
    press a + + +
    shows "Solved." " 0 ms"
    has_grid "$solution"
    press v
    shows "The grid is correct."
    press r
    has_grid "$puzzle"
    press n
    has_grid "${puzzle//?/.}"
    press r
    has_grid "$puzzle"
    press q
    ends 0
}

test_solving_can_be_slowed_and_stopped() {
    start "gradoku board $puzzle"
    press - - - a
    shows "solving  2000 ms" "Step 1"
    press a v
    shows "No mistakes"
    lacks screen solving
}

test_clashes_show_as_they_are_typed() {
    start "gradoku board --diagonal"
    press 5 Down 5
    shows "Clash: box 1 has 5 at both r1c1 and r2c2." "Diagonal."
    equal "$(grep -c '5!' screen)" 2
    press BSpace Down Down Right Right 5
    shows "Clash: the diagonal has 5 at both r1c1 and r4c4."
    press l
    shows ": conflict"
    press s
    shows "no step to take"
}

test_locked_clues_hold_and_mistakes_are_found() {
    start "gradoku board $puzzle"
    press l 7
    shows "r1c1 is a locked clue"
    press Right Right "$((${solution:2:1} == 2 ? 5 : 2))" v
    shows incomplete "in r1c3 is wrong."
    press + + + a
    shows "in r1c3 is wrong." " 0 ms"
    lacks screen Step
    press e y Left Left DC
    has_grid ".${puzzle:1}"
    shows "Editing, 24 clues"
}

test_a_diagonal_puzzle_is_pointed_out() {
    start "gradoku board $(sed -n 2p "$expected/diagonal.csv" | cut -d, -f1)"
    press l
    shows ": multiple" "only as diagonal Sudoku. Try --diagonal."
}

test_search_follows_the_order() {
    start "echo $puzzle | gradoku board --order singles"
    press l + + + a
    shows "grade beyond" "Solved." "Search, depth"
    has_grid "$solution"
}

test_load_change_and_save() {
    fold -w 9 <<<"$puzzle" | sed 's/./&,/g; s/,$//; s/\.//g' >grid.csv
    echo precious >old.txt
    start "gradoku board"
    press o grid.csv Enter
    has_grid "$puzzle"
    press Right Right "${solution:2:1}" w old.txt Enter
    shows "old.txt exists. Replace it?"
    press n
    shows "Not saved."
    equal "$(cat old.txt)" precious
    press w old.txt Enter y
    shows "Saved old.txt."
    equal "$(cat old.txt)" "34${solution:2:1}${puzzle:3}"
}

test_a_save_follows_a_dangling_link() {
    ln -s real.txt link.txt
    start "gradoku board $puzzle"
    press w link.txt Enter
    shows "Saved link.txt."
    test -L link.txt
    equal "$(cat real.txt)" "$puzzle"
}

test_progress_is_saved_and_loaded() {
    start "gradoku board $puzzle"
    press s w game.csv.gz Enter
    shows "Saved game.csv.gz."
    gzip -t game.csv.gz
    press n o game.csv.gz Enter
    shows "Locked, 25 clues"
    has_grid "${puzzle:0:37}3${puzzle:38}"
}

test_other_columns_do_not_stop_a_load() {
    local other
    other=$(puzzles 1)
    printf '%s\n' id,puzzle,note "1,$puzzle," >note.csv
    printf '%s\n' puzzle,solution,prediction "$other,$solution,$solution" >marked.csv
    printf '%s\n' puzzle,solution "$puzzle," >unsolved.csv
    start "gradoku board note.csv"
    has_grid "$puzzle"
    press o marked.csv Enter
    has_grid "$other"
    press o unsolved.csv Enter
    has_grid "$puzzle"
}

test_bad_files_lose_nothing() {
    echo "${puzzle:1}" >short.txt
    echo "no puzzle here" >prose.txt
    printf '%s\n' "$puzzle,.${puzzle:1:78}12" | gzip >cut.gz
    truncate -s 30 cut.gz
    mkfifo pipe
    start "gradoku board $puzzle"
    press o short.txt Enter
    shows "short.txt:1: 80 cells"
    local name
    for name in missing.txt prose.txt cut.gz pipe; do
        press o "$name" Enter
        shows "$name: "
    done
    press w nowhere/x.txt Enter
    shows "Cannot save nowhere/x.txt: No such file"
    has_grid "$puzzle"
}

test_a_small_window_loses_nothing_and_a_large_one_has_marks() {
    start "gradoku board $puzzle"
    mux resize-window -x 30 -y 10
    shows "too small"
    press n
    mux resize-window -x 31 -y 3
    shows "too small"
    mux resize-window -x 130 -y 45
    shows "Editing, 25 clues"
    press l
    shows "[3]" "7 8 9"
    mux resize-window -x 80 -y 24
    has_grid "$puzzle"
}

test_steps_end_after_a_proof_that_is_cut_short() {
    local endless=14......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1
    start "gradoku board --order x_wing $endless"
    press a + + +
    shows "There is no solution from here."
    press s s q
    ends 0
}

ends_by() {
    start "bash -c 'ulimit -c 0; echo \$\$ >pid; exec gradoku board $puzzle'"
    press a
    shows "Step 1"
    kill "-$1" "$(cat pid)"
    ends "$2"
}

test_sigint_restores_the_terminal() { ends_by INT 130; }
test_sigterm_restores_the_terminal() { ends_by TERM 143; }
test_sigquit_restores_the_terminal() { ends_by QUIT 131; }

test_it_needs_a_terminal() {
    exits 1 gradoku board "$puzzle"
    grep -qE "needs a terminal|has no board" err
    exits 2 gradoku board one two
}

test_pencil_marks_undo_and_hints() {
    start "gradoku board $puzzle"
    press l Right Right
    shows "r1c3 can be 2 5 6 7 8"
    press p 2 5
    shows pencil "r1c3 can be 6 7 8"
    press s
    shows "The marks of r1c3 lack 5"
    has_grid "$puzzle"
    press u
    shows "r1c3 can be 5 6 7 8"
    press h
    shows "Hint: hidden_single" "3 fits in only one cell of box 4"
    has_grid "$puzzle"
    press s
    has_grid "${puzzle:0:37}3${puzzle:38}"
    press w
    type_in game.csv
    press Enter
    shows "Saved game.csv"
    press r
    shows "r1c3 can be 2 5 6 7 8"
    press o
    type_in game.csv
    press Enter
    shows "r1c3 can be 5 6 7 8"
    has_grid "${puzzle:0:37}3${puzzle:38}"
    equal "$(gradoku hint --format json game.csv | jq -r .kind)" step
}

test_it_asks_before_it_discards_a_game() {
    start "gradoku board $puzzle"
    press l Right Right 5
    local key
    for key in q n e r o; do
        press $key
        shows "Discard it?"
        press n
        shows "q quit"
        has_grid "345${puzzle:3}"
    done
    press q y
    ends 0
}

test_a_position_keeps_its_candidates() {
    gradoku explain --at aic "$puzzle" >lesson
    start "gradoku board --marks lesson"
    shows "Locked" "grade master"
    press s w
    shows "Step 1: aic"
    type_in game.csv
    press Enter
    shows "Saved game.csv"
    press o
    type_in game.csv
    press Enter s
    shows "Step 1: hidden_pair"
}

run_tests
