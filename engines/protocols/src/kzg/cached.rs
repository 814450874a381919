//! A `OnceLock` for a curve's types, for each of which the standard one would make a vtable.

use std::marker::PhantomData;
use std::sync::OnceLock;

use tove_field::erased::{Callback, Opaque};

/// A value that is made at most once.
pub(super) struct Cached<T>(OnceLock<Opaque>, PhantomData<T>);

impl<T: Send + Sync + 'static> Cached<T> {
    pub(super) fn new(value: Option<T>) -> Self {
        let cached = Self(OnceLock::new(), PhantomData);
        if let Some(value) = value {
            cached.set(value);
        }
        cached
    }

    pub(super) fn get(&self) -> Option<&T> {
        self.0.get()?.get()
    }

    /// The value that is held afterwards, which is an earlier one if there is any.
    pub(super) fn set(&self, value: T) -> &T {
        set(&self.0, Opaque::new(value)).get().expect("only a T is ever stored")
    }

    /// Other threads wait while one makes the value.
    pub(super) fn get_or_init(&self, make: impl Fn() -> T + Sync) -> &T {
        let value = get_or_init(&self.0, Callback::new(&|()| Opaque::new(make())));
        value.get().expect("only a T is ever stored")
    }
}

fn set(cell: &OnceLock<Opaque>, value: Opaque) -> &Opaque {
    cell.get_or_init(|| value)
}

fn get_or_init<'a>(cell: &'a OnceLock<Opaque>, make: Callback<(), Opaque>) -> &'a Opaque {
    cell.get_or_init(|| make.call(()))
}
