//! Setups that no honest program writes, with right checksums, each wrong in just one way.

use blake2::{Blake2b512, Digest};
use tove_algebra::weierstrass::{Affine, Jacobian};
use tove_curves::bls12_381::G1;

use super::setups::{export, import};
use super::*;

/// The fields of a small file on bls12-381, as docs/kzg-formats.md lists them.
#[derive(Clone)]
struct Stored {
    name: Vec<u8>,
    /// The origin, three sizes and four counts.
    numbers: [u32; 8],
    g1: Vec<u8>,
    start: Vec<u8>,
    g2: Vec<u8>,
    tau_g2: Vec<u8>,
    sections: [Vec<u8>; 4],
}

impl Stored {
    /// Five powers of a known secret.
    fn new(tau: u64) -> Self {
        let kzg = bls12_381();
        let bytes = setup_bytes(kzg, 5, Secret::Known(&scalar(kzg, tau)));
        let mut rest = &bytes[17..];
        let mut take = |count: usize| rest.split_off(..count).unwrap().to_vec();
        let name = take(16);
        let numbers = [(); 8].map(|()| u32::from_be_bytes(take(4).try_into().unwrap()));
        let [g1, start, g2, tau_g2] = [48, 48, 96, 96].map(&mut take);
        let [a, b, c] = [5, 5, 4].map(|points| take(32 + 96 * points)[32..].to_vec());
        let stored = Self { name, numbers, g1, start, g2, tau_g2, sections: [vec![], a, b, c] };
        assert_eq!(stored.to_bytes(), bytes);
        stored
    }

    fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.numbers.map(u32::to_be_bytes).concat();
        let fields = [&self.name, &numbers, &self.g1, &self.start, &self.g2, &self.tau_g2];
        let mut bytes = b"tove-kzg-setup-1\0".to_vec();
        bytes.extend(fields.into_iter().flatten());
        let header = *blake3::hash(&bytes).as_bytes();
        bytes.extend(header);
        for block in self.sections.iter().filter(|block| !block.is_empty()) {
            let sealed = [&header[..], &(bytes.len() as u64).to_be_bytes(), block].concat();
            bytes.extend(block.iter().chain(blake3::hash(&sealed).as_bytes()));
        }
        bytes
    }

    /// The error that checking gives after a change, as it is written in Rust.
    fn error(&self, change: impl FnOnce(&mut Self)) -> String {
        let mut forged = self.clone();
        change(&mut forged);
        let checked = load(bls12_381(), &forged.to_bytes()).and_then(|s| s.check_vartime(&|_| ()));
        checked.err().map_or("none".into(), |error| format!("{error:?}"))
    }
}

fn negate(compressed: &mut [u8]) {
    compressed[0] ^= 0x20;
}

#[test]
fn a_header_keeps_to_the_limits_and_to_its_curve() {
    let good = Stored::new(TAU);
    for (field, number) in
        [(3, 65), (4, (1 << 16) + 1), (5, 1), (5, 66), (6, 1), (6, (1 << 24) + 1), (7, 4097)]
    {
        assert_eq!(good.error(|s| s.numbers[field] = number), "Damaged(Header)", "{field}");
    }
    let changes: [fn(&mut Stored); 4] = [
        |s| s.name[0] = b'B',
        |s| s.numbers[3] = 31,
        |s| (s.numbers[7], _) = (2, s.sections[3].truncate(2 * 96)),
        |s| s.g1 = of_order_three(),
    ];
    for change in changes {
        assert_eq!(good.error(change), "Damaged(Header)");
    }
    assert_eq!(good.error(|s| s.g1 = identity(48)), "TrivialSecret");
    assert_eq!(good.error(|s| s.tau_g2 = identity(96)), "TrivialSecret");
    assert_eq!(good.error(|s| s.tau_g2 = s.g2.clone()), "TrivialSecret");
}

#[test]
fn the_header_and_each_section_are_of_one_secret() {
    let (good, other) = (Stored::new(TAU), Stored::new(77));
    assert_eq!(good.error(|_| ()), "none");
    // A secret that was there before the first contribution is not a generated one.
    assert_eq!(good.error(|s| s.numbers[0] = 0), "Inconsistent(Contributions)");
    assert_eq!(good.error(|s| s.sections = other.sections.clone()), "Inconsistent(G2Powers)");
    let error = good.error(|s| [&mut s.g2, &mut s.start].into_iter().for_each(|p| negate(p)));
    assert_eq!(error, "Inconsistent(G2Powers)");
    let error = good.error(|s| [&mut s.g1, &mut s.start].into_iter().for_each(|p| negate(p)));
    assert_eq!(error, "Inconsistent(G1Powers)");
    // Swapping two points in the middle changes no plain sum.
    for (section, name) in [(1, "G2Powers"), (2, "G1Powers"), (3, "Lagrange")] {
        let error = good.error(|s| s.sections[section][2 * 96..4 * 96].rotate_left(96));
        assert_eq!(error, format!("Inconsistent({name})"));
    }
}

/// The uncompressed points, each doubled.
fn double(points: &mut [u8]) {
    for bytes in points.chunks_mut(96) {
        let point = Jacobian::from(Affine::<G1>::decode_vartime(bytes).unwrap());
        point.add_vartime(&point).to_affine_vartime().write_uncompressed(bytes);
    }
}

