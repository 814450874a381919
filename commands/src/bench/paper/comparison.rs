//! The papers, and the form in which their comparisons are written down.

#[derive(Clone, Copy, clap::ValueEnum)]
pub(in crate::bench) enum Paper {
    /// Multiplication with and without GLV against Jubjub, MSM, and the circuit
    Bandersnatch,
    /// The jq255 and do255 groups against Ed25519, the ladder, and the formulas' costs
    DoubleOdd,
    /// Exponentiation in the pairing groups, and the gain from each curve model
    Exponentiation,
    /// Inner and outer curves: groups, pairings, MSM, Groth16 and PlonK
    TwoChains,
    /// KZG on bls24-317 against bls12-381
    Bls24Kzg,
}

/// Figures that belong together. Comparisons in a row that have one title make one table.
pub(super) struct Comparison {
    pub title: String,
    pub quantity: Quantity,
    pub figures: Vec<Figure>,
    /// One line on how our method or baseline differs from the paper's.
    pub reason: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quantity {
    /// With the unit of the published figures.
    Time(&'static str),
    /// Products and squares in the prime field, counted while the operation runs once.
    Products,
    /// The same, times each figure's weight, so that fields of different sizes can be compared.
    WeightedProducts,
    Constraints,
}

impl Quantity {
    /// Whether ours is judged against the paper's figure itself. Otherwise each is first divided
    /// by the first of its comparison.
    pub(super) fn is_absolute(self) -> bool {
        matches!(self, Self::Products | Self::Constraints)
    }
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
    /// What a product in this curve's field counts for.
    pub weight: f64,
    pub published: Option<f64>,
    /// For a figure that the paper gives only as a ratio to the first.
    pub ratio: Option<f64>,
    /// What the paper says in words. Without this, its numbers make the claim.
    pub claim: Option<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Claim {
    Faster,
    /// On a par with the first. Being faster bears this out all the more.
    Level,
    /// No better than the first. Being faster speaks against this.
    #[serde(rename = "level")]
    NoGain,
    Slower,
}
