//! `tove params check`: the parameters proved again, and the engine against the slow reference.

use std::path::PathBuf;

use num_bigint::{BigUint, Sign};
use rayon::prelude::*;
use serde_json::json;
use tove_derive::{Audit, BigInt, DerivedCurve, Element, PairingCurve, Point, Spec};
use tove_registry::{Backend, Calculator, Engine, Group, SPECS};

use super::CurveFile;
use super::arguments::SPEC;
use crate::frame::{Context, Error, Result, Status, count, threads};

/// Prove the parameters again, and test the engine against a slow reference
///
/// Checks primality (by Baillie-PSW), orders, the embedding degree, towers, generators and
/// endomorphisms on plain big integers. Then compares each group and model of the engine, on the
/// backend in use, with textbook arithmetic on fixed and random scalars.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove params check
  tove params check bls12-381
  tove params check jq255e --backend portable
  tove params check --curve-file curve.json")]
pub(super) struct Args {
    /// The curves to check [default: all]
    #[arg(value_name = "CURVE", value_parser = SPEC, hide_possible_values = true)]
    curves: Vec<&'static Spec>,

    /// Prove what this JSON of `params derive` says, and test the curve's pairings
    #[arg(long, value_name = "FILE", conflicts_with = "curves")]
    curve_file: Option<PathBuf>,
}

pub(super) fn run(args: &Args, context: &Context) -> Result {
    if let Some(path) = &args.curve_file {
        let file = CurveFile::read(path, context)?;
        let mut audit = file.audit();
        if audit.failed.is_none() {
            test_pairings(&mut audit, &file.curve);
        }
        return report(&[Subject { name: &file.name, has_engine: None, audit }], context);
    }
    let specs = if args.curves.is_empty() { SPECS.iter().collect() } else { args.curves.clone() };
    let progress = context.progress("checking", "curves", specs.len() as u64);
    let check = |spec: &&'static Spec| {
        let has_engine = Some(super::engine(spec).is_some());
        Subject { name: spec.name, has_engine, audit: audit(spec) }
    };
    let subjects: Vec<_> =
        threads::over(&specs).map(check).inspect(|_| progress.advance(1)).collect();
    drop(progress);
    report(&subjects, context)
}

/// A curve that has been checked.
struct Subject<'a> {
    name: &'a str,
    /// `None` for the curve of a file.
    has_engine: Option<bool>,
    audit: Audit,
}

fn report(subjects: &[Subject], context: &Context) -> Result {
    for Subject { name, has_engine, audit: Audit { passed, failed } } in subjects {
        let mut text = String::new();
        if let [_] = subjects {
            text.extend(passed.iter().map(|claim| format!("ok  {claim}\n")));
        }
        let verdict = if failed.is_some() { "FAILED after" } else { "passed" };
        text += &format!("{name}: {verdict} {}", count(passed.len(), "check"));
        text += match has_engine {
            Some(true) => "",
            Some(false) => " (no engine in this build)",
            None => " (its security was not judged)",
        };
        let document = json!({
            "curve": name,
            "ok": failed.is_none(),
            "backend": (*has_engine == Some(true)).then(|| Backend::active().name()),
            "passed": passed,
            "failed": failed,
        });
        context.verdict(text, &document)?;
        if let Some(claim) = failed {
            context.report(&Error::failed(format!("{name}: it is false that {claim}")));
        }
    }
    match subjects.iter().any(|subject| subject.audit.failed.is_some()) {
        true => Err(Error::silent(Status::Failed)),
        false => Ok(()),
    }
}

fn random_below(bound: &BigInt) -> BigInt {
    BigInt::from(BigUint::from_bytes_le(&rand::random::<[u8; 192]>())) % bound
}

/// The slow reference's pairings, on the generators and on random multiples of them.
fn test_pairings(audit: &mut Audit, curve: &PairingCurve) -> Option<()> {
    let (a, b, one) = (random_below(&curve.r), random_below(&curve.r), BigInt::from(1));
    let mut test = |name, pairing: &dyn Fn(&Point, &Point) -> Option<Element>| {
        let pair = |j, k| pairing(&curve.g1.mul_generator(j), &curve.g2.mul_generator(k));
        let (base, unit) = (pair(&one, &one)?, curve.target.one());
        let has_order = base != unit && base.pow(&curve.r) == unit;
        audit.claim(format!("the {name} pairing is not degenerate, and has order r"), has_order)?;
        let is_bilinear = pair(&a, &b)? == base.pow(&(&a * &b % &curve.r));
        audit.claim(format!("the {name} pairing is bilinear"), is_bilinear)
    };
    test("ate", &|p, q| Some(curve.ate_pairing(p, q)))?;
    test("Tate", &|p, q| curve.tate_pairing(p, q))
}

fn audit(spec: &Spec) -> Audit {
    let mut audit = spec.audit();
    if let (None, Some(engine)) = (&audit.failed, super::engine(spec)) {
        compare(&mut audit, engine, &spec.derive());
    }
    audit
}

