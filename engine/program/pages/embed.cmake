# Writes the file INPUT to the C source OUTPUT, as a string named SYMBOL.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
file(WRITE ${OUTPUT} "const char ${SYMBOL}[] = {\n${bytes}0};\n")
