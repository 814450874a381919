//! Runs every operation on secrets with those secrets marked for Valgrind. Start it with
//! `.ci/constant-time`; docs/security.md says what it shows.

use std::hint::black_box;
use std::io;
use std::process::ExitCode;

use tove_field::{Mask, secrecy};
use tove_registry::kzg::SetupFile;
use tove_registry::{Backend, Engine, Kzg, Message, Secret, Signing, engines};

/// Plain vectors are very slow under Valgrind. The vector code is the same for all curves, and comes in
/// two widths, of which these have one each.
const EMULATED: [&str; 2] = ["bls12-381", "bw6-633"];

/// What an operation was seen to do with its secrets.
#[derive(Debug, PartialEq)]
struct Observed {
    /// Branches and addresses that depended on them.
    leaks: usize,
    /// Secret conditions that it made public.
    revealed: usize,
    /// Whether they reached something published, which shows that Valgrind did follow them.
    is_followed: bool,
}

const fn clean(revealed: usize) -> Observed {
    Observed { leaks: 0, revealed, is_followed: true }
}

/// Runs `operation` on a copy of `secret` that Valgrind follows.
fn observe(secret: &[u8], operation: impl FnOnce(&[u8]) -> Vec<u8>) -> Observed {
    let mut secret = secret.to_vec();
    let (leaks, revealed, published) =
        (secrecy::leaks(), secrecy::revealed(), secrecy::published());
    secrecy::conceal(&mut secret);
    secrecy::publish(&mut operation(&secret));
    Observed {
        leaks: secrecy::leaks() - leaks,
        revealed: secrecy::revealed() - revealed,
        is_followed: secrecy::published() > published,
    }
}

fn noise<const N: usize>(seed: usize) -> [u8; N] {
    std::array::from_fn(|index| ((index + seed) * (index + 167) % 251) as u8)
}

/// Counts the operations checked and those that failed.
#[derive(Default)]
struct Tally {
    backend: &'static str,
    checked: usize,
    failed: usize,
}

impl Tally {
    fn expect(&mut self, what: &str, expected: Observed, found: Observed) {
        self.checked += 1;
        if found != expected {
            self.failed += 1;
            println!("FAILED on {}: {what}", self.backend);
            println!("  expected {expected:?}\n  found    {found:?}");
        }
    }

    /// Each operation on a key reveals one thing: whether the key is valid.
    fn signing(&mut self, curve: &str, signing: &dyn Signing) {
        let key = signing.generate(&noise(1));
        let peer = signing.public_key(&signing.generate(&noise(2))).unwrap();
        let mut check = |name: &str, expected, secret: &[u8], run: &dyn Fn(&[u8]) -> Vec<u8>| {
            self.expect(&format!("{curve} {name}"), expected, observe(secret, run));
        };
        check("generate", clean(0), &noise::<96>(3), &|random| {
            signing.generate(random.try_into().unwrap()).to_vec()
        });
        check("public key", clean(1), &key, &|key| signing.public_key(key).unwrap());
        check("sign", clean(1), &key, &|key| {
            signing.sign(key, Message::Raw(b"message"), &[]).unwrap()
        });
        check("ecdh", clean(1), &key, &|key| signing.exchange(key, &peer).unwrap().to_vec());
        if let Some(aggregation) = signing.aggregation() {
            check("proof of possession", clean(1), &key, &|key| {
                aggregation.prove_possession(key).unwrap()
            });
        }
    }

    fn setups(&mut self, curve: &str, kzg: &dyn Kzg) {
        let mut file = Vec::new();
        let found = observe(&noise::<192>(6), |entropy| {
            kzg.generate(4, Secret::Fresh(entropy.try_into().unwrap()), &mut file, &|_| ())
                .unwrap();
            Vec::new()
        });
        self.expect(&format!("{curve} new setup"), clean(0), found);

        let setup = kzg.load_vartime(SetupFile::open(file.into()).unwrap()).unwrap();
        let found = observe(&noise::<192>(7), |entropy| {
            setup.contribute(entropy.try_into().unwrap(), &mut io::sink(), &|_| ()).unwrap();
            Vec::new()
        });
        self.expect(&format!("{curve} contribution"), clean(0), found);
    }

    fn engine(&mut self, engine: &Engine) {
        if let Some(kzg) = engine.kzg {
            self.setups(engine.name, kzg);
        }
        if let Some(signing) = engine.signing {
            self.signing(engine.name, signing);
        }
        for calculator in engine.calculators {
            let what =
                format!("{} {:?} {} mul", engine.name, calculator.group(), calculator.model());
            let generator = calculator.generator();
            let found =
                observe(&noise::<80>(4), |scalar| calculator.mul(scalar, &generator).unwrap());
            self.expect(&what, clean(0), found);
        }
    }

    /// Code that does leak, in each way that the check must notice.
    fn controls(&mut self) {
        let mut check = |name: &str, run: &dyn Fn(&[u8]) -> u8| {
            let found = observe(&noise::<32>(5), |secret| vec![run(secret)]);
            self.checked += 1;
            if found.leaks + found.revealed == 0 {
                self.failed += 1;
                println!("FAILED: the deliberate leak by {name} went unnoticed");
            }
        };
        check("a branch", &|secret| {
            secret.iter().take_while(|byte| black_box(**byte) > 9).count() as u8
        });
        check("an address", &|secret| black_box([0; 256])[usize::from(secret[0])]);
        check("a revealed mask", &|secret| Mask::from_low_bit(secret[0].into()).reveal().into());
        let calculator = engines().next().unwrap().calculators[0];
        check("a variable-time multiplication", &|secret| {
            calculator.msm_vartime(&[(secret, &calculator.generator())]).unwrap()[0]
        });
    }
}

/// With `controls` as the argument, runs the deliberate leaks in place of the engines.
fn main() -> ExitCode {
    let is_control = std::env::args().nth(1).is_some_and(|argument| argument == "controls");
    let mut failed = 0;
    for &backend in Backend::ALL {
        // Valgrind has no AVX-512, so that backend's algorithms run on vectors of plain Rust.
        let is_emulated = backend == Backend::Avx512;
        if !secrecy::start(if is_emulated { Backend::Adx } else { backend }) {
            if backend == Backend::Portable {
                println!("this program must run under Valgrind on x86-64");
                return ExitCode::FAILURE;
            }
            println!("{}: not run, because this processor lacks it", backend.name());
            continue;
        }
        let mut tally = Tally { backend: backend.name(), ..Tally::default() };
        if is_emulated {
            Backend::emulate_avx512();
            tally.backend = "avx512 on plain vectors";
        }
        if is_control {
            tally.controls();
        } else {
            let is_checked = |engine: &&Engine| !is_emulated || EMULATED.contains(&engine.name);
            engines().filter(is_checked).for_each(|engine| tally.engine(engine));
        }
        let what = if is_control { "deliberate leaks caught" } else { "operations constant-time" };
        println!("{}: {} of {} {what}", tally.backend, tally.checked - tally.failed, tally.checked);
        failed += tally.failed;
    }
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
