//! The papers, and the form in which their comparisons are written down.

#[derive(Clone, Copy, clap::ValueEnum)]
pub(in crate::bench) enum Paper {
    /// Multiplication with and without GLV against Jubjub, MSM, and the circuit
    Bandersnatch,
    /// The jq255 and do255 groups against Ed25519, and the ladder
    DoubleOdd,
    /// Exponentiation in the pairing groups, and the gain from each curve model
    Exponentiation,
    /// Inner and outer curves: groups, pairings, MSM, Groth16 and PlonK
    TwoChains,
    /// KZG on bls24-317 against bls12-381
    Bls24Kzg,
}

/// Figures that are compared with the first of them.
pub(super) struct Comparison {
    pub title: String,
    pub quantity: Quantity,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quantity {
    /// With the unit of the published figures.
    Time(&'static str),
    /// Products and squares in the prime field, counted while the operation runs once.
    Products,
    Constraints,
}

/// Something to measure, and what the paper says of it.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub curve: &'static str,
    pub op: &'static str,
    /// `None` for the default.
    pub model: Option<&'static str>,
    pub size: Option<usize>,
    /// The figure is for this many runs of `op`, and one of `also`.
    pub times: usize,
    pub also: Option<&'static str>,
    pub published: Option<f64>,
    /// For a figure that the paper plots or describes without a number.
    pub claim: Option<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Claim {
    Faster,
    Level,
    Slower,
}
