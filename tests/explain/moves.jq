# Flattens explanations to one move a line, for moves.awk.
def rounds($kind): .[] | "\($kind) \(.pass)", (.steps[] |
    "step \(.text | length)", (.place[] | "place \(.cell) \(.digit)"), (.remove[] | "remove \(.cell) \(.digit)"));

"puzzle \(.puzzle) \(.variant) \(.solution) \(.grade) \(.hardest)",
(.rounds | rounds("round")),
(.search[] | "\(.action) \(.cell) \(.digit) \(.depth)", (.rounds | rounds("searching"))),
"end"
