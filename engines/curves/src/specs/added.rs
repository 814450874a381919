//! Pairing curves of your own. `tove params derive --format spec` prints a replacement for this file.

pub(super) const ADDED: &[tove_derive::Spec] = &[];
