//! What Masson, Sanso and Zhang's "Bandersnatch" times besides a whole multiplication.

use core::marker::PhantomData;

use tove_algebra::complete_addition::Element;
use tove_algebra::edwards::{EdwardsGroup, Model, Point, ladder};

use super::{Inputs, cycle};
use crate::engine::{Offer, SizeError, Workload, Workloads};

/// Multiplication in the Montgomery model and, with an endomorphism, the three steps of GLV.
#[doc(hidden)]
pub struct EdwardsWorkloads<C>(PhantomData<C>);

impl<C> EdwardsWorkloads<C> {
    /// The only value of this type.
    pub const NEW: Self = Self(PhantomData);
}

impl<C: EdwardsGroup> Workloads for EdwardsWorkloads<C> {
    fn offers(&self) -> Vec<Offer> {
        let steps = ["endomorphism", "decompose", "two-term-sum"].map(|op| (op, None));
        let steps = steps.into_iter().filter(|_| Point::<C>::GLV.is_some());
        let all = [("mul", Some("montgomery"))].into_iter().chain(steps);
        all.map(|(op, model)| Offer { op, model, default_size: None }).collect()
    }

    fn prepare(&self, offer: Offer, _: usize) -> Result<Workload, SizeError> {
        let point = Inputs::point::<Point<C>>;
        let scalar = Inputs::element::<C::Scalar>;
        Ok(match (Point::<C>::GLV, offer.op) {
            (Some(_), "endomorphism") => cycle(point, Point::<C>::endomorphism),
            (Some(lattice), "decompose") => cycle(scalar, |k| lattice.split(k)),
            (Some(lattice), "two-term-sum") => cycle(
                |random| (point(random), lattice.split(&scalar(random))),
                |(p, halves)| p.combine_with_image([&halves[0].0, &halves[1].0], lattice.bits),
            ),
            _ => cycle(
                |random| {
                    let uv = point(random).to_model_vartime(Model::Montgomery);
                    (uv.expect("a random element is not the neutral")[0], scalar(random))
                },
                |(u, k)| ladder::<C>(u, k),
            ),
        })
    }
}
