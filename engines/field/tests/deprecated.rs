//! The wrappers that are kept for code written against version 0.1.0.

#![cfg(feature = "alloc")]
#![allow(deprecated)]

use tove_field::erased::{Callback, Closure, Opaque};

#[test]
fn the_wrappers_reach_what_they_wrap() {
    let number = Opaque::new(7u32);
    assert_eq!((number.get::<u32>(), number.get::<i32>()), (Some(&7), None));
    let mut total = 0;
    let mut add = Closure::new(move |term: i32| {
        total += term;
        total
    });
    assert_eq!([add.call(1), add.call(2)], [1, 3]);
    assert_eq!(Callback::new(&|index: usize| [3, 5][index]).call(1), 5);
}
