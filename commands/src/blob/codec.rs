//! `--codec`.

use tove_formats::blob::Packing;

/// The packings, as the flag names them.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum Codec {
    /// viem's `toBlobs`
    Viem,
    /// alloy's `SimpleCoder`, as in Foundry's `cast send --blob`
    Alloy,
    /// The OP Stack's encoding, version 0
    Op,
    /// Arbitrum Nitro's `EncodeBlobs`
    Arbitrum,
    /// 31 bytes to an element, with no framing
    Raw,
}

impl Codec {
    pub(super) fn packing(self) -> Packing {
        match self {
            Self::Viem => Packing::Viem,
            Self::Alloy => Packing::Alloy,
            Self::Op => Packing::Op,
            Self::Arbitrum => Packing::Arbitrum,
            Self::Raw => Packing::Raw,
        }
    }
}
