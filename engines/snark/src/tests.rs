//! Both proof systems on BLS12-381. The registry's tests prove and forge on every other curve.

use crate::circuits::Exponentiation;
use crate::plonk::{Circuit, Gate};
use crate::r1cs::Builder;
use crate::{TooLarge, Unsatisfied, groth16, plonk};
use tove_algebra::weierstrass::{Affine, Curve, Jacobian};
use tove_curves::bls12_381::{Fr, Pairing};
use tove_field::{Field, PrimeField};

/// Other points of the group.
fn changes<C: Curve>(point: Affine<C>) -> [Affine<C>; 3] {
    let next = Jacobian::from(point).add_affine_vartime(&C::GENERATOR).to_affine_vartime();
    [next, -point, Affine::IDENTITY]
}

#[test]
fn groth16_proves_chains_on_both_sides_of_a_power_of_two() {
    for squarings in [1, 2, 3, 14, 15, 200] {
        let chain = Exponentiation { squarings };
        let circuit = chain.r1cs();
        assert_eq!(circuit.constraints(), squarings);
        let (proving, verifying) = groth16::setup_vartime::<Pairing>(&circuit).unwrap();
        for a in [Fr::ZERO, Fr::ONE, -Fr::ONE, Fr::from_u64(3)] {
            let witness = chain.witness(a);
            let proof = proving.prove_vartime(&circuit, &witness).unwrap();
            assert!(verifying.verify_vartime(&witness[1..2], &proof), "{squarings}");
            assert!(!verifying.verify_vartime(&[witness[1] + Fr::ONE], &proof));
        }
    }
}

#[test]
fn groth16_refuses_every_changed_element_and_hides_the_witness() {
    let chain = Exponentiation { squarings: 5 };
    let (circuit, witness) = (chain.r1cs(), chain.witness(Fr::from_u64(3)));
    assert_eq!(witness[1], Fr::from_u64(3u64.pow(32)));
    let (proving, verifying) = groth16::setup_vartime::<Pairing>(&circuit).unwrap();
    let [proof, again] = [(); 2].map(|()| proving.prove_vartime(&circuit, &witness).unwrap());
    assert!(proof.a != again.a && proof.b != again.b && proof.c != again.c);

    let verify = |a, b, c| verifying.verify_vartime(&witness[1..2], &groth16::Proof { a, b, c });
    let groth16::Proof { a, b, c } = proof;
    assert!(verify(a, b, c) && verify(again.a, again.b, again.c));
    assert!(!changes(a).into_iter().any(|a| verify(a, b, c)));
    assert!(!changes(b).into_iter().any(|b| verify(a, b, c)));
    assert!(!changes(c).into_iter().any(|c| verify(a, b, c)));
    assert!(!verifying.verify_vartime(&[], &proof));
    assert!(!verifying.verify_vartime(&[witness[1], Fr::ZERO], &proof));
}

#[test]
fn groth16_binds_an_input_that_no_constraint_uses() {
    let mut builder = Builder::new(1);
    builder.public(0, Fr::from_u64(5));
    builder.bit(true);
    let (circuit, witness) = builder.finish();
    let (proving, verifying) = groth16::setup_vartime::<Pairing>(&circuit).unwrap();
    let proof = proving.prove_vartime(&circuit, &witness).unwrap();
    assert!(verifying.verify_vartime(&[Fr::from_u64(5)], &proof));
    assert!(!verifying.verify_vartime(&[Fr::from_u64(6)], &proof));
}

#[test]
fn plonk_proves_chains_on_both_sides_of_a_power_of_two() {
    for squarings in [1, 7, 8, 200] {
        let chain = Exponentiation { squarings };
        let circuit = chain.gates();
        let (proving, verifying) = plonk::setup_vartime::<Pairing>(&circuit).unwrap();
        for a in [Fr::ZERO, -Fr::ONE, Fr::from_u64(3)] {
            let witness = &chain.witness(a)[1..];
            let proof = proving.prove_vartime(&circuit, witness).unwrap();
            assert!(verifying.verify_vartime(&witness[..1], &proof), "{squarings}");
            assert!(!verifying.verify_vartime(&[witness[0] + Fr::ONE], &proof));
        }
    }
}

/// x₀·x₃ = x₄ and 2x₄ + 3x₁ + 5 = x₂, where x₀, x₁ and x₂ are public.
fn with_every_selector() -> (Circuit<Fr>, [Fr; 5]) {
    let gate =
        |wires, selectors: [i64; 5]| Gate { wires, selectors: selectors.map(|q| Fr::ONE.times(q)) };
    let gates = vec![gate([0, 3, 4], [0, 0, -1, 1, 0]), gate([4, 1, 2], [2, 3, -1, 0, 5])];
    (Circuit { gates, public: 3, variables: 5 }, [6, 10, 119, 7, 42].map(Fr::from_u64))
}

