#!/usr/bin/env bash
# Records what circom and snarkjs make of the circuits here. Run .ci/node/build first.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
modules=$here/../../.ci/node/node_modules
PATH=$modules/.bin:$PATH
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
cp -r "$here"/*.circom "$modules/circomlib" .
echo '{"tag": "7", "preimage": "1"}' >poseidon.json
echo '{"number": "11"}' >private.json

for names in bn254:bn128 bls12-381:bls12381; do
    curve=${names#*:}
    snarkjs powersoftau new "$curve" 8 new.ptau
    snarkjs powersoftau contribute new.ptau contributed.ptau -e=test
    snarkjs powersoftau prepare phase2 contributed.ptau "$curve.ptau"
    for circuit in poseidon private; do
        out=$here/${names%:*}/$circuit
        mkdir -p "$out"
        circom2 "$circuit.circom" --r1cs --wasm --O2 --prime "$curve" -l .
        snarkjs wtns calculate "${circuit}_js/$circuit.wasm" "$circuit.json" "$out/witness.wtns"
        snarkjs groth16 setup "$circuit.r1cs" "$curve.ptau" new.zkey
        snarkjs zkey contribute new.zkey "$out/circuit.zkey" -e=test
        snarkjs zkey export verificationkey "$out/circuit.zkey" "$out/key.json"
        snarkjs groth16 prove "$out"/{circuit.zkey,witness.wtns,proof.json,public.json}
        snarkjs zkey export soliditycalldata "$out"/{public.json,proof.json} >"$out/calldata.txt"
    done
done

# Files of the other proof systems.
echo 'pragma circom 2.0.0; template T() { signal input x; signal output y <== x * x; } component main = T();' >square.circom
echo '{"x": "3"}' >square.json
circom2 square.circom --r1cs --wasm
snarkjs wtns calculate square_js/square.wasm square.json square.wtns
for system in plonk fflonk; do
    out=$here/$system
    mkdir -p "$out"
    snarkjs "$system" setup square.r1cs bn128.ptau other.zkey
    snarkjs zkey export verificationkey other.zkey "$out/key.json"
    snarkjs "$system" prove other.zkey square.wtns "$out/proof.json" public.json
    cp other.zkey "$out/circuit.zkey"
done
