//! Curves of small discriminant over a given field.

use rayon::prelude::*;
use serde_json::{Value, json};
use tove_derive::integer::{hex, is_prime};
use tove_derive::search::{EmbeddedCurve, embedded, fundamental_discriminants};
use tove_derive::{BigInt, Factors, Spec};
use tove_registry::SPECS;

use crate::frame::{Context, Error, Result, count, curve, numbers, threads};
use crate::params::{arguments::SPEC, layout};

/// Find curves with a cheap endomorphism over a given field
///
/// Lists the order of every ordinary curve whose discriminant -D is fundamental and small, as
/// Bandersnatch was found. In the factors, pN is a prime of N bits, and cN a composite of N bits that
/// could not be factored. A curve with such a factor has no security figure.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove params search embedded -c bls12-381
  tove params search embedded -c bn254 --max-discriminant 1000 --effort 2^14")]
pub(in crate::params) struct Args {
    /// Search over the scalars of this curve [default: bls12-381]
    #[arg(short, long, value_parser = SPEC, hide_possible_values = true)]
    curve: Option<&'static Spec>,

    /// Search over the integers modulo this prime, of 32 to 1024 bits
    #[arg(long, value_name = "P", conflicts_with = "curve", value_parser = prime)]
    field: Option<BigInt>,

    /// The largest D
    #[arg(long, value_name = "D", default_value_t = 292)]
    #[arg(value_parser = numbers::within(3..=10_000_000u32))]
    max_discriminant: u32,

    /// Steps of Pollard's rho for each number; N steps find most factors below N^2
    #[arg(long, value_name = "N", default_value = "2^18", value_parser = numbers::size)]
    effort: u64,
}

fn prime(text: &str) -> Result<BigInt> {
    let p = BigInt::from(numbers::integer(text)?);
    if !(32..=1024).contains(&p.bits()) {
        return Err(Error::invalid(format!("it has {}, not 32 to 1024", count(p.bits(), "bit"))));
    }
    if is_prime(&p) { Ok(p) } else { Err(Error::invalid("it is not prime")) }
}

pub(super) fn run(args: &Args, context: &Context) -> Result {
    let host = args.curve.map_or_else(|| curve::find_spec("bls12-381"), Ok)?;
    let p = args.field.clone().unwrap_or_else(|| host.derive().r().clone());
    let discriminants: Vec<_> = fundamental_discriminants(args.max_discriminant).collect();
    let progress = context.progress("searching", "discriminants", discriminants.len() as u64);
    let classes = threads::over(&discriminants).map(|&d| embedded(&p, d, args.effort));
    let classes: Vec<_> = classes.inspect(|_| progress.advance(1)).collect();
    drop(progress);

    let known: Vec<_> =
        SPECS.iter().filter_map(|spec| Some((spec.name, spec.edwards()?))).collect();
    let (mut documents, mut rows) = (Vec::new(), Vec::new());
    for (curve, class) in
        classes.iter().flat_map(|class| class.iter().map(move |curve| (curve, class)))
    {
        let twist = class.iter().find(|other| other.trace == -&curve.trace);
        let name = known.iter().find(|(_, known)| *known.fp.p() == p && known.trace == curve.trace);
        let document = describe(curve, twist, name.map(|&(name, _)| name));
        let cells =
            ["D", "rho_bits", "twist_rho_bits", "name"].map(|key| layout::cell(&document[key]));
        rows.push(cells.into_iter().chain([product(&curve.factors)]).collect());
        documents.push(document);
    }

    if context.json {
        return context.print_json(&json!({
            "p": hex(&p),
            "max_discriminant": args.max_discriminant,
            "effort": args.effort,
            "curves": documents,
        }));
    }
    if !rows.is_empty() {
        context.print(layout::table(&["D", "security", "of twist", "curve", "order"], &rows))?;
    }
    let unfactored = classes.iter().flatten().filter(|curve| curve.factors.unfactored.is_some());
    let mut note =
        format!("found {} with D up to {}", count(rows.len(), "curve"), args.max_discriminant);
    if let left @ 1.. = unfactored.count() {
        note += &format!("; raise --effort to factor the composite part (cN) of {left}");
    }
    context.note(note);
    Ok(())
}

fn describe(curve: &EmbeddedCurve, twist: Option<&EmbeddedCurve>, name: Option<&str>) -> Value {
    let security = |curve: &EmbeddedCurve| curve.factors.largest_prime().map(|r| r.bits() / 2);
    let factor = |(prime, exponent)| json!({ "prime": hex(prime), "exponent": exponent });
    let r = curve.factors.largest_prime();
    json!({
        "name": name,
        "D": curve.discriminant,
        "trace": hex(&curve.trace),
        "order": hex(&curve.order),
        "factors": curve.factors.primes.iter().map(factor).collect::<Value>(),
        "unfactored": curve.factors.unfactored.as_ref().map(hex),
        "r": r.map(hex),
        "cofactor": r.map(|r| hex(&(&curve.order / r))),
        "rho_bits": security(curve),
        "twist_rho_bits": twist.and_then(security),
    })
}

/// `2^2 * 97 * p131 * c100`.
fn product(factors: &Factors) -> String {
    let primes = factors.primes.iter().map(|(prime, &exponent)| {
        let base = if prime.bits() > 64 { format!("p{}", prime.bits()) } else { prime.to_string() };
        if exponent == 1 { base } else { format!("{base}^{exponent}") }
    });
    let rest = factors.unfactored.iter().map(|n| format!("c{}", n.bits()));
    primes.chain(rest).collect::<Vec<_>>().join(" * ")
}
