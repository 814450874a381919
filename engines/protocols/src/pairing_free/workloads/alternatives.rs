//! The methods that the commands do not use, ready for timing beside those that they do.

use tove_algebra::complete_addition::{self, Element, to_bytes};
use tove_algebra::double_odd::{self, ladder};
use zeroize::Zeroizing;

use super::{coordinates, cycle, msm, multiplications, offer};
use crate::engine::{Offer, SizeError, Workload, Workloads};
use crate::exchange::secret_bytes;
use crate::pairing_free::Suite;

/// Other ways to do an operation, timed for comparison with the one in use.
pub struct Alternatives<P: Element> {
    suite: Suite<P>,
    /// What only the double-odd curves have.
    double_odd: Option<fn(Suite<P>, Offer) -> Workload>,
}

impl<P: Element> Alternatives<P> {
    /// Where there is an endomorphism: multiplication without it, and an MSM with and without.
    pub const fn of(suite: Suite<P>) -> Self {
        Self { suite, double_odd: None }
    }
}

impl<C: double_odd::DoubleOddGroup> Alternatives<double_odd::Point<C>> {
    /// Also the ladder, for multiplication and for the key exchange of do255, and the formulas in
    /// other coordinates.
    pub const fn with_ladder(suite: Suite<double_odd::Point<C>>) -> Self {
        Self { suite, double_odd: Some(double_odd_workload) }
    }
}

fn double_odd_workload<C: double_odd::DoubleOddGroup>(
    suite: Suite<double_odd::Point<C>>,
    offer: Offer,
) -> Workload {
    if offer.model != Some("ladder") {
        return coordinates::workload::<C>(offer);
    }
    if offer.op == "mul" {
        return cycle(
            |random| (random.point::<double_odd::Point<C>>().w_squared(), random.element()),
            |(ww, scalar)| ladder::<C>(ww, scalar),
        );
    }
    cycle(
        |random| (random.key(&suite), random.key(&suite).public()),
        move |(key, peer)| {
            let ww = double_odd::Point::<C>::decode_w_squared_vartime(peer).expect("a valid peer");
            let shared = Zeroizing::new(to_bytes(&ladder::<C>(&ww, &key.secret)));
            secret_bytes(|out| suite.scheme.derive_key(&key.public(), peer, &*shared, out))
        },
    )
}

impl<P: Element> Workloads for Alternatives<P> {
    fn offers(&self) -> Vec<Offer> {
        let is_do255 = self.suite.scheme.is_do255();
        let offers = [
            P::GLV.map(|_| offer("mul", Some("no-glv"))),
            P::GLV.map(|_| offer("msm", Some("glv"))),
            P::GLV.map(|_| offer("msm", Some("no-glv"))),
            self.double_odd.map(|_| offer("mul", Some("ladder"))),
            self.double_odd.filter(|_| is_do255).map(|_| offer("ecdh", Some("ladder"))),
        ];
        let coordinates = self.double_odd.into_iter().flat_map(|_| coordinates::offers());
        offers.into_iter().flatten().chain(coordinates).collect()
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        Ok(match self.double_odd {
            _ if offer.op == "msm" => msm::<P>(size, Some(offer.model == Some("glv")))?,
            Some(workload) if offer.model != Some("no-glv") => workload(self.suite, offer),
            _ => multiplications::<P>(complete_addition::mul_without_glv),
        })
    }
}
