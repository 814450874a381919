#!/bin/bash
# Makes the files of this folder, from a file `pattern` of 300,000 bytes whose byte i is i mod 251.
# contributed.setup is not made again: it came from `kzg setup new` and `contribute`, with fresh secrets.
# Nor is pattern.journal: it is from a `kzg commit -` that was killed after one segment of `pattern`.
set -euo pipefail

tove kzg commit pattern
tove kzg commit pattern --part 2/2 --index pattern.share
tove kzg open pattern --range 126900..127200 --range 299990.. --range 5..6 -o ranges.json
tove kzg open pattern --sample 5 --challenge "a challenge" -o sample.json
tove kzg open pattern --range 126900..127200 --range 5..6 --format binary -o ranges.proof

mkdir -p folder/empty folder/sub
cp pattern folder/sub/pattern
head -c 200000 pattern > folder/sub.$'\xff'%
echo run > folder/run
chmod +x folder/run
ln -s sub/pattern folder/link
: > folder/nothing
tove kzg commit folder
tove kzg commit folder --part 2/2 --index folder.share
tove kzg open folder --path sub/pattern --range 126900..127200 -o folder-ranges.json
tove kzg open folder --path empty -o folder-empty.json
tove kzg open folder --sample 5 --challenge "a challenge" -o folder-sample.json
tove kzg open folder --sample 5 --challenge "a challenge" --format binary -o folder-sample.proof

cp pattern long
truncate --size 520093700 long
tove kzg open long --range 1000..1010 --range 520093690.. -o two-levels.json

echo 1, 2, 3 > f
echo 7, 1 > g
tove kzg open --input coeffs f --at 5 -o point.json
tove kzg open --input coeffs f g --at 0 --at 5 -o points.json
tove kzg open --input coeffs f g --at 0 --at 5 --format binary -o points.proof

tove kzg setup new -c bls12-381 --size 4 --insecure-tau 42 -o known.setup
