//! What is compared with what, and the ratio that tove aims for.

use crate::figures::{MIB, size_text};

const GNARK_CURVES: [&str; 7] =
    ["bn254", "bls12-381", "bls12-377", "bls24-315", "bls24-317", "bw6-633", "bw6-761"];
const BLS: &str = "bls12-381";
/// The bytes of a file that fill one blob.
pub const SEGMENT: usize = 4096 * 31;
/// The blobs of a full block.
const BLOCK: usize = 21;

/// An operation under its name in `tove bench`. The size is 0 if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Op {
    pub curve: &'static str,
    pub name: &'static str,
    pub size: usize,
}

impl Op {
    /// Whether one run, or its preparation, takes seconds.
    pub fn is_long(&self) -> bool {
        self.size >= 256
    }
}

/// A whole process, on a random file of this many bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Process {
    Commit {
        bytes: usize,
        threads: Option<usize>,
    },
    VerifyRange,
    Sidecar,
    /// Checking a beacon node's JSON of this many blobs against their hashes, on one thread.
    VerifyBlock(usize),
    Sign(usize),
    Verify(usize),
    MinisignSign(usize),
    MinisignVerify(usize),
    /// tove in minisign's format, with minisign's key.
    SignAsMinisign(usize),
    VerifyAsMinisign(usize),
    /// Both programs use age's key.
    Encrypt(usize),
    Decrypt(usize),
    AgeEncrypt(usize),
    AgeDecrypt(usize),
}

/// One side of a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    Tove(Op),
    /// The same, after decoding a commitment and a proof.
    ToveFromBytes(Op),
    /// This many runs of an operation.
    ToveRepeated(Op, usize),
    Gnark(Op),
    GnarkProver(Op),
    Crrl(Op),
    Blst(Op),
    Mcl(Op),
    /// This many runs of an operation, with the setup loaded.
    CKzg(Op, usize),
    /// Loading the setup without a table, then perhaps an operation.
    CKzgFromStart(Option<Op>),
    Process(Process),
}

impl Job {
    /// Whether this runs tove, so that its time depends on the backend.
    pub fn is_ours(self) -> bool {
        match self {
            Self::Tove(_) | Self::ToveFromBytes(_) | Self::ToveRepeated(..) => true,
            Self::Process(Process::MinisignSign(_) | Process::MinisignVerify(_)) => false,
            Self::Process(Process::AgeEncrypt(_) | Process::AgeDecrypt(_)) => false,
            Self::Process(_) => true,
            _ => false,
        }
    }
}

/// The ratios that tove aims for.
#[derive(Clone, Copy)]
pub struct Target {
    avx512: f64,
    elsewhere: f64,
}

impl Target {
    fn everywhere(ratio: f64) -> Self {
        Self { avx512: ratio, elsewhere: ratio }
    }

    pub fn on(self, backend: &str) -> f64 {
        if backend == "avx512" { self.avx512 } else { self.elsewhere }
    }
}

pub struct Row {
    /// A short name to filter by.
    pub name: &'static str,
    pub work: String,
    pub curve: &'static str,
    pub peer: &'static str,
    pub target: Target,
    pub theirs: Job,
    pub ours: Job,
}

impl Row {
    pub fn matches(&self, filter: &str) -> bool {
        filter.split(',').any(|word| [self.name, self.curve, self.peer].contains(&word))
    }

    fn of(op: Op, peer: &'static str, target: f64, theirs: Job) -> Self {
        let work = match op.size {
            0 => op.name.to_owned(),
            size if op.is_long() => format!("{} at 2^{}", op.name, size.ilog2()),
            size => format!("{} of {size}", op.name),
        };
        let target = Target::everywhere(target);
        Self { name: op.name, work, curve: op.curve, peer, target, theirs, ours: Job::Tove(op) }
    }

    /// The same row with another target for the backend `avx512`.
    fn on_avx512(self, avx512: f64) -> Self {
        Self { target: Target { avx512, ..self.target }, ..self }
    }
}

pub fn all(shrink: usize) -> Vec<Row> {
    let mut rows = file_commitments(shrink);
    rows.extend(blobs());
    rows.extend(signatures(shrink));
    rows.extend(groups());
    rows.extend(polynomials((1 << 16) / shrink));
    rows
}

