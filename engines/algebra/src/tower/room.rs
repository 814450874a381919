//! Room for results that is not cleared first.
//!
//! Both macros pass the room as the `out` of an operation, which must write all of it and read none
//! of it first. Valgrind checks that along with constant time. This is a rule about the code of this
//! crate, so `tove_field` cannot offer such room through a safe function.
//!
//! Safe code in another crate never gets the room. [`super::Linear`] cannot be named there, so it
//! cannot be implemented, and nor can [`super::TowerField`], which needs it. The formulas' `Ring` can,
//! and so it is an `unsafe` trait with the same rule.

/// Gives each name room of its own, which the call on the right gets as its last argument. So
/// `local!(c = a.plus(b))` calls `a.plus(b, room)`, and makes `c` a reference to the result.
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
