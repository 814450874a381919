pragma circom 2.0.0;

// Knowledge of a number's bits, with no public input.
template Bits() {
    signal input number;
    signal bits[4];
    var sum = 0;
    for (var i = 0; i < 4; i++) {
        bits[i] <-- (number >> i) & 1;
        bits[i] * (bits[i] - 1) === 0;
        sum += bits[i] * 2 ** i;
    }
    sum === number;
}

component main = Bits();
