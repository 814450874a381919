//! Which kernels run: detected on first use, or chosen by the caller. The choice is process-wide.

use core::ops::Deref;
use core::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

/// A set of kernels. Each includes what the one before it can do, and all give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// Plain Rust, for any processor.
    Portable = 1,
    /// MULX with two carry chains, for x86-64 since Broadwell and Zen.
    Adx = 2,
    /// ADX, and vector lanes on AVX2 and FMA for work that comes in batches.
    Avx2 = 3,
    /// The same, and AVX-512 IFMA: wider lanes, and a residue number system for single operations.
    Avx512 = 4,
}

/// The active backend's discriminant, or 0 before detection.
pub(crate) static ACTIVE: AtomicU8 = AtomicU8::new(0);
/// Whether the algorithms of [`Backend::Avx512`] run on vectors of plain Rust.
static IS_EMULATING: AtomicBool = AtomicBool::new(false);

impl Backend {
    /// Every backend, slowest first.
    pub const ALL: &[Self] = &[Self::Portable, Self::Adx, Self::Avx2, Self::Avx512];

    /// The name that users give.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Adx => "adx",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    /// The processor features that this backend needs, as named by [`cpu_features`].
    pub fn requirements(self) -> &'static [&'static str] {
        match self {
            Self::Portable => &[],
            Self::Adx => &["adx", "bmi2"],
            Self::Avx2 => &["adx", "bmi2", "avx2", "fma"],
            Self::Avx512 => &["adx", "bmi2", "avx2", "fma", "avx512f", "avx512dq", "avx512ifma"],
        }
    }

    /// Whether this processor can run it.
    pub fn is_supported(self) -> bool {
        let features = cpu_features();
        self.requirements().iter().all(|&name| features.contains(&(name, true)))
    }

    /// The backend in use: the fastest supported one, unless another was activated.
    pub fn active() -> Self {
        let active = active_discriminant();
        Self::ALL[usize::from(active) - 1]
    }

    /// Switches to this backend and returns true, unless the processor lacks it.
    #[must_use]
    pub fn activate(self) -> bool {
        let is_supported = self.is_supported();
        if is_supported {
            self.activate_unchecked();
        }
        is_supported
    }

    /// Runs the algorithms of [`Backend::Avx512`] on vectors of plain Rust, until a backend is
    /// activated. That is slow, and serves to check them on any x86-64 processor.
    #[doc(hidden)]
    pub fn emulate_avx512() {
        if Self::active() == Self::Avx512 {
            Self::Avx2.activate_unchecked();
        }
        IS_EMULATING.store(true, Relaxed);
    }

    /// The caller must know that this backend's instructions will run.
    pub(crate) fn activate_unchecked(self) {
        IS_EMULATING.store(false, Relaxed);
        ACTIVE.store(self as u8, Relaxed);
    }
}

/// The processor features that the backends care about, and whether each is present.
pub fn cpu_features() -> impl Deref<Target = [(&'static str, bool)]> {
    macro_rules! detect {
        ($name:tt) => {{
            #[cfg(target_arch = "x86_64")]
            cpufeatures::new!(feature, $name);
            #[cfg(target_arch = "x86_64")]
            let is_present = feature::get();
            #[cfg(not(target_arch = "x86_64"))]
            let is_present = false;
            ($name, is_present)
        }};
    }
    Features([
        detect!("adx"),
        detect!("bmi2"),
        detect!("avx2"),
        detect!("fma"),
        detect!("avx512f"),
        detect!("avx512dq"),
        detect!("avx512ifma"),
    ])
}

/// Keeps the number of features, which a new backend changes, out of the public signature.
struct Features([(&'static str, bool); 7]);

impl Deref for Features {
    type Target = [(&'static str, bool)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// Whether MULX and ADX may be used. Costs one load and a predictable branch.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn has_adx() -> bool {
    ACTIVE.load(Relaxed) >= Backend::Adx as u8 || active_discriminant() >= Backend::Adx as u8
}

/// [`has_adx`], but false until something else has looked. For code that is inlined many times.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn is_known_to_have_adx() -> bool {
    ACTIVE.load(Relaxed) >= Backend::Adx as u8
}

/// The same for AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn is_known_to_have_avx2() -> bool {
    ACTIVE.load(Relaxed) >= Backend::Avx2 as u8
}

/// The same for AVX-512 F, DQ and IFMA.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn is_known_to_have_ifma() -> bool {
    ACTIVE.load(Relaxed) >= Backend::Avx512 as u8
}

/// Whether the algorithms of [`Backend::Avx512`] are to run, on the processor's vectors or on plain ones.
#[inline]
pub(crate) fn uses_wide_vectors() -> bool {
    cfg!(target_arch = "x86_64")
        && (Backend::active() == Backend::Avx512 || IS_EMULATING.load(Relaxed))
}

#[cold]
#[inline(never)]
fn active_discriminant() -> u8 {
    if ACTIVE.load(Relaxed) == 0 {
        let fastest = Backend::ALL.iter().rfind(|backend| backend.is_supported());
        let fastest = *fastest.unwrap_or(&Backend::Portable);
        // Losing the race means that a backend was chosen meanwhile.
        let _ = ACTIVE.compare_exchange(0, fastest as u8, Relaxed, Relaxed);
    }
    ACTIVE.load(Relaxed)
}
