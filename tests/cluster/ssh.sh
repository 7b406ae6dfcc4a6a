#!/usr/bin/env bash
# scripts/rate-cluster with real sshd processes, which listen on 127.0.0.1 and trust one throwaway
# key.
source "$(dirname "$0")/common.sh"

sshd=$(PATH=$PATH:/usr/sbin type -P sshd) || skip "sshd is not installed"
needs parallel
((EUID != 0)) || mkdir -p /run/sshd

# Prints a process and all its descendants.
family() {
    local child
    echo "$1"
    for child in $(pgrep -P "$1" || true); do
        family "$child"
    done
}

stop_host() {
    family "$(<"$1.pid")" | xargs kill -KILL 2>/dev/null || true
    rm "$1.pid"
}

stop_hosts() {
    local file
    for file in *.pid; do
        [[ ! -e $file ]] || stop_host "${file%.pid}"
    done
}

start_host() {
    local name=$1 port attempt
    mkdir "$name"
    for ((attempt = 0; attempt < 20; attempt++)); do
        port=$((20000 + RANDOM % 12000))
        cat >"$name.config" <<END
ListenAddress 127.0.0.1:$port
HostKey $PWD/host_key
AuthorizedKeysFile $PWD/user_key.pub
AuthenticationMethods publickey
StrictModes no
PermitUserRC no
SetEnv HOME=$PWD/$name TMPDIR=$PWD/$name HOST=$name PATH=${GRADOKU%/*}:/usr/bin:/bin
PidFile none
END
        "$sshd" -D -e -f "$PWD/$name.config" 2>"$name.log" &
        echo $! >"$name.pid" && disown
        eventually grep -qE 'Server listening|Cannot bind' "$name.log"
        grep -q 'Server listening' "$name.log" && break
    done
    contains "$name.log" 'Server listening'
    printf 'Host %s\n  Port %s\n' "$name" "$port" >>ssh_config
}

# Each host notes its name in `served` for each shard. With a file HOST.hook, it runs that first.
start_hosts() {
    local name
    trap stop_hosts EXIT
    ssh-keygen -q -t ed25519 -N '' -f host_key
    ssh-keygen -q -t ed25519 -N '' -f user_key
    echo "test $(<host_key.pub)" >known_hosts
    cat >ssh_config <<END
HostName 127.0.0.1
HostKeyAlias test
UserKnownHostsFile $PWD/known_hosts
GlobalKnownHostsFile /dev/null
IdentityFile $PWD/user_key
IdentityAgent none
KexAlgorithms curve25519-sha256
END
    program="$PWD/it's {= die =} \$(gradoku)"
    cat >"$program" <<END
#!/bin/sh
cd "$PWD"
[ -e "\$HOST.hook" ] && . "./\$HOST.hook"
[ "\$1" = rate ] && echo "\$HOST" >>served
exec "$GRADOKU" "\$@"
END
    chmod +x "$program"
    for name; do
        start_host "$name"
    done
    cluster=(--ssh-config ssh_config --program "$program")
}

# shellcheck disable=SC2016
test_names_and_options_stay_text() {
    start_hosts one two
    local name='-in $(touch run) `touch run`;{}{= die =}'\''".csv' host
    awkward_table 40 >"./$name"
    printf '\xef\xbb\xbfone # the first\r\n\r\n two' >hosts
    as_one_machine "${cluster[@]}" --hosts hosts --shard-size 9 -- --keep --source -j 2 \
        --where "note != \"\$(touch $PWD/run)\`touch $PWD/run\` {= die =} {} '\\ !\"" -- "$name"
    equal "$(sort -u served)" $'one\ntwo'
    equal "$(find . -name run && find one two -mindepth 1)" ""
    for host in -V 'one two' 'one;x' '$(x)'; do
        exits 2 rate-cluster "${cluster[@]}" --host "$host" -o x -- "$name"
        contains err "is not a host name"
    done
    exits 2 rate-cluster "${cluster[@]}" --host '' -o x -- "$name"
    contains err "--host needs a value"
}

test_the_shard_of_a_host_that_stops_goes_to_another() {
    start_hosts one two
    puzzles 600 | gzip >in.txt.gz
    # Host two finishes a shard and hangs in its next. Host one waits for that.
    echo 'grep -qs two served && touch hanging && sleep 60' >two.hook
    echo 'until [ -e hanging ]; do sleep 0.05; done' >one.hook
    {
        until [[ -e hanging || ! -e two.pid ]]; do sleep 0.05; done
        [[ ! -e two.pid ]] || stop_host two
    } &
    as_one_machine "${cluster[@]}" --host one --host two --shard-size 100 -- --solution in.txt.gz
    contains err "giving up on two: shard 3"
    equal "$(sort served | uniq -c | tr -s ' ')" $' 5 one\n 1 two'
}

test_unfit_hosts_are_named_and_the_job_resumes_elsewhere() {
    start_hosts gone older chatty
    stop_host gone
    echo 'echo "gradoku 0.0.1 (portable, zlib)"; exit' >older.hook
    # shellcheck disable=SC2016
    echo '[ "$1" = rate ] && echo Welcome' >chatty.hook
    puzzles 30 >in.txt
    exits 1 rate-cluster "${cluster[@]}" --host={gone,older,chatty} --shard-size 10 -o many.csv in.txt
    contains err "on gone: shard 1: ssh: connect to host 127.0.0.1" "it has gradoku 0.0.1" \
        "came back damaged" "no host is left"
    as_one_machine --host : --shard-size 10 -- in.txt
}

test_the_example_of_the_manual() {
    start_hosts anna bert
    puzzles 5 | gzip >corpus.txt.gz
    ln -s "$root/scripts" .
    exits 0 bash -ec "$(example cluster.md '--host anna') --ssh-config ssh_config --shard-size 2"
    equal "$(gzip -dc rated.csv.gz)" "$(gradoku rate -q --se corpus.txt.gz --summary one.csv)"
    cmp stats.csv one.csv
    contains anna.log "Accepted publickey"
    lacks err "giving up"
}

run_tests
