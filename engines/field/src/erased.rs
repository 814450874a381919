//! What `dyn Any` and `dyn Fn` do, without a vtable.
//!
//! The loader relocates every vtable at every start, used or not, so code that is compiled once for
//! each curve must make none. These types take their functions' addresses when they are built.

use alloc::boxed::Box;
use core::any::TypeId;
use core::marker::PhantomData;
use core::ptr::NonNull;

/// A value of any type, on the heap.
pub struct Opaque {
    value: NonNull<()>,
    kind: TypeId,
    free: unsafe fn(NonNull<()>),
}

// SAFETY: it owns one value, which `new` requires to be `Send`.
unsafe impl Send for Opaque {}
// SAFETY: sharing it only shares that value, which `new` requires to be `Sync`.
unsafe impl Sync for Opaque {}

impl Opaque {
    /// Takes the value.
    #[inline]
    pub fn new<T: Send + Sync + 'static>(value: T) -> Self {
        /// `value` must be a leaked `Box<T>` that is not used again.
        unsafe fn free<T>(value: NonNull<()>) {
            // SAFETY: that is the caller's promise.
            drop(unsafe { Box::from_raw(value.cast::<T>().as_ptr()) });
        }
        let value = NonNull::from(Box::leak(Box::new(value))).cast();
        Self { value, kind: TypeId::of::<T>(), free: free::<T> }
    }

    /// The value, if it is a `T`.
    #[inline]
    pub fn get<T: 'static>(&self) -> Option<&T> {
        // SAFETY: the value is a `T`, and lives as long as `self`.
        (self.kind == TypeId::of::<T>()).then(|| unsafe { self.value.cast().as_ref() })
    }

    fn get_mut<T: 'static>(&mut self) -> Option<&mut T> {
        // SAFETY: the value is a `T`, and only `self` leads to it.
        (self.kind == TypeId::of::<T>()).then(|| unsafe { self.value.cast().as_mut() })
    }
}

impl Drop for Opaque {
    fn drop(&mut self) {
        // SAFETY: `new` leaked the box and chose `free` for its type.
        unsafe { (self.free)(self.value) }
    }
}

/// A `Box<dyn FnMut(A) -> R + Send + Sync>`.
pub struct Closure<A, R> {
    state: Opaque,
    call: fn(&mut Opaque, A) -> R,
}

impl<A, R> Closure<A, R> {
    /// Takes the closure.
    pub fn new<F: FnMut(A) -> R + Send + Sync + 'static>(closure: F) -> Self {
        Self {
            state: Opaque::new(closure),
            call: |state, argument| state.get_mut::<F>().expect("the state is this F")(argument),
        }
    }

    /// Calls it.
    pub fn call(&mut self, argument: A) -> R {
        (self.call)(&mut self.state, argument)
    }
}

/// A `&'a (dyn Fn(A) -> R + Sync)`.
pub struct Callback<'a, A, R> {
    closure: NonNull<()>,
    call: unsafe fn(NonNull<()>, A) -> R,
    borrow: PhantomData<&'a ()>,
}

// SAFETY: it only shares the closure, which `new` requires to be `Sync`. Arguments and results stay
// on the calling thread.
unsafe impl<A, R> Sync for Callback<'_, A, R> {}

impl<'a, A, R> Callback<'a, A, R> {
    /// Borrows the closure.
    pub fn new<F: Fn(A) -> R + Sync>(closure: &'a F) -> Self {
        /// `closure` must point to a live `F`.
        unsafe fn call<F: Fn(A) -> R, A, R>(closure: NonNull<()>, argument: A) -> R {
            // SAFETY: that is the caller's promise.
            (unsafe { closure.cast::<F>().as_ref() })(argument)
        }
        Self { closure: NonNull::from(closure).cast(), call: call::<F, A, R>, borrow: PhantomData }
    }

    /// Calls it.
    pub fn call(&self, argument: A) -> R {
        // SAFETY: `new` chose `call` for the closure's type, and borrowed the closure for `'a`.
        unsafe { (self.call)(self.closure, argument) }
    }
}

#[cfg(test)]
mod tests {
    use alloc::sync::Arc;
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_value_comes_back_only_as_its_own_type() {
        #[repr(align(128))]
        struct Aligned(u8);
        let (number, aligned, empty) =
            (Opaque::new(7u32), Opaque::new(Aligned(9)), Opaque::new(()));
        assert_eq!((number.get::<u32>(), number.get::<i32>()), (Some(&7), None));
        let aligned: &Aligned = aligned.get().unwrap();
        assert!(aligned.0 == 9 && core::ptr::from_ref(aligned).is_aligned());
        assert_eq!((empty.get::<()>(), empty.get::<[u8; 0]>()), (Some(&()), None));
    }

    #[test]
    fn a_closure_keeps_its_state_and_drops_it_once() {
        let shared = Arc::new(10);
        let (held, mut seen) = (shared.clone(), Vec::new());
        let mut closure = Closure::new(move |number: i32| {
            seen.push(number + *held);
            seen.clone()
        });
        assert_eq!([closure.call(1), closure.call(2)], [&[11][..], &[11, 12]]);
        assert_eq!(Arc::strong_count(&shared), 2);
        drop(closure);
        assert_eq!(Arc::strong_count(&shared), 1);
    }

    #[test]
    fn a_callback_reads_what_it_borrows_from_any_thread() {
        extern crate std;
        let numbers = [3, 5];
        let read = |index: usize| numbers[index];
        let callback = Callback::new(&read);
        let other = std::thread::scope(|scope| scope.spawn(|| callback.call(1)).join().unwrap());
        assert_eq!([callback.call(0), other], numbers);
    }
}
