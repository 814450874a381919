//! The operations that `bench` times. The setup is loaded, and scalars and points are decoded.

use std::any::Any;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use tove_algebra::pairing::PairingCurve;
use tove_field::PrimeField;

use super::basis::MOST_TABLE_POINTS;
use super::scalars::{random_scalar, scalar_bytes};
use super::setup::{self, Setup};
use super::single::{Polynomials, combine_vartime};
use super::{FULL_WIDTH, KzgOn, MOST_G1_POWERS, SetupFile, lock};
use crate::engine::*;

const OFFERS: [(&str, Option<&str>, Option<usize>); 6] = [
    ("kzg-commit", Some("table"), Some(FULL_WIDTH)),
    ("kzg-commit", Some("no-table"), Some(FULL_WIDTH)),
    ("kzg-open", Some("table"), Some(FULL_WIDTH)),
    ("kzg-open", Some("no-table"), Some(FULL_WIDTH)),
    ("kzg-verify", None, None),
    ("kzg-batch-verify", None, Some(64)),
];
const MOST_OPENINGS: usize = 1 << 14;

/// A setup, and what its table cost once one is made.
struct Bench<P: PairingCurve> {
    setup: Setup<P>,
    table: Mutex<Option<Precomputation>>,
}

/// The last `Bench` made, since the next operation is likely to want the same.
static LAST: Mutex<Option<Arc<dyn Any + Send + Sync>>> = Mutex::new(None);

impl<P: PairingCurve> Bench<P> {
    fn new(size: usize) -> Arc<Self> {
        let last = lock(&LAST).take().and_then(|last| last.downcast::<Self>().ok());
        let bench = last.filter(|last| last.setup.info.g1_powers == size).unwrap_or_else(|| {
            let (mut bytes, tau) = (Vec::new(), scalar_bytes(&random_scalar::<P::Scalar>()));
            let setup = setup::generate::<P>(size, Secret::Known(&tau), &mut bytes, &drop)
                .and_then(|_| Setup::load_vartime(SetupFile::open(bytes.into())?));
            Arc::new(Self { setup: setup.expect("the size was checked"), table: None.into() })
        });
        *lock(&LAST) = Some(bench.clone());
        bench
    }
}

impl<P: PairingCurve> Workloads for KzgOn<P> {
    fn offers(&self) -> Vec<Offer> {
        OFFERS.map(|(op, model, default_size)| Offer { op, model, default_size }).into()
    }

    fn prepare(&self, offer: Offer, size: usize) -> Result<Workload, SizeError> {
        let within = |least, most| SizeError::check(size, least, most);
        Ok(match offer.op {
            "kzg-verify" => verifying::<P>(1),
            "kzg-batch-verify" => verifying::<P>(within(1, MOST_OPENINGS)?),
            op => proving::<P>(op, offer.model == Some("table"), within(2, MOST_G1_POWERS)?),
        })
    }
}

fn random_polynomial<F: PrimeField>(size: usize) -> Vec<u8> {
    (0..size).flat_map(|_| scalar_bytes(&random_scalar::<F>())).collect()
}

/// Commits to `size` coefficients, or opens them without committing again. Like the commands, it makes
/// no table for more than `MOST_TABLE_POINTS`.
fn proving<P: PairingCurve>(op: &str, with_table: bool, size: usize) -> Workload {
    let bench = Bench::<P>::new(size);
    let mut basis = bench.setup.powers_vartime(size).expect("the setup was just made");
    let mut precomputation = None;
    if with_table && size <= MOST_TABLE_POINTS {
        let start = Instant::now();
        let bytes = basis.make_table_vartime();
        let made = Precomputation { time: start.elapsed(), bytes };
        precomputation = Some(*lock(&bench.table).get_or_insert(made));
    } else {
        basis = Arc::new(basis.without_table());
    }
    let input = |_| {
        let coefficients = (0..size).map(|_| random_scalar()).collect();
        (Polynomials::<P>::of_coefficients(coefficients, basis.clone()), random_scalar())
    };
    let inputs = (0..2).map(input);
    let workload = if op == "kzg-commit" {
        Workload::cycle(inputs.collect(), |(polynomial, _)| polynomial.commit_vartime())
    } else {
        let inputs = inputs.map(|(polynomial, z)| (polynomial.commit_vartime(), polynomial, z));
        Workload::cycle(inputs.collect(), |(commitment, polynomial, z)| {
            polynomial.open_vartime(commitment, z)
        })
    };
    workload.with_precomputation(precomputation)
}

/// Verifies batches of `count` openings of different polynomials at different points.
fn verifying<P: PairingCurve>(count: usize) -> Workload {
    let bench = Bench::<P>::new(4);
    let opening = |_| {
        let [polynomial, z] = [4, 1].map(random_polynomial::<P::Scalar>);
        let opened = bench.setup.open_vartime(Form::Coefficients, &[&polynomial], &[&z]);
        opened
            .and_then(|openings| combine_vartime::<P>(&openings[0], &mut Default::default()))
            .expect("the inputs are well-formed")
    };
    let batches = (0..(8 / count).max(2)).map(|_| (0..count).map(opening).collect());
    Workload::cycle(batches.collect(), move |batch: &Vec<_>| {
        assert!(bench.setup.verifier.verify_combined_vartime(batch));
    })
}
