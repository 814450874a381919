//! A curve to compute on: one that has an engine, or any pairing curve through the slow reference.

use std::sync::{Arc, OnceLock};

use tove_derive::{CurveKind, DerivedCurve, Field, PairingCurve, Spec};
use tove_registry::{Calculator, Engine, Group, PairingCalculator, SPECS};

use super::reference::{Points, Target};

/// A curve's calculators and parameters.
pub struct Curve {
    name: String,
    source: Source,
    /// It takes milliseconds to derive, and most calculations never need it.
    parameters: OnceLock<DerivedCurve>,
}

enum Source {
    Engine(&'static Engine),
    Reference { groups: [Points; 2], target: Target },
}

impl Curve {
    /// The curve of an engine.
    pub fn of_engine(engine: &'static Engine) -> Self {
        let (name, source) = (engine.name.into(), Source::Engine(engine));
        Self { name, source, parameters: OnceLock::new() }
    }

    /// A curve that has passed [`PairingCurve::audit`]. Nothing on it is constant-time, not even
    /// [`Calculator::mul`].
    pub fn reference_vartime(name: String, curve: PairingCurve) -> Self {
        let parameters = DerivedCurve::Pairing(curve.clone().into()).into();
        let curve = Arc::new(curve);
        let groups = [Group::G1, Group::G2].map(|group| Points { curve: curve.clone(), group });
        Self { name, source: Source::Reference { groups, target: Target { curve } }, parameters }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its engine, unless the slow reference computes on it.
    pub fn engine(&self) -> Option<&'static Engine> {
        if let Source::Engine(engine) = self.source { Some(engine) } else { None }
    }

    /// The calculators of a group, one for each model and the default first.
    pub fn calculators(&self, group: Group) -> Vec<&dyn Calculator> {
        let mut all: Vec<&dyn Calculator> = match &self.source {
            Source::Engine(engine) => engine.calculators.to_vec(),
            Source::Reference { groups: [g1, g2], target } => vec![g1, g2, target],
        };
        all.retain(|calculator| calculator.group() == group);
        all
    }

    /// Its pairing, if it has one.
    pub fn pairing(&self) -> Option<&dyn PairingCalculator> {
        match &self.source {
            Source::Engine(engine) => engine.pairing,
            Source::Reference { target, .. } => Some(target),
        }
    }

    /// Its parameters.
    pub fn parameters(&self) -> &DerivedCurve {
        self.parameters.get_or_init(|| self.spec().derive())
    }

    /// The length of a scalar.
    pub fn scalar_bytes(&self) -> usize {
        match self.engine().and_then(|engine| engine.signing) {
            Some(signing) => signing.sizes().secret_key,
            None => self.parameters().r().bits().div_ceil(64) as usize * 8,
        }
    }

    fn spec(&self) -> &'static Spec {
        SPECS.iter().find(|spec| spec.name == self.name).expect("every engine has a spec")
    }

    pub(super) fn is_edwards(&self) -> bool {
        self.engine().is_some() && matches!(self.spec().shape, CurveKind::Edwards(_))
    }

    /// The field of a group's coordinates.
    pub(super) fn field(&self, group: Group) -> &Field {
        match (self.parameters(), group) {
            (DerivedCurve::DoubleOdd(curve), _) => curve.curve.field(),
            (DerivedCurve::Edwards(curve), _) => &curve.fp,
            (DerivedCurve::Pairing(curve), Group::G1) => &curve.fp,
            (DerivedCurve::Pairing(curve), Group::G2) => &curve.twist_field,
            (DerivedCurve::Pairing(curve), Group::Gt) => &curve.target,
        }
    }
}