pub fn provers(shrink: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for curve in ["bls12-377", "bls24-315", "bw6-761"] {
        for name in ["groth16-prove", "plonk-prove"] {
            let op = Op { curve, name, size: (1 << 14) / shrink };
            rows.push(Row::of(op, "gnark", 1.2, Job::GnarkProver(op)));
        }
    }
    rows
}

fn op(curve: &'static str, name: &'static str) -> Op {
    Op { curve, name, size: 0 }
}

fn file_commitments(shrink: usize) -> Vec<Row> {
    let row = |name, work: &str, peer, target, theirs, ours| {
        let (work, target) = (format!("process: {work}"), Target::everywhere(target));
        Row { name, work, curve: BLS, peer, target, theirs, ours: Job::Process(ours) }
    };
    let commit = |bytes, threads| Process::Commit { bytes, threads };
    let on_one_thread = |name, bytes: usize, target| {
        let work = format!("kzg commit {}, 1 thread", size_text(bytes));
        let theirs = Job::CKzg(op(BLS, "blob-commit"), bytes.div_ceil(SEGMENT));
        row(name, &work, "c-kzg", target, theirs, commit(bytes, Some(1)))
    };
    let from_start = |name, work, then: Option<&'static str>, target, ours| {
        let theirs = Job::CKzgFromStart(then.map(|name| op(BLS, name)));
        row(name, work, "c-kzg", target, theirs, ours)
    };
    let large = 64 * MIB / shrink;
    let (one, two) = (Job::Process(commit(large, Some(1))), commit(large, Some(2)));
    let on_two = format!("kzg commit {}, 2 threads", size_text(large));
    let (blob, cells) = (Some("blob-commit"), Some("cell-proofs"));
    let (block, commits) =
        (Process::VerifyBlock(BLOCK), Job::ToveRepeated(op(BLS, "blob-commit"), BLOCK));
    let of_block = format!("blob verify of {BLOCK}, 1 thread");
    vec![
        on_one_thread("commit-large", large, 3.0).on_avx512(6.0),
        row("commit-threads", &on_two, "tove-1-thread", 1.8, one, two),
        on_one_thread("commit-medium", large / 2, 1.8),
        from_start("commit-segment", "kzg commit one segment", blob, 60.0, commit(SEGMENT, None)),
        from_start("commit-small", "kzg commit 100 kB", blob, 25.0, commit(100_000, None)),
        from_start("verify-range", "kzg verify", None, 400.0, Process::VerifyRange),
        from_start("sidecar", "blob sidecar --cell-proofs", cells, 8.0, Process::Sidecar),
        row("verify-block", &of_block, "tove-commits", 1.0 / 1.3, commits, block),
    ]
}

fn blobs() -> impl Iterator<Item = Row> {
    // The operation, its size, its target, and its target on `avx512`.
    let targets = [
        ("blob-commit", 0, 3.0, 7.0),
        ("blob-proof", 0, 2.8, 6.5),
        ("blob-verify", 1, 1.4, 3.5),
        ("cell-proofs", 0, 1.5, 5.0),
        ("blob-open", 0, 1.0, 1.0),
        ("kzg-verify", 0, 1.0, 1.0),
        ("blob-verify", 64, 1.0, 1.0),
        ("cells", 0, 1.0, 1.0),
        ("cell-verify", 0, 1.0, 1.0),
        ("cell-recover", 0, 1.0, 1.0),
    ];
    targets.into_iter().map(|(name, size, target, avx512)| {
        let op = Op { curve: BLS, name, size };
        let row = Row::of(op, "c-kzg", target, Job::CKzg(op, 1)).on_avx512(avx512);
        if name == "kzg-verify" { Row { ours: Job::ToveFromBytes(op), ..row } } else { row }
    })
}

fn signatures(shrink: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for (name, target) in [("keygen", 1.4), ("sign", 1.4), ("verify", 1.15), ("ecdh", 1.1)] {
        for op in [op("jq255e", name), op("jq255s", name)] {
            rows.push(Row::of(op, "crrl", target, Job::Crrl(op)));
        }
    }
    let (large, small) = (1024 * MIB / shrink, 1024);
    for (name, bytes, target, theirs, ours) in [
        ("sign-large", large, 4.0, Process::MinisignSign(large), Process::Sign(large)),
        ("verify-large", large, 4.0, Process::MinisignVerify(large), Process::Verify(large)),
        ("sign-small", small, 0.4, Process::MinisignSign(small), Process::Sign(small)),
        ("verify-small", small, 0.4, Process::MinisignVerify(small), Process::Verify(small)),
    ] {
        let verb = if matches!(ours, Process::Sign(_)) { "sign" } else { "verify" };
        let work = format!("process: {verb} {}", size_text(bytes));
        let (theirs, ours) = (Job::Process(theirs), Job::Process(ours));
        let target = Target::everywhere(target);
        rows.push(Row { name, work, curve: "jq255e", peer: "minisign", target, theirs, ours });
    }
    rows.extend(other_formats(large));
    rows
}

