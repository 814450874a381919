//! The prover: four sums side by side, and then the blinding.
//!
//! The paper blinds A and B as it makes them, and then needs B in G1 too, which is a fifth sum. Here the
//! proof is made without blinding and then randomised, as by ark-groth16's `rerandomize_proof`: for
//! random s and t, (t·A, (B + s·δ)/t, C + s·A) is true if (A, B, C) is. Unless A is the identity, its
//! first two points are uniform and they determine the third, so it has the distribution of the paper's
//! proofs.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use tove_algebra::pairing::PairingCurve;
use tove_algebra::parallel;
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_field::{Field, PrimeField};
use zeroize::Zeroizing;

use super::quotient::Rows;
use super::sum::{Reader, sum_vartime};
use super::{Fault, Part, Proof};

/// The sums, longest first, so that the threads end together.
const SUMS: [Part; 4] = [Part::H, Part::B2, Part::A, Part::C];
/// The terms that all running sums hold together, unless the key has more rows. A term takes about
/// four times the memory of its point, so this keeps a proof near the size of its key.
const TERMS_IN_MEMORY: usize = 140_000;
/// A sum gains nothing from holding more terms.
const LONGEST_SLAB: usize = 1 << 18;

/// Gives the values of a and of b in each row.
pub(super) type Sides<'a, F> = &'a (dyn Fn() -> Result<[Vec<F>; 2], Fault> + Sync);

/// A proving key without its lists of points.
pub(super) struct Header<P: PairingCurve> {
    pub(super) alpha: Affine<P::G1>,
    pub(super) beta: Affine<P::G2>,
    pub(super) delta: Affine<P::G2>,
    /// The constant and the public inputs, which have no point in C.
    pub(super) inputs: usize,
    pub(super) rows: Rows,
}

impl<P: PairingCurve> Header<P> {
    /// A proof, which is false unless the witness satisfies the circuit. The time depends on the
    /// witness, but not on the blinding.
    #[inline(never)]
    pub(super) fn prove_vartime(
        &self,
        read: Reader,
        witness: &[P::Scalar],
        sides: Sides<P::Scalar>,
    ) -> Result<Proof<P>, Fault> {
        let (g1, g2) = ([const { OnceLock::new() }; SUMS.len()], OnceLock::new());
        for_each_sum(witness.len().min(self.rows.size), &|index, part, most_terms| {
            let quotient;
            let scalars = match part {
                Part::B2 => {
                    let _ = g2.set(sum_vartime::<P::G2>(read, part, witness, most_terms)?);
                    return Ok(());
                }
                Part::H => {
                    quotient = self.rows.quotient(sides()?);
                    &quotient
                }
                Part::C => &witness[self.inputs..],
                _ => witness,
            };
            let _ = g1[index].set(sum_vartime::<P::G1>(read, part, scalars, most_terms)?);
            Ok(())
        })?;
        let ([Some(h), None, Some(a), Some(c)], Some(b)) =
            (g1.map(OnceLock::into_inner), g2.into_inner())
        else {
            unreachable!("every sum has been made")
        };
        let (a, b) = (a.add_affine_vartime(&self.alpha), b.add_affine_vartime(&self.beta));
        // Blinding cannot hide an A that is the identity, and a hostile key could use that to confirm
        // a guess at the witness. Then e(A, B) = 1, so (α, identity) can take the place of (A, B).
        let is_bare = a.to_affine().is_identity().reveal();
        let (a, b) = if is_bare { (self.alpha.into(), Jacobian::IDENTITY) } else { (a, b) };

        let [s, t] = [(); 2].map(|()| blinding::<P::Scalar>());
        let b = plus_multiple(b, self.delta.into(), &s);
        Ok(Proof {
            a: multiple(a, &t),
            b: multiple(b, &Zeroizing::new(t.invert())),
            c: plus_multiple(c.add_vartime(&h), a, &s).to_affine(),
        })
    }
}

/// Runs `sum` on each of [`SUMS`], with its index and the most terms that it may hold.
///
/// A sum spreads over the threads, but starts on one. So several run at once, though not so many
/// that each must be cut into short slabs.
fn for_each_sum(
    rows: usize,
    sum: &(dyn Fn(usize, Part, usize) -> Result<(), Fault> + Sync),
) -> Result<(), Fault> {
    let at_once = (parallel::threads() / 2).clamp(2, SUMS.len());
    let most_terms = (rows.max(TERMS_IN_MEMORY) / at_once).min(LONGEST_SLAB);
    let (next, fault) = (AtomicUsize::new(0), OnceLock::new());
    parallel::for_each(at_once, |_| {
        while fault.get().is_none() {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(&part) = SUMS.get(index) else { break };
            if let Err(found) = sum(index, part, most_terms) {
                let _ = fault.set(found);
            }
        }
    });
    fault.into_inner().map_or(Ok(()), Err)
}

#[inline(never)]
fn blinding<F: PrimeField>() -> Zeroizing<F> {
    Zeroizing::new(F::reduce_be_bytes(&*Zeroizing::new(rand::random::<[u8; 96]>())))
}

#[inline(never)]
fn multiple<C: Curve>(point: Jacobian<C>, secret: &C::Scalar) -> Affine<C> {
    point.mul(secret).to_affine()
}

/// sum + secret·point. The addition branches only on the identity and on equal points, which a random
/// secret does not give.
#[inline(never)]
fn plus_multiple<C: Curve>(
    sum: Jacobian<C>,
    point: Jacobian<C>,
    secret: &C::Scalar,
) -> Jacobian<C> {
    sum.add_vartime(&point.mul(secret))
}
