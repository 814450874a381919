//! Wrappers that keep code written against version 0.1.0 compiling. Nothing in tove uses them.

#![allow(deprecated)]

use alloc::boxed::Box;
use core::any::Any;
use core::panic::AssertUnwindSafe;

#[deprecated(note = "use `Box<dyn Any + Send + Sync>`")]
pub struct Opaque(AssertUnwindSafe<Box<dyn Any + Send + Sync>>);

impl Opaque {
    pub fn new<T: Send + Sync + 'static>(value: T) -> Self {
        Self(AssertUnwindSafe(Box::new(value)))
    }

    pub fn get<T: 'static>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

#[deprecated(note = "use `Box<dyn FnMut(A) -> R + Send + Sync>`")]
pub struct Closure<A, R>(AssertUnwindSafe<Box<dyn FnMut(A) -> R + Send + Sync>>);

impl<A, R> Closure<A, R> {
    pub fn new<F: FnMut(A) -> R + Send + Sync + 'static>(closure: F) -> Self {
        Self(AssertUnwindSafe(Box::new(closure)))
    }

    pub fn call(&mut self, argument: A) -> R {
        (self.0.0)(argument)
    }
}

#[deprecated(note = "use `&(dyn Fn(A) -> R + Sync)`")]
pub struct Callback<'a, A, R>(AssertUnwindSafe<&'a (dyn Fn(A) -> R + Sync)>);

impl<'a, A, R> Callback<'a, A, R> {
    pub fn new<F: Fn(A) -> R + Sync>(closure: &'a F) -> Self {
        Self(AssertUnwindSafe(closure))
    }

    pub fn call(&self, argument: A) -> R {
        (self.0.0)(argument)
    }
}