/// tove in another tool's format, beside that tool.
fn other_formats(bytes: usize) -> [Row; 4] {
    use Process::*;
    let (minisign, age) = (("minisign", "ed25519", 1.0), ("age", "x25519", 0.67));
    let row = |name, verb: &str, (peer, curve, ratio), theirs, ours| {
        let (work, target) =
            (format!("process: {verb} {}", size_text(bytes)), Target::everywhere(ratio));
        Row {
            name,
            work,
            curve,
            peer,
            target,
            theirs: Job::Process(theirs),
            ours: Job::Process(ours),
        }
    };
    [
        row(
            "sign-minisig",
            "sign --format minisign",
            minisign,
            MinisignSign(bytes),
            SignAsMinisign(bytes),
        ),
        row(
            "verify-minisig",
            "verify a .minisig of",
            minisign,
            MinisignVerify(bytes),
            VerifyAsMinisign(bytes),
        ),
        row("encrypt", "encrypt", age, AgeEncrypt(bytes), Encrypt(bytes)),
        row("decrypt", "decrypt", age, AgeDecrypt(bytes), Decrypt(bytes)),
    ]
}

fn groups() -> Vec<Row> {
    let mul = op("bandersnatch", "mul");
    let mut rows = vec![
        Row::of(mul, "gnark-crypto", 1.15, Job::Gnark(mul)),
        Row::of(mul, "tove-jubjub", less_time(30.0), Job::Tove(op("jubjub", "mul"))),
    ];
    for (name, avx512) in
        [("g1-mul", 2.2), ("g2-mul", 3.0), ("pairing", 3.0), ("sign", 1.8), ("verify", 2.2)]
    {
        rows.push(Row::of(op(BLS, name), "blst", 1.15, Job::Blst(op(BLS, name))).on_avx512(avx512));
    }
    for name in ["g1-mul", "g2-mul", "pairing"] {
        rows.push(Row::of(op(BLS, name), "mcl", 1.0, Job::Mcl(op(BLS, name))));
    }
    for name in ["g1-mul", "g2-mul", "gt-exp", "pairing", "kzg-verify"] {
        for curve in GNARK_CURVES {
            let target = match (name, &curve[..5]) {
                ("gt-exp", "bls12" | "bls24") => 1.5,
                ("g2-mul", "bls24") => 1.4,
                ("pairing", "bls24") => 1.25,
                ("kzg-verify", _) => 1.15,
                _ => 1.1,
            };
            let avx512 = match name {
                "pairing" if curve.starts_with("bls") => 2.5,
                "pairing" => 1.8,
                _ => target,
            };
            let op = op(curve, name);
            rows.push(Row::of(op, "gnark-crypto", target, Job::Gnark(op)).on_avx512(avx512));
        }
    }
    rows
}

fn polynomials(size: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for curve in GNARK_CURVES {
        for (name, target, avx512) in
            [("kzg-commit", 1.8, 4.0), ("kzg-open", 1.2, 1.2), ("msm", 1.5, 1.5)]
        {
            let op = Op { curve, name, size };
            rows.push(Row::of(op, "gnark-crypto", target, Job::Gnark(op)).on_avx512(avx512));
        }
    }
    for curve in ["bn254", BLS] {
        let op = Op { curve, name: "g2-msm", size };
        rows.push(Row::of(op, "gnark-crypto", 1.0, Job::Gnark(op)).on_avx512(2.5));
    }
    let msm = Op { curve: BLS, name: "msm", size };
    rows.push(Row::of(msm, "mcl", 1.0, Job::Mcl(msm)));
    let commit = |curve| Op { curve, name: "kzg-commit", size };
    let theirs = Job::Tove(commit(BLS));
    rows.push(Row::of(commit("bls24-317"), "tove-bls12-381", less_time(18.0), theirs));
    rows
}

/// The ratio that goes with taking this percentage less time.
fn less_time(percent: f64) -> f64 {
    100.0 / (100.0 - percent)
}
