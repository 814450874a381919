//! Verification keys, proofs and public inputs.

use num_bigint::BigUint;
use serde::Deserialize;
use serde_json::{Value, json};
use tove_registry::groth16::{BadPoint, Claim, Verifier};

use super::{Engine, Error, Result, SCALAR_BYTES, find_engine, json};
use crate::text::objects::Object;

/// The names of points, with the degree of their field.
const KEY_POINTS: [(&str, usize); 4] =
    [("vk_alpha_1", 1), ("vk_beta_2", 2), ("vk_gamma_2", 2), ("vk_delta_2", 2)];
const PROOF_POINTS: [(&str, usize); 3] = [("pi_a", 1), ("pi_b", 2), ("pi_c", 1)];

/// A verification key whose points are in their groups.
pub struct VerificationKey {
    engine: Engine,
    verifier: Box<dyn Verifier>,
    /// The number of public inputs.
    pub public: usize,
    /// Whether γ = δ, as before any contribution to the key. Anyone can then forge proofs.
    pub is_forgeable: bool,
}

/// A proof whose coordinates are below the modulus.
pub struct Proof {
    pub(super) engine: Engine,
    pub(super) points: [Vec<u8>; 3],
}

/// Public inputs that are below the modulus.
pub struct PublicInputs(pub(super) Vec<u8>);

/// `vk_alphabeta_12` follows from these, and is ignored as snarkjs ignores it.
#[derive(Deserialize)]
struct KeyFields {
    protocol: Option<String>,
    curve: String,
    #[serde(rename = "nPublic")]
    public: Option<usize>,
    vk_alpha_1: Value,
    vk_beta_2: Value,
    vk_gamma_2: Value,
    vk_delta_2: Value,
    #[serde(rename = "IC")]
    inputs: Vec<Value>,
}

#[derive(Deserialize)]
struct ProofFields {
    protocol: Option<String>,
    curve: Option<String>,
    pi_a: Value,
    pi_b: Value,
    pi_c: Value,
}

impl VerificationKey {
    /// Reads `verification_key.json`.
    pub fn parse(text: &str) -> Result<Self> {
        let Object::<KeyFields>(key) = json::parse(text)?;
        let engine = json::engine(key.protocol.as_deref(), Some(&key.curve))?;
        let engine = engine.ok_or(Error::UnknownCurve)?;
        let public = key.inputs.len().checked_sub(1);
        let public = public.filter(|&count| key.public.is_none_or(|stated| stated == count));
        let public = public.ok_or(Error::Field("IC".into(), "does not have nPublic + 1 points"))?;

        let place = |index: usize| match KEY_POINTS.get(index) {
            Some(&(name, degree)) => (name.into(), degree),
            None => (format!("IC[{}]", index - KEY_POINTS.len()), 1),
        };
        let fixed = [key.vk_alpha_1, key.vk_beta_2, key.vk_gamma_2, key.vk_delta_2];
        let ([p, _], mut points) = (engine.moduli(), Vec::new());
        for (index, value) in fixed.into_iter().chain(key.inputs).enumerate() {
            let (name, degree): (String, _) = place(index);
            points.push(json::point(&value, &name, degree, &p)?);
            if index < KEY_POINTS.len() && points[index].is_empty() {
                return Err(Error::Field(name, "is the identity, which no key may have there"));
            }
        }
        let verifier = engine.verifier_vartime(&points);
        let verifier = verifier.map_err(|bad| outside(place(bad.index).0, bad))?;
        Ok(Self { engine, verifier, public, is_forgeable: points[2] == points[3] })
    }

    /// The name of its curve.
    pub fn curve(&self) -> &'static str {
        self.engine.curve()
    }

    /// Reads a proof on this key's curve.
    pub fn parse_proof(&self, text: &str) -> Result<Proof> {
        let proof = Proof::parse_or_on(text, Some(self.engine))?;
        if proof.curve() != self.curve() {
            return Err(Error::OtherCurve { found: proof.curve(), expected: self.curve() });
        }
        Ok(proof)
    }

    /// Reads as many public inputs as this key takes.
    pub fn parse_inputs(&self, text: &str) -> Result<PublicInputs> {
        let inputs = PublicInputs::parse(text, self.engine)?;
        if inputs.count() != self.public {
            return Err(Error::InputCount { found: inputs.count(), expected: self.public });
        }
        Ok(inputs)
    }

    /// Whether each proof is true, or which of its points is not in its group.
    pub fn verify_vartime(&self, pairs: Vec<(PublicInputs, Proof)>) -> Vec<Result<bool>> {
        let claim = |(inputs, proof): (PublicInputs, Proof)| Claim {
            points: proof.points,
            public: inputs.0,
        };
        let verdicts = self.verifier.verify_vartime(&Vec::from_iter(pairs.into_iter().map(claim)));
        verdicts.into_iter().map(|verdict| verdict.map_err(outside_in_proof)).collect()
    }
}

