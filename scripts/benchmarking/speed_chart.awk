# A panel of bars for each corpus, each on a linear scale of its own.
BEGIN {
    panel_width = 440
    name_width = 120
    longest_bar = 230
    line_height = 20
    top = 44
}

function xml(raw) {
    gsub(/&/, "\\&amp;", raw)
    gsub(/</, "\\&lt;", raw)
    gsub(/>/, "\\&gt;", raw)
    return raw
}

function put_text(x, y, style, words) {
    printf "<text x=\"%d\" y=\"%d\"%s>%s</text>\n", x, y, style, xml(words)
}

function add_bar(who, title, colour) {
    bar[++bars] = who
    bar_title[bars] = title
    bar_colour[bars] = colour
}

function add_bars(job, peer_role, colour,    who) {
    add_bar(number["own", job], "gradoku " job, colour)
    for (who = 1; who <= contenders; who++)
        if (role[who] == peer_role)
            add_bar(who, name[who], "#a0a7b0")
}

function draw_panel(c, x, y,    i, least, width, style) {
    for (i = 1; i <= bars; i++)
        if (!least || cost[bar[i], c] < least)
            least = cost[bar[i], c]
    put_text(x + name_width, y + 12, " font-weight=\"bold\" font-size=\"14\"", corpus_name[c])
    for (i = 1; i <= bars; i++) {
        y += line_height + (name[bar[i]] == "rate" && !is_peer(bar[i]) ? 8 : 0)
        width = longest_bar * least / cost[bar[i], c]
        style = is_peer(bar[i]) ? "" : " font-weight=\"bold\""
        put_text(x + name_width - 8, y + 12, style " text-anchor=\"end\"", bar_title[i])
        printf "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"15\" fill=\"%s\"/>\n",
            x + name_width, y, width < 1 ? 1 : width, bar_colour[i]
        put_text(x + name_width + width + 6, y + 12, style, figure(1e6 / cost[bar[i], c]))
    }
}

END {
    add_bars("solve", "solver", "#1f6fb2")
    add_bars("rate", "rater", "#d9730d")
    across = corpora > 1 ? 2 : 1
    panel_height = (bars + 2) * line_height + 8
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" ",
        across * panel_width, top + int((corpora + across - 1) / across) * panel_height
    print "font-family=\"sans-serif\" font-size=\"12\" fill=\"#1f2328\">"
    print "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>"
    put_text(16, 26, " font-size=\"15\"", "Puzzles a second on one thread; longer is faster")
    for (c = 0; c < corpora; c++)
        draw_panel(c + 1, c % across * panel_width, top + int(c / across) * panel_height)
    print "</svg>"
}
