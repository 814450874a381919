//! Many inverses for the price of one, by Montgomery's trick.
//!
//! From the inverse of a product ab, the inverse of a is b/ab and that of b is a/ab. So a whole
//! list is multiplied up, inverted once, and taken apart again.

use crate::Field;

/// Inverts every element, leaving zeros as they are, for three products each and one inversion.
/// `scratch` must be as long as `elements`, and ends up holding products of them.
pub fn batch_invert<F: Field>(elements: &mut [F], scratch: &mut [F]) {
    assert_eq!(elements.len(), scratch.len());
    let or_one = |element: &F| element.is_zero().select(&F::ONE, element);
    let mut product = F::ONE;
    for (element, before) in elements.iter().zip(&mut *scratch) {
        (*before, product) = (product, product * or_one(element));
    }
    let mut inverse = product.invert();
    for (element, before) in elements.iter_mut().zip(scratch).rev() {
        let inverted = element.is_zero().select(element, &(inverse * *before));
        (inverse, *element) = (inverse * or_one(element), inverted);
    }
}