impl Proof {
    /// Reads `proof.json` without a key, and checks that its points are in their groups. A proof that
    /// names no curve is on bn254.
    pub fn parse(text: &str) -> Result<Self> {
        let proof = Self::parse_or_on(text, find_engine(|engine| engine.curve() == "bn254").ok())?;
        proof.engine.check_points_vartime(&proof.points).map_err(outside_in_proof)?;
        Ok(proof)
    }

    fn parse_or_on(text: &str, assumed: Option<Engine>) -> Result<Self> {
        let Object::<ProofFields>(proof) = json::parse(text)?;
        let engine = json::engine(proof.protocol.as_deref(), proof.curve.as_deref())?;
        let engine = engine.or(assumed).ok_or(Error::UnknownCurve)?;
        let [p, _] = engine.moduli();
        let point = |value, (name, degree)| json::point(value, name, degree, &p);
        let [a, b, c] = PROOF_POINTS;
        let points = [point(&proof.pi_a, a)?, point(&proof.pi_b, b)?, point(&proof.pi_c, c)?];
        Ok(Self { engine, points })
    }

    /// The name of its curve.
    pub fn curve(&self) -> &'static str {
        self.engine.curve()
    }

    /// Reads any number of public inputs on this proof's curve.
    pub fn parse_inputs(&self, text: &str) -> Result<PublicInputs> {
        PublicInputs::parse(text, self.engine)
    }

    /// The text of `proof.json`.
    pub fn to_json(&self) -> String {
        let mut fields = json!({});
        for (point, (name, degree)) in self.points.iter().zip(PROOF_POINTS) {
            fields[name] = json::write_point(point, degree);
        }
        fields["protocol"] = "groth16".into();
        fields["curve"] = json::curve_name(self.engine).into();
        json::write(&fields)
    }

    /// The four arguments of `verifyProof` in snarkjs's Solidity verifier. Ethereum has the imaginary
    /// part of a coordinate first, and (0, 0) for the identity.
    pub fn call_data(&self, inputs: &PublicInputs) -> [Value; 4] {
        let word = |number: &[u8]| format!("0x{:064x}", BigUint::from_bytes_be(number));
        let [p, _] = self.engine.moduli();
        let [a, b, c] = self.points.each_ref().map(|point| {
            let mut words: Vec<_> = point.chunks(p.len()).map(word).collect();
            words.resize(4, word(&[]));
            words
        });
        let inputs = inputs.0.chunks(SCALAR_BYTES).map(word).collect();
        [json!(a[..2]), json!([b[..2], b[2..]]), json!(c[..2]), inputs]
    }
}

impl PublicInputs {
    fn parse(text: &str, engine: Engine) -> Result<Self> {
        let ([_, r], mut bytes) = (engine.moduli(), Vec::new());
        for (value, position) in json::parse::<Vec<Value>>(text)?.iter().zip(1..) {
            let wrong = |words| Error::Field(format!("public input {position}"), words);
            bytes.extend(json::number(value, &r).map_err(wrong)?);
        }
        Ok(Self(bytes))
    }

    /// Whether the text is a list of public inputs on some curve.
    pub fn is_list(text: &str) -> bool {
        find_engine(|engine| Self::parse(text, engine).is_ok()).is_ok()
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len() / SCALAR_BYTES
    }

    /// The text of `public.json`.
    pub fn to_json(&self) -> String {
        json::write(&json::decimals(&self.0, SCALAR_BYTES).into())
    }
}

fn outside(place: String, bad: BadPoint) -> Error {
    let words = "is on the curve, but not in its group of prime order";
    Error::Field(place, if bad.is_on_curve { words } else { "is not on the curve" })
}

fn outside_in_proof(bad: BadPoint) -> Error {
    outside(PROOF_POINTS[bad.index].0.into(), bad)
}
