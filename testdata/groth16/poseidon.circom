pragma circom 2.0.0;

include "circomlib/circuits/poseidon.circom";

// Knowledge of a preimage. Proofs are bound to `tag`, although no constraint uses it.
template Preimage() {
    signal input tag;
    signal input preimage;
    signal output hash <== Poseidon(1)([preimage]);
}

component main {public [tag]} = Preimage();
