//! Writing the sums of one stage with few products.
//!
//! Products that share a factor can be merged: x·a + 2x·b is x·(a + 2b). The combination a + 2b costs
//! about as much as two products, but other sums of the stage may use it too.

use std::collections::BTreeMap;

use num_integer::Integer;

/// Σ coefficient·node, with the first coefficient positive.
pub(super) type Combination = Vec<(usize, i64)>;

/// ± a node times a combination.
#[derive(Clone)]
pub(super) struct Product {
    pub(super) is_subtracted: bool,
    pub(super) node: usize,
    pub(super) combination: Combination,
}

impl Product {
    fn new(node: usize, mut combination: Combination) -> Self {
        let sign = combination[0].1.signum();
        combination.iter_mut().for_each(|(_, coefficient)| *coefficient *= sign);
        Self { is_subtracted: sign < 0, node, combination }
    }

    /// As products of two nodes, repeated as often as their coefficients say.
    fn multiplied_out(&self) -> impl Iterator<Item = Self> {
        let sign = if self.is_subtracted { -1 } else { 1 };
        self.combination.iter().flat_map(move |&(other, c)| {
            let product = Self::new(self.node, vec![(other, sign * c.signum())]);
            std::iter::repeat_n(product, c.unsigned_abs() as usize)
        })
    }
}

/// Σ coefficient·a·b over pairs of nodes.
pub(super) type Quadratic = Vec<([usize; 2], i64)>;

/// The largest integer that divides all the coefficients, or 1 if there are none.
pub(super) fn content(sum: &Quadratic) -> i64 {
    sum.iter().fold(0, |gcd, (_, c)| gcd.gcd(c)).max(1)
}

/// The products for each sum, once it is divided by its [`content`].
pub(super) fn factor(sums: &[Quadratic]) -> Vec<Vec<Product>> {
    let ways = [0, 1].map(|side| prune(sums.iter().map(|sum| merge(sum, side)).collect()));
    let cost = |sums: &Vec<Vec<Product>>| {
        let combinations = uses(sums).into_keys().map(|combination| price(&combination));
        sums.iter().map(Vec::len).chain(combinations).sum::<usize>()
    };
    ways.into_iter().min_by_key(cost).expect("there are two ways")
}

/// Merges the products that have the same node on one side.
fn merge(sum: &Quadratic, side: usize) -> Vec<Product> {
    let (mut merged, content) = (BTreeMap::<usize, Combination>::new(), content(sum));
    for (pair, coefficient) in sum {
        merged.entry(pair[side]).or_default().push((pair[1 - side], coefficient / content));
    }
    merged.into_iter().map(|(node, combination)| Product::new(node, combination)).collect()
}

/// Multiplies out the combinations that cost more than they save.
fn prune(sums: Vec<Vec<Product>>) -> Vec<Vec<Product>> {
    let uses = uses(&sums);
    let rewrite = |product: &Product| {
        let added = product.multiplied_out().count() - 1;
        match uses[&product.combination] * added > price(&product.combination) {
            true => vec![product.clone()],
            false => product.multiplied_out().collect(),
        }
    };
    sums.iter().map(|sum| sum.iter().flat_map(rewrite).collect()).collect()
}

fn uses(sums: &[Vec<Product>]) -> BTreeMap<Combination, usize> {
    let mut uses = BTreeMap::new();
    sums.iter().flatten().for_each(|p| *uses.entry(p.combination.clone()).or_default() += 1);
    uses
}

/// The time that a combination takes, in products.
fn price(combination: &Combination) -> usize {
    if matches!(combination[..], [(_, 1)]) { 0 } else { 3 * (combination.len() - 1).max(1) }
}
