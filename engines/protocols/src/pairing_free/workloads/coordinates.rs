//! The formulas of a double-odd curve in each of its systems of coordinates, packaged for timing.

use tove_algebra::complete_addition::Element;
use tove_algebra::double_odd::coordinates::{self, Coordinates, Xu, Xw};
use tove_algebra::double_odd::{DoubleOddGroup, Point};

use super::{Inputs, cycle};
use crate::engine::{Offer, Workload};

/// The doublings between two windows of a multiplication.
const RUN: usize = 5;

/// The commands use the coordinates `eu`. A multiplication in those is already offered, as `no-glv`.
pub(super) fn offers() -> impl Iterator<Item = Offer> {
    let offer = |op| ["eu", "xw", "xu"].map(|m| Offer { op, model: Some(m), default_size: None });
    let [_, mul @ ..] = offer("mul");
    ["add", "double", "double-5"].into_iter().flat_map(offer).chain(mul)
}

pub(super) fn workload<C: DoubleOddGroup>(offer: Offer) -> Workload {
    match (offer.model, offer.op) {
        (Some("xw"), op) => in_coordinates::<Xw<C>>(op),
        (Some("xu"), op) => in_coordinates::<Xu<C>>(op),
        (_, "add") => {
            cycle(|random| [random.point::<Point<C>>(), random.point()], |[p, q]| p.plus(q))
        }
        (_, "double") => cycle(Inputs::point, Point::<C>::double),
        // Here a run starts from the result of an addition.
        _ => cycle(
            |random| random.point::<Point<C>>().add_row(&Point::<C>::GENERATOR.row()),
            |sum| Point::<C>::double_times(sum, RUN),
        ),
    }
}

/// The points are converted beforehand, and the results are not converted back.
fn in_coordinates<M: Coordinates>(op: &str) -> Workload {
    let point = |random: &mut Inputs| M::from_point(&random.point());
    match op {
        "add" => cycle(|random| [point(random), point(random)], |[p, q]| M::add(p, q)),
        "double" => cycle(point, |p| M::double_times(p, 1)),
        "double-5" => cycle(point, |p| M::double_times(p, RUN)),
        _ => {
            cycle(|random| (point(random), random.element()), |(p, k)| coordinates::mul::<M>(p, k))
        }
    }
}