#[test]
fn plonk_refuses_every_changed_element_and_hides_the_witness() {
    let (circuit, witness) = with_every_selector();
    let (proving, verifying) = plonk::setup_vartime::<Pairing>(&circuit).unwrap();
    let [proof, again] = [(); 2].map(|()| proving.prove_vartime(&circuit, &witness).unwrap());
    assert!(
        proof.commitments.iter().zip(&again.commitments).all(|(first, second)| first != second)
    );

    let verify_with = |change: &dyn Fn(&mut plonk::Proof<Pairing>, &mut Vec<Fr>)| {
        let (mut proof, mut public) = (proof, witness[..3].to_vec());
        change(&mut proof, &mut public);
        verifying.verify_vartime(&public, &proof)
    };
    assert!(verify_with(&|_, _| ()));
    for (index, &commitment) in proof.commitments.iter().enumerate() {
        for other in changes(commitment) {
            assert!(!verify_with(&|proof, _| proof.commitments[index] = other));
        }
    }
    for (index, &opening) in proof.openings.iter().enumerate() {
        for other in changes(opening) {
            assert!(!verify_with(&|proof, _| proof.openings[index] = other));
        }
    }
    assert!(!(0..6).any(|index| verify_with(&|proof, _| proof.values[index] += Fr::ONE)));
    assert!(!(0..3).any(|index| verify_with(&|_, public| public[index] += Fr::ONE)));
    assert!(!verify_with(&|_, public| public.push(Fr::ZERO)));
}

/// The prover checks the circuit that it is handed, so a looser one gets a false witness past it.
#[test]
fn plonk_refuses_proofs_that_break_a_gate_or_a_copy() {
    let (circuit, witness) = with_every_selector();
    let (proving, verifying) = plonk::setup_vartime::<Pairing>(&circuit).unwrap();
    let verdict = |looser: &Circuit<Fr>, witness: &[Fr]| {
        verifying.verify_vartime(&witness[..3], &proving.prove_vartime(looser, witness).unwrap())
    };
    assert!(verdict(&circuit, &witness));

    let mut without_gate = with_every_selector().0;
    without_gate.gates[0].selectors = [Fr::ZERO; 5];
    assert!(!verdict(&without_gate, &[6, 10, 119, 8, 42].map(Fr::from_u64)));

    let mut without_copy = Circuit { variables: 6, ..with_every_selector().0 };
    without_copy.gates[0].wires[2] = 5;
    assert!(verdict(&without_copy, &[6, 10, 119, 7, 42, 42].map(Fr::from_u64)));
    assert!(!verdict(&without_copy, &[6, 10, 119, 8, 42, 48].map(Fr::from_u64)));
}

#[test]
fn provers_refuse_a_false_witness() {
    let chain = Exponentiation { squarings: 5 };
    let (constraints, gates) = (chain.r1cs(), chain.gates());
    let groth16 = groth16::setup_vartime::<Pairing>(&constraints).unwrap().0;
    let plonk = plonk::setup_vartime::<Pairing>(&gates).unwrap().0;
    let mut witness = chain.witness(Fr::from_u64(3));
    witness[4] += Fr::ONE;
    assert_eq!(groth16.prove_vartime(&constraints, &witness), Err(Unsatisfied::Row(1)));
    assert_eq!(plonk.prove_vartime(&gates, &witness[1..]), Err(Unsatisfied::Row(1)));
    assert_eq!(groth16.prove_vartime(&constraints, &witness[1..]), Err(Unsatisfied::Shape));
    assert_eq!(groth16.prove_vartime(&constraints, &[Fr::ZERO; 7]), Err(Unsatisfied::Shape));
    assert_eq!(plonk.prove_vartime(&gates, &witness), Err(Unsatisfied::Shape));
}

/// Public inputs take rows too, and are the cheapest way to have many.
#[test]
fn setups_refuse_one_row_past_the_limit() {
    let limit = 1 << 22;
    let constraints = Builder::new(limit).finish().0;
    assert_eq!(groth16::setup_vartime::<Pairing>(&constraints).err(), Some(TooLarge { limit }));
    let gates = Circuit { public: limit - 1, variables: limit, ..with_every_selector().0 };
    assert_eq!(plonk::setup_vartime::<Pairing>(&gates).err(), Some(TooLarge { limit }));
}
