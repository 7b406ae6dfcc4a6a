#!/bin/sh
# Stands in for the program in a Python package that was built without it. It hides no real one.
IFS=:
for folder in $PATH; do
    if [ -x "$folder/gradoku" ] && ! grep -qF 'Stands in for the program' "$folder/gradoku"; then
        exec "$folder/gradoku" "$@"
    fi
done
cat >&2 <<'END'
gradoku: the Python package was built without this program, as these were not found:@missing@.
On Debian or Ubuntu, install zlib1g-dev, libarchive-dev and libexpat1-dev, and then the package
again, with pip's --force-reinstall --no-cache-dir.
END
exit 127
