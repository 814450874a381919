//! Room for results that is not cleared first. It is the one use of `unsafe` outside `tove_field`.
//!
//! Both macros pass the room as the `out` of an operation. Every such operation writes all of its
//! `out` and reads none of it first, which Valgrind checks along with constant time. No other crate
//! can add one: [`super::Linear`] cannot be named there, [`super::TowerField`] needs it, and the
//! formulas' `Ring` is an `unsafe` trait with the same rule.

/// Gives each name room of its own, which the call on the right gets as its last argument.
macro_rules! local {
    ($($name:ident = $head:ident $(.$method:ident $(::<$step:ty>)?)? $(::$path:ident)* ($($argument:expr),*)),+ $(,)?) => {$(
        let mut slot = core::mem::MaybeUninit::uninit();
        #[allow(unsafe_code)]
        // SAFETY: see the module.
        let room = unsafe { tove_field::uncleared(&mut slot) };
        $head $(.$method $(::<$step>)?)? $(::$path)* ($($argument,)* room);
        let $name = &*room;
    )+};
}

/// The value that an operation writes to `out`, made where the caller wants it.
macro_rules! written {
    (|$out:ident| $operation:expr) => {{
        let write = |$out: &mut _| $operation;
        #[allow(unsafe_code)]
        // SAFETY: see the module.
        let value = unsafe { tove_field::build_uncleared(write) };
        value
    }};
}

pub(crate) use {local, written};
