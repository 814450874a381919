//! Trait objects that share one vtable among all curves.
//!
//! The loader relocates every vtable at every start. So an object's vtable is that of a table of
//! functions, which is filled in only when its curve is used.

/// Defines a trait, and `<dyn Trait>::boxed`, which generic code uses in place of `Box::new`.
macro_rules! interface {
    (@boxed $(#[$_docs:meta])* pub trait $name:ident: $_bound:ident $(+ $_more:ident)* {$(
        $(#[$_attributes:meta])*
        fn $method:ident(&self $(, $argument:ident: $type:ty)* $(,)?) -> $result:ty
        $(;)? $($_default:block)?
    )*}) => {
        const _: () = {
            use tove_field::erased::Opaque;

            #[allow(clippy::type_complexity)]
            struct Table {
                value: Opaque,
                $($method: fn(&Opaque $(, $type)*) -> $result,)*
            }

            impl $name for Table {$(
                fn $method(&self $(, $argument: $type)*) -> $result {
                    (self.$method)(&self.value $(, $argument)*)
                }
            )*}

            impl dyn $name {
                /// The value as a trait object that costs nothing at start-up.
                #[inline]
                pub fn boxed<T: $name + Send + 'static>(value: T) -> Box<Self> {
                    Box::new(Table {
                        value: Opaque::new(value),
                        $($method: |value $(, $argument)*| {
                            T::$method(value.get().expect("the value is this T") $(, $argument)*)
                        },)*
                    })
                }
            }
        };
    };
    ($($definition:tt)*) => {
        $($definition)*
        interface!(@boxed $($definition)*);
    };
}

pub(super) use interface;