fn compare(audit: &mut Audit, engine: &Engine, curve: &DerivedCurve) -> Option<()> {
    let (a, b) = (random_below(curve.r()), random_below(curve.r()));
    let scalars = [1.into(), 2.into(), curve.r() - 1, a.clone()];
    let default = |group| super::calculators(engine, group).next();

    for (group, name) in [(Group::G1, "G1"), (Group::G2, "G2")] {
        let Some(standard) = default(group) else { continue };
        for model in super::calculators(engine, group) {
            let subject = format!("the engine's {name}, in the {} model,", model.model());
            let references = scalars.iter().map(|k| Some((k, reference(curve, model, k)?)));
            if let Some(references) = references.collect::<Option<Vec<_>>>() {
                let agrees =
                    references.iter().all(|(k, point)| has_multiple(model, k, point) == Some(true));
                audit.claim(format!("{subject} multiplies as the reference does"), agrees)?;
            }
            let agrees = is_consistent(model, standard, &a, &b) == Some(true);
            audit.claim(format!("{subject} has the right sums and multi-products"), agrees)?;
        }
    }

    let (pairing, g1, g2) = (engine.pairing?, default(Group::G1)?, default(Group::G2)?);
    let pair = |j: &BigInt, k: &BigInt| {
        pairing.pair_vartime(&[(&multiple(g1, j)?, &multiple(g2, k)?)]).ok()
    };
    let (one, product) = (1.into(), &a * &b);
    let (base, power) = (pair(&one, &one), pair(&a, &b));
    let is_pairing =
        matches!(base, Some((_, false))) && power.is_some() && power == pair(&product, &one);
    audit.claim("the engine's pairing is bilinear and not degenerate", is_pairing)?;
    let raised = default(Group::Gt)?.mul(&product.to_bytes_le().1, &base?.0).ok();
    audit.claim("the engine's powers in GT agree with its pairing", raised == Some(power?.0))
}

fn multiple(calculator: &dyn Calculator, k: &BigInt) -> Option<Vec<u8>> {
    calculator.mul(&k.to_bytes_le().1, &calculator.generator()).ok()
}

/// Whether `k` times the generator has these coordinates.
fn has_multiple(model: &dyn Calculator, k: &BigInt, expected: &NamedPoint) -> Option<bool> {
    let found = model.coordinates_vartime(&multiple(model, k)?).ok()?;
    let integer = |bytes: &Vec<u8>| BigInt::from_bytes_be(Sign::Plus, bytes);
    Some(expected.iter().all(|(name, value)| {
        let coordinate = found.iter().find(|coordinate| coordinate.name == *name);
        coordinate
            .is_some_and(|c| c.coefficients.iter().map(integer).eq(value.coefficients().to_vec()))
    }))
}

/// Whether `model` finds aG, aG + bG and b·aG + a·bG where `standard` has them.
fn is_consistent(
    model: &dyn Calculator,
    standard: &dyn Calculator,
    a: &BigInt,
    b: &BigInt,
) -> Option<bool> {
    let (p, q) = (multiple(model, a)?, multiple(model, b)?);
    let sum = model.add_vartime(&[&p, &q]).ok()?;
    let terms = [(&b.to_bytes_le().1[..], &p[..]), (&a.to_bytes_le().1[..], &q[..])];
    let product = model.msm_vartime(&terms).ok()?;
    let is_at = |point: &[u8], k: &BigInt| {
        Some(model.to_default_model_vartime(point).ok()? == multiple(standard, k)?)
    };
    Some(is_at(&p, a)? && is_at(&sum, &(a + b))? && is_at(&product, &(a * b * 2))?)
}

type NamedPoint = [(&'static str, Element); 2];

/// `k` times the generator in the coordinates of `model`, if the reference has those.
fn reference(curve: &DerivedCurve, model: &dyn Calculator, k: &BigInt) -> Option<NamedPoint> {
    let [x, y] = match (curve, model.model()) {
        (DerivedCurve::DoubleOdd(curve), "quartic") => {
            let [e, u] = curve.to_quartic(&curve.mul(&curve.generator, k));
            return Some([("e", e), ("u", u)]);
        }
        (DerivedCurve::DoubleOdd(curve), _) => curve.mul(&curve.generator, k),
        (DerivedCurve::Edwards(curve), model) => {
            let point = curve.mul(&curve.generator, k)?;
            match model {
                "montgomery" => curve.models.to_montgomery(&point)?,
                "weierstrass" => curve.models.to_weierstrass(&point)?,
                _ => point,
            }
        }
        (DerivedCurve::Pairing(curve), "weierstrass" | "weierstrass-paper") => {
            match model.group() {
                Group::G2 => curve.g2.mul_generator(k)?,
                _ => curve.g1.mul_generator(k)?,
            }
        }
        (DerivedCurve::Pairing(_), _) => return None,
    };
    Some([("x", x), ("y", y)])
}
