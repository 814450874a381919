//! Constructors that keep code written against version 0.1.0 compiling.

use super::{Aggregation, Calculator, Kzg, KzgSetup, PairingCalculator, Signing, Workloads};

macro_rules! boxed {
    ($($interface:ident),*) => {$(
        impl dyn $interface {
            #[doc(hidden)]
            #[deprecated(note = "use `Box::new`")]
            pub fn boxed<T: $interface + Send + 'static>(value: T) -> Box<Self> {
                Box::new(value)
            }
        }
    )*};
}

boxed!(Aggregation, Calculator, Kzg, KzgSetup, PairingCalculator, Signing, Workloads);
