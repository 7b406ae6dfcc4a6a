function grouped(number,    digits, tail) {
    digits = sprintf("%.0f", number)
    for (; length(digits) > 3; digits = substr(digits, 1, length(digits) - 3))
        tail = "," substr(digits, length(digits) - 2) tail
    return digits tail
}

# Three significant digits, and never an exponent.
function figure(number,    places) {
    number = sprintf("%.3g", number) + 0
    if (number >= 100)
        return grouped(number)
    places = number >= 10 ? 1 : number >= 1 ? 2 : number >= 0.1 ? 3 : 4
    return sprintf("%." places "f", number)
}
