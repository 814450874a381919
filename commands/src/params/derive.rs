//! `tove params derive`: a whole curve from its family and seed.

use tove_derive::{DerivedCurve, Family, NoCurve, PairingCurve, TraceCase};

use super::arguments::{self, InnerFamily, OuterFamily};
use super::snippet::{self, Language};
use super::{document, layout, spec};
use crate::frame::{Context, Error, Result};

/// Build a pairing curve from its family and seed
///
/// Finds p, r, the equation, a tower, the twist and generators, and the properties that matter in a
/// proof system. With --json it prints the file that --curve-file takes. Exits with 1 if the seed gives no curve.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove params derive bls24 --seed 0xd9018000
  tove params derive bn --seed '2^110+2^36+1' --format gp
  tove params derive bw6 --inner bls12 --seed 0x8508c00000000001 --ht 13 --hy 9
  tove params derive bn --seed '2^110+2^36+1' --json > curve.json
  tove params derive bn --seed '2^110+2^36+1' --format spec --name bn446")]
pub(super) struct Args {
    /// The family of the curve
    #[arg(ignore_case = true)]
    family: FamilyName,

    /// The seed, or the inner curve's: decimal, 0x hex, or a sum such as -2^62-2^55-1
    #[arg(long, value_name = "X", allow_hyphen_values = true, value_parser = arguments::seed)]
    seed: i128,

    /// The family of the inner curve
    #[arg(long, value_name = "FAMILY", ignore_case = true, help_heading = OUTER)]
    inner: Option<InnerFamily>,

    /// The multiple of r that lifts the trace
    #[arg(long, value_name = "H", allow_hyphen_values = true, help_heading = OUTER)]
    #[arg(value_parser = arguments::cofactor)]
    ht: Option<i64>,

    /// The multiple of r that lifts y, in 4p = t^2 + Dy^2
    #[arg(long, value_name = "H", allow_hyphen_values = true, help_heading = OUTER)]
    #[arg(value_parser = arguments::cofactor)]
    hy: Option<i64>,

    /// On bw6, the trace modulo the seed [default: whichever gives a prime, 3 first]
    #[arg(long, value_name = "CASE", value_parser = ["0", "3"], help_heading = OUTER)]
    trace_case: Option<String>,

    /// Print code that defines the curve in this system
    #[arg(long, value_name = "SYSTEM")]
    format: Option<Format>,

    /// The curve's name under --format spec [default: FAMILY-BITS-new]
    #[arg(long, value_parser = spec::name)]
    name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// SageMath
    Sage,
    /// PARI/GP
    Gp,
    /// The file of tove's source that gives the curve an engine
    Spec,
}

const OUTER: &str = "Outer curves (bw6, cp8, cp12)";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum FamilyName {
    Bn,
    Bls12,
    Bls24,
    Kss18,
    Bw6,
    Cp8,
    Cp12,
}

pub(super) fn run(args: &Args, context: &Context) -> Result {
    if args.name.is_some() && args.format != Some(Format::Spec) {
        return Err(Error::invalid("--name applies only to --format spec"));
    }
    let candidates = args.candidates()?;
    let mut curves = candidates.iter().map(|&family| construct(family)).collect::<Vec<_>>();
    curves.sort_by_key(std::result::Result::is_err);
    if let [Ok(_), Ok(_)] = curves[..] {
        context.note("both trace cases give a curve; --trace-case 0 shows the other");
    }
    let curve = curves.swap_remove(0).map_err(|cause| refusal(&candidates, &cause))?;
    let language = match args.format {
        None => return layout::print_document(&document::derived(&curve), context),
        Some(Format::Spec) => return spec::print(&curve, args.name.as_deref(), context),
        Some(Format::Sage) => Language::Sage,
        Some(Format::Gp) => Language::Gp,
    };
    let named = super::named(curve.spec.family);
    let name = named.map_or_else(|| default_name(&curve), |spec| spec.name.into());
    snippet::print(language, &name, &DerivedCurve::Pairing(curve.into()), context)
}

/// Towers and generators are free choices, and other software expects the published ones. So only a
/// curve that is not built in gets them by the rule.
pub(super) fn construct(family: Family) -> std::result::Result<PairingCurve, NoCurve> {
    super::named(family).and_then(|spec| spec.pairing()).map_or_else(|| family.construct(), Ok)
}

fn default_name(curve: &PairingCurve) -> String {
    format!("A {} curve of {} bits", curve.spec.family.name().to_uppercase(), curve.p.bits())
}

fn refusal(candidates: &[Family], cause: &NoCurve) -> Error {
    if let ([_, _], NoCurve::NotPrime("p", _)) = (candidates, cause) {
        return Error::failed("there is no such bw6 curve: p is not prime in either trace case")
            .hint("`tove params search outer` finds ht and hy")
            .reason("not-prime");
    }
    arguments::no_curve(candidates[0], cause)
}

impl Args {
    /// The curve that the arguments name, or one for each trace case if that is left open.
    fn candidates(&self) -> Result<Vec<Family>> {
        let seed = self.seed;
        if self.trace_case.is_some() && self.family != FamilyName::Bw6 {
            return Err(Error::invalid("--trace-case applies only to bw6"));
        }
        let family = match self.family {
            FamilyName::Bn => Family::Bn { seed },
            FamilyName::Bls12 => Family::Bls12 { seed },
            FamilyName::Bls24 => Family::Bls24 { seed },
            FamilyName::Kss18 => Family::Kss18 { seed },
            FamilyName::Bw6 => return self.outer(OuterFamily::Bw6),
            FamilyName::Cp8 => return self.outer(OuterFamily::Cp8),
            FamilyName::Cp12 => return self.outer(OuterFamily::Cp12),
        };
        if self.inner.is_some() || self.ht.is_some() || self.hy.is_some() {
            return Err(Error::invalid("--inner, --ht and --hy apply only to bw6, cp8 and cp12"));
        }
        Ok(vec![family])
    }

    fn outer(&self, family: OuterFamily) -> Result<Vec<Family>> {
        let (Some(inner), Some(ht), Some(hy)) = (self.inner, self.ht, self.hy) else {
            return Err(Error::invalid("an outer curve needs --inner, --ht and --hy")
                .hint("`tove params search outer` finds ht and hy"));
        };
        let cases = match (family, self.trace_case.as_deref()) {
            (OuterFamily::Bw6, None) => &[TraceCase::Three, TraceCase::Zero][..],
            (_, Some("3")) => &[TraceCase::Three],
            _ => &[TraceCase::Zero],
        };
        let inner = inner.constructor()(self.seed);
        Ok(cases.iter().map(|&case| family.member(inner, case, ht, hy)).collect())
    }
}
