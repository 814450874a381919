//! The setup from Ethereum's ceremony, built into the program.
//!
//! The build script decodes its points and stores them as they lie in memory. So there is nothing
//! to parse at run time, and the system loads a table's pages only when they are used.

use tove_algebra::msm::{Coordinates, FixedBases};
use tove_algebra::pairing::Prepared;
use tove_algebra::weierstrass::Affine;
use tove_curves::bls12_381::{G1, G2, Pairing};
use tove_protocols::blobs::BlobsOn;
use tove_protocols::kzg::{Ceremony, Verifier};

/// Starts a table on a cache line.
#[repr(C, align(64))]
pub(crate) struct Aligned<T: ?Sized>(pub(crate) T);

/// The `&'static [T]` that the build script stored under this name.
macro_rules! stored {
    ($name:literal) => {{
        static BYTES: &$crate::ceremony::Aligned<[u8]> =
            &$crate::ceremony::Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name)));
        bytemuck::cast_slice(&BYTES.0)
    }};
}

/// An array of the points that the build script stored under this name.
macro_rules! stored_points {
    ($name:literal, $group:ty, $count:literal) => {{
        let pairs: [Coordinates<$group>; $count] =
            bytemuck::must_cast(*include_bytes!(concat!(env!("OUT_DIR"), "/", $name)));
        let (mut points, mut i) = ([Affine::IDENTITY; $count], 0);
        while i < $count {
            points[i] = Affine { x: pairs[i][0], y: pairs[i][1] };
            i += 1;
        }
        points
    }};
}

/// The Lagrange points, in bit-reversed order.
static LAGRANGE: [Affine<G1>; 4096] = stored_points!("lagrange", G1, 4096);
static G1_POWERS: [Affine<G1>; 4096] = stored_points!("g1_powers", G1, 4096);
static G2_POWERS: [Affine<G2>; 65] = stored_points!("g2_powers", G2, 65);

pub(crate) static BLOBS: BlobsOn<Pairing> = BlobsOn::new(ethereum, cell_table);

#[cfg(feature = "cell-table")]
fn cell_table() -> &'static [Coordinates<G1>] {
    stored!("cell_table")
}

/// The table is computed outside the lock. A thread that held the lock while waiting for others could
/// be handed a task that wants the table too, and would then wait for itself.
#[cfg(not(feature = "cell-table"))]
fn cell_table() -> &'static [Coordinates<G1>] {
    static TABLE: std::sync::OnceLock<Vec<Coordinates<G1>>> = std::sync::OnceLock::new();
    TABLE.get().unwrap_or_else(|| {
        let table = crate::cell_table::compute_vartime(&G1_POWERS);
        TABLE.get_or_init(|| table)
    })
}

/// The whole ceremony. Its points and tables are borrowed from the program's own data.
pub(crate) fn ethereum() -> Ceremony<Pairing> {
    Ceremony {
        g1_powers: &G1_POWERS,
        lagrange: &LAGRANGE,
        g2_powers: &G2_POWERS,
        table: FixedBases::from_table(stored!("lagrange_table"), LAGRANGE.len()),
        verifier: verifier(),
    }
}

/// Borrows only what a verifier needs, so that the linker drops the rest.
#[cfg(tove_verify_only)]
pub(crate) fn ethereum_head() -> tove_protocols::kzg::CeremonyHead<Pairing> {
    static FIRST_POWERS: [Affine<G1>; 2] = [G1_POWERS[0], G1_POWERS[1]];
    tove_protocols::kzg::CeremonyHead {
        size: const { G1_POWERS.len() },
        g1_powers: &FIRST_POWERS,
        g2_powers: &G2_POWERS,
        verifier: verifier(),
    }
}

fn verifier() -> Verifier<Pairing> {
    Verifier {
        g1: const { G1_POWERS[0] },
        g2: Prepared::from_lines(stored!("g2_lines")),
        tau_g2: Prepared::from_lines(stored!("tau_g2_lines")),
    }
}
