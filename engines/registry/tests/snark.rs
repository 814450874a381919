//! The provers on every curve, and the multiplication circuit against the curves' own engines.

use tove_registry::{Engine, SPECS, SizeError, Workload, engines};

/// The pairing curves, each with the 2-adicity of its scalars.
fn curves() -> impl Iterator<Item = (&'static Engine, u64)> {
    engines().filter_map(|engine| {
        let curve = SPECS.iter().find(|spec| spec.name == engine.name).unwrap().pairing()?;
        Some((engine, tove_derive::integer::two_adicity(&curve.r)))
    })
}

fn prepare(engine: &Engine, op: &str, size: usize) -> Option<Result<Workload, SizeError>> {
    engine.workloads.iter().find_map(|workloads| {
        let offer = workloads.offers().into_iter().find(|offer| offer.op == op)?;
        Some(workloads.prepare(offer, size))
    })
}

/// Preparing a verifier panics if it accepts a wrong input or a change to any one element of a proof.
/// Running it panics if it refuses a true proof.
#[test]
fn true_proofs_pass_and_changed_ones_fail_on_every_curve_with_enough_roots_of_unity() {
    for (engine, two_adicity) in curves() {
        for op in ["groth16-verify", "plonk-verify"] {
            let ran = prepare(engine, op, 8).map(|workload| workload.unwrap().run(2));
            assert_eq!(ran.is_some(), two_adicity >= 13, "{op} on {}", engine.name);
        }
    }
}

#[test]
fn sizes_past_the_two_adicity_are_refused_with_the_limit() {
    for (engine, two_adicity) in curves().filter(|(_, two_adicity)| *two_adicity >= 13) {
        for (system, spare) in [("groth16", 2), ("plonk", 3)] {
            let limit = 1 << (two_adicity - spare).min(22);
            for op in ["setup", "prove", "verify"].map(|step| format!("{system}-{step}")) {
                let refusal = prepare(engine, &op, limit + 1).unwrap().err();
                assert_eq!(refusal, Some(SizeError::Above(limit)), "{op} on {}", engine.name);
            }
        }
    }
}

#[cfg(all(curve = "bls12-381", curve = "bandersnatch", curve = "jubjub"))]
mod multiplication {
    use num_bigint::BigInt;
    use tove_curves::bls12_381::Fr;
    use tove_field::{Field, PrimeField};
    use tove_registry::{Calculator, SPECS};
    use tove_snark::circuits::{Edwards, SCALAR_BITS};
    use tove_snark::{R1cs, Unsatisfied};

    const CURVES: [&str; 2] = ["bandersnatch", "jubjub"];
    /// The constant, P and Q come before the bits.
    const FIRST_BIT: usize = 5;

    type Circuit = fn(&Edwards<Fr>, [Fr; 2], &[u8; 32]) -> (R1cs<Fr>, Vec<Fr>);

    /// Each curve with each circuit, the length of its scalar and the number of its constraints.
    fn cases() -> impl Iterator<Item = (&'static str, (Circuit, usize, usize))> {
        let circuits: [(Circuit, _, _); 2] = [
            (Edwards::multiplication_vartime, SCALAR_BITS, 2794),
            (Edwards::double_and_add_vartime, 256, 3325 + 256 + 2),
        ];
        CURVES.into_iter().flat_map(move |name| circuits.map(|circuit| (name, circuit)))
    }

    fn curve(name: &str) -> (Edwards<Fr>, BigInt, &'static dyn Calculator) {
        let curve = SPECS.iter().find(|spec| spec.name == name).unwrap().edwards().unwrap();
        let [a, d] = [curve.a, curve.d].map(|x| Fr::reduce_be_bytes(&x.value().to_bytes_be().1));
        let engine = tove_registry::engine(name).unwrap();
        (Edwards { a, d }, curve.r, engine.calculators[0])
    }

    fn coordinates(engine: &dyn Calculator, point: &[u8]) -> [Fr; 2] {
        let coordinates = engine.coordinates_vartime(point).unwrap();
        [0, 1].map(|index| Fr::reduce_be_bytes(&coordinates[index].coefficients[0]))
    }

    fn bytes(scalar: &BigInt) -> [u8; 32] {
        let mut bytes = scalar.to_bytes_le().1;
        bytes.resize(32, 0);
        bytes.try_into().unwrap()
    }

    #[test]
    fn the_circuit_agrees_with_the_engine() {
        for (name, (build, bits, constraints)) in cases() {
            let (edwards, r, engine) = curve(name);
            let top = BigInt::from(1) << bits;
            let mut scalars = vec![&r - 1, r.clone(), &r + 1, &top - 1, &top / 2, &top / 3];
            scalars.extend((0..4).map(BigInt::from));
            scalars.extend((0..4).map(|seed| BigInt::from(7).pow(200 + seed) % &top));
            for (index, scalar) in scalars.iter().map(bytes).enumerate() {
                // The first point is the neutral.
                let point = engine.mul(&[index as u8], &engine.generator()).unwrap();
                let (circuit, witness) = build(&edwards, coordinates(engine, &point), &scalar);
                assert_eq!(circuit.check_vartime(&witness), Ok(()));
                let product = engine.mul(&scalar, &point).unwrap();
                assert_eq!(witness[3..5], coordinates(engine, &product), "{name}, case {index}");
                assert_eq!(circuit.constraints(), constraints);
            }
        }
    }

    #[test]
    fn the_circuit_allows_no_other_result_bit_or_intermediate_value() {
        for (name, (build, bits, _)) in cases() {
            let (edwards, r, engine) = curve(name);
            let point = coordinates(engine, &engine.generator());
            let (circuit, witness) = build(&edwards, point, &bytes(&(r / 5)));
            let check_with = |variable: usize, value: Fr| {
                let mut changed = witness.clone();
                changed[variable] = value;
                circuit.check_vartime(&changed)
            };
            assert!(check_with(3, -witness[3]).is_err() && check_with(4, -witness[4]).is_err());
            for bit in 0..bits {
                assert_eq!(
                    check_with(FIRST_BIT + bit, Fr::from_u64(2)),
                    Err(Unsatisfied::Row(bit))
                );
            }
            // A step that is prime to the number of variables in a round meets each of their kinds.
            for variable in (FIRST_BIT..witness.len()).step_by(31) {
                assert!(check_with(variable, Fr::ONE - witness[variable]).is_err(), "{variable}");
            }
        }
    }
}
