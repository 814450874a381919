//! `tove calc pair`.

use serde_json::json;
use tove_formats::points::Curve;
use tove_registry::Group;

use super::encoding::EncodingName;
use super::group::{Arithmetic, choose_model, marked};
use crate::frame::{Context, Error, Result, count};

pub(super) fn run(
    curve: &Curve,
    model: Option<&str>,
    encoding: EncodingName,
    words: &[String],
    check: bool,
    context: &Context,
) -> Result {
    let no_pairing = || Error::invalid(format!("{} has no pairing", curve.name()));
    let pairing = curve.pairing().ok_or_else(no_pairing)?;
    let model =
        choose_model(&pairing.models(), model, format_args!("the pairing of {}", curve.name()))?;
    if !words.len().is_multiple_of(2) {
        let points = count(words.len(), "point");
        return Err(Error::invalid(format!(
            "a pairing takes points in pairs, P and Q, but got {points}"
        )));
    }
    let group = |group| Arithmetic::find(curve, group, None, encoding);
    let sides = [group(Group::G1)?, group(Group::G2)?];
    let text_of = |(index, word): (usize, &String)| sides[index % 2].text_of(word, index);
    let texts = words.iter().enumerate().map(text_of).collect::<Result<Vec<_>>>()?;
    let if_swapped = |error: Error, index: usize| match &sides[1 - index % 2] {
        other if other.is_element(&texts[index]) => {
            error.hint(format!("the arguments look swapped: it is in {other}"))
        }
        _ => error,
    };
    let read = |(index, text): (usize, &String)| {
        let side = &sides[index % 2];
        side.parse(text).map_err(|error| if_swapped(side.unread(error, index), index))
    };
    let points = texts.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
    let pairs: Vec<_> = points.chunks(2).map(|pair| (&pair[0][..], &pair[1][..])).collect();
    let (product, is_one) = (pairing.pair_in_model_vartime(model, &pairs))
        .map_err(|bad| if_swapped(sides[bad.index % 2].refuse(bad), bad.index))?;
    match (check, is_one) {
        (false, _) => group(Group::Gt)?.print(&product, context),
        (true, true) => context
            .verdict("the product of the pairings is 1", &marked(json!({ "ok": true }), curve)),
        (true, false) => {
            Err(Error::failed("the product of the pairings is not 1").reason("not-one"))
        }
    }
}