#[test]
fn no_false_point_is_committed_with() {
    let (kzg, good, other) = (bls12_381(), Stored::new(TAU), Stored::new(77));
    let (scalars, z) = (random_scalars(kzg, 1, 4), scalar(kzg, 9u8));
    for (section, name, form) in
        [(2, "G1Powers", Form::Coefficients), (3, "Lagrange", Form::Evaluations)]
    {
        let errors = |change: &dyn Fn(&mut [u8])| {
            let mut forged = good.clone();
            change(&mut forged.sections[section]);
            let setup = load(kzg, &forged.to_bytes()).unwrap();
            let opened = setup.open_vartime(form, &[&scalars], &[&z]);
            format!("{:?}", [setup.commit_vartime(form, &scalars).err(), opened.err()])
        };
        assert_eq!(errors(&|_| ()), "[None, None]");
        let refused = format!("[{0}, {0}]", format_args!("Some(Setup(Inconsistent({name})))"));
        for index in 0..4 {
            assert_eq!(
                errors(&|points| double(&mut points[96 * index..][..96])),
                refused,
                "{index}"
            );
        }
        // This keeps the ratios between the points, and the next two keep their sum or their start.
        assert_eq!(errors(&double), refused);
        assert_eq!(errors(&|points| points[96..3 * 96].rotate_left(96)), refused);
        assert_eq!(errors(&|points| points.copy_from_slice(&other.sections[section])), refused);
    }

    // A constant is committed with the first power alone.
    let mut forged = good.clone();
    double(&mut forged.sections[2][..96]);
    let made = load(kzg, &forged.to_bytes()).unwrap().commit_vartime(Form::Coefficients, &z);
    assert!(matches!(made, Err(KzgError::Setup(SetupError::Inconsistent(Section::G1Powers)))));
}

#[test]
fn a_contribution_is_a_new_secret_with_a_canonical_proof() {
    let (kzg, before) = (bls12_381(), Stored::new(TAU));
    let hash = |parts: &[&[u8]]| Blake2b512::digest(parts.concat());
    let state = hash(&[b"tove-kzg-1 start", &before.name, &before.g1, &before.g2, &before.start]);
    let times_start = |factor: u64| {
        let constant = scalar(kzg, BigUint::from(TAU) * factor);
        built_in().commit_vartime(Form::Coefficients, &constant).unwrap()
    };
    let error = |after: &[u8], secret: u64, nonce: u64, excess: u8| {
        let pair = [after, &times_start(nonce)].concat();
        let challenge = hash(&[b"tove-kzg-1 contribution", &state[..32], &pair]);
        let response = (BigUint::from_bytes_be(&challenge) * secret + nonce) % modulus(kzg);
        let response = (response + modulus(kzg) * excess).to_bytes_be();
        let record = [pair, vec![0; 32 - response.len()], response].concat();
        Stored::new(TAU * secret.max(1))
            .error(|s| (s.numbers[4], s.start, s.sections[0]) = (1, before.start.clone(), record))
    };
    assert_eq!(error(&times_start(2), 2, 7, 0), "none");
    for (secret, excess) in [(0, 0), (1, 0), (2, 1)] {
        assert_eq!(error(&times_start(secret), secret, 7, excess), "Contribution(0)", "{secret}");
    }
    // One challenge in three hides a part of order three.
    let [after, extra] = [times_start(2), of_order_three()]
        .map(|p| Affine::<G1>::decode_on_curve_vartime(&p).unwrap());
    let after = Jacobian::from(after).add_affine_vartime(&extra).to_affine_vartime();
    for nonce in 1..12 {
        assert_eq!(error(&after.to_compressed(), 2, nonce, 0), "Contribution(0)");
    }
}

#[test]
fn an_import_has_enough_points_all_of_the_group_and_a_real_secret() {
    let kzg = bls12_381();
    let [g1, g2, _] = export(&*known_setup(kzg, 4));
    let error =
        |g1: &[&[u8]], g2: &[&[u8]]| import(kzg, &[g1.concat(), g2.concat(), vec![]]).unwrap_err();
    for error in [error(&[&g1[..48]], &[&g2]), error(&[&g1], &[&g2[..96]])] {
        assert!(matches!(error, SetupError::Count { found: 1, .. }), "{error:?}");
    }
    // A twist point with x = 2.
    let outside_g2 = [&[0x80][..], &[0; 94], &[2]].concat();
    for error in [error(&[&g1, &of_order_three()], &[&g2]), error(&[&g1], &[&g2, &outside_g2])] {
        let fault = ElementFault::NotInGroup;
        assert!(
            matches!(error, SetupError::Point { index: 4, fault: f, .. } if f == fault),
            "{error:?}"
        );
    }
    let [mut minus_g1, mut minus_g2] = [&g1[..48], &g2[..96]].map(<[u8]>::to_vec);
    negate(&mut minus_g1);
    negate(&mut minus_g2);
    for error in [
        error(&[&g1, &identity(48)], &[&g2]),
        error(&[&g1], &[&g2, &identity(96)]),
        error(&[&g1[..48], &minus_g1], &[&g2[..96], &minus_g2]),
    ] {
        assert!(matches!(error, SetupError::TrivialSecret), "{error:?}");
    }
    // With τ = 1, and Lagrange points that are no help in noticing it.
    let of_one = import(kzg, &[g1[..48].repeat(2), g2[..96].repeat(2), g1[..96].to_vec()]);
    assert!(matches!(of_one, Err(SetupError::TrivialSecret)));

    for (byte, expected) in [(1, ElementFault::NotOnCurve), (0xff, ElementFault::NotCanonical)] {
        let (encoding, g1_powers) = (PointEncoding::Montgomery, &mut std::io::empty());
        let foreign =
            ForeignSetup { encoding, size: 2, g1_powers, g2_powers: &[byte; 384], lagrange: &[] };
        let error = kzg.import_vartime(foreign, &mut Vec::new(), &|_| ()).unwrap_err();
        assert!(matches!(error, SetupError::Point { fault, .. } if fault == expected), "{error:?}");
    }
}
