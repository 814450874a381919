//! The error that every group's decoder returns.

/// Why bytes are not a point of the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// The length is neither that of a compressed point nor that of an uncompressed one.
    Length,
    /// A coefficient is not below the modulus, or the flags do not fit the rest.
    NotCanonical,
    /// No point of the curve has this encoding.
    NotOnCurve,
    /// The point is on the curve but outside the group.
    NotInGroup,
}
