//! Lists that have other tools' public keys, perhaps among tove's own.

use super::armor::UNTRUSTED;
use super::{age, minisign, pem, ssh};
use crate::keys::conditions::Conditions;
use crate::keys::error::{KeyError, KeyFlaw};
use crate::keys::list::{TrustedKey, holds_key, is_break, looks_like_key, parse_line};
use crate::keys::scheme::Scheme;
use crate::{kind, text};

/// The options of `authorized_keys` that have no value, and so could pass for principals.
const FLAGS: [&str; 8] = [
    "cert-authority",
    "restrict",
    "verify-required",
    "pty",
    "user-rc",
    "agent-forwarding",
    "port-forwarding",
    "x11-forwarding",
];

/// How PuTTYgen and `ssh-keygen -e` start a public key.
const RFC_4716: &str = "---- BEGIN SSH2 PUBLIC KEY ----";

/// Whether a line is meant to be the public key of another tool, valid or not.
pub fn is_foreign_key(line: &str) -> bool {
    let line = text::unquote(line);
    let (first, _) = next_cell(line);
    (is_minisign(first) || is_age(first) || split_ssh(line).is_some()) && !looks_like_key(line)
}

/// Whether a text has such a key. It then has no headings.
pub fn is_foreign_list(list: &str) -> bool {
    text::lines(list).any(|(_, line)| {
        is_foreign_key(line) || is_pem(line) || line == RFC_4716 || line.starts_with(UNTRUSTED)
    })
}

fn is_minisign(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_alphanumeric() || matches!(c, '+' | '/' | '=');
    word.starts_with("RW") && word.len() >= 50 && word.chars().all(is_digit)
}

fn is_age(word: &str) -> bool {
    word.starts_with("age1") && word.len() >= 50 && word.chars().all(|c| c.is_ascii_alphanumeric())
}

fn is_pem(line: &str) -> bool {
    line.starts_with("-----BEGIN ") && line.ends_with("PUBLIC KEY-----")
}

pub(in crate::keys) fn parse_list(
    list: &str,
    bare: Option<Scheme>,
) -> Result<Vec<TrustedKey>, KeyError> {
    if kind::holds_secret_key(list.as_bytes())
        || crate::signing::foreign::is_signature(list.as_bytes())
    {
        return Err(KeyError::OtherKind);
    }
    let (mut lines, mut keys, mut follows_comment) = (text::lines(list), Vec::new(), false);
    while let Some((number, line)) = lines.next() {
        let is_comment = line.starts_with(UNTRUSTED);
        let is_foreign =
            std::mem::replace(&mut follows_comment, is_comment) && !looks_like_key(line);
        let key = if is_comment {
            continue;
        } else if is_pem(line) {
            let mut block = line.to_owned();
            for (_, line) in lines.by_ref() {
                block.extend(["\n", line]);
                if line.starts_with("-----") {
                    break;
                }
            }
            pem::public(&block).map(TrustedKey::from).map_err(KeyError::from)
        } else if line == RFC_4716 {
            let (what, tool) = ("an SSH key in the form of RFC 4716", "`ssh-keygen -i`");
            Err(KeyError::from(KeyFlaw::Unusable { what, tool }))
        } else if is_foreign || is_foreign_key(line) {
            parse_foreign(text::unquote(line)).map_err(KeyError::from)
        } else {
            parse_line(line, bare)
        };
        keys.push(key.map_err(|error| error.on_line(number))?);
    }
    if keys.is_empty() { Err(KeyFlaw::CutShort.into()) } else { Ok(keys) }
}

fn parse_foreign(line: &str) -> Result<TrustedKey, KeyFlaw> {
    let mut conditions = Conditions::default();
    let (first, rest) = next_cell(line);
    let (key, principals, rest) = match split_ssh(line) {
        _ if is_age(first) => (age::recipient(first)?, None, rest),
        Some((before, kind, digits, rest)) if !is_minisign(first) => {
            (ssh::public(kind, digits)?, apply_prefix(before, &mut conditions)?, rest)
        }
        _ => (minisign::public(first)?, None, rest),
    };
    if is_foreign_key(rest) || looks_like_key(rest) || principals.is_some_and(holds_key) {
        return Err(KeyFlaw::TwoKeys);
    }
    let comment = conditions.take_from(rest, true)?;
    conditions.has_principals = principals.is_some();
    Ok(TrustedKey { label: principals.map(Into::into).or(comment), conditions, ..key.into() })
}

/// The first piece that ends at a break outside quotes, and what follows that.
fn split_unquoted(text: &str, is_break: fn(char) -> bool) -> (&str, &str) {
    let mut is_quoted = false;
    let ends = |c: char| {
        is_quoted ^= c == '"';
        !is_quoted && is_break(c)
    };
    text.split_once(ends).map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

fn next_word(text: &str) -> (&str, &str) {
    split_unquoted(text, char::is_whitespace)
}

/// A key's digits, which end at a space or with their spreadsheet's cell, and what follows them.
fn next_cell(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_break);
    let (digits, rest) = text.split_at(text.find(is_break).unwrap_or(text.len()));
    let is_cell = !rest.starts_with(char::is_whitespace);
    (digits, if is_cell { rest.trim_matches(is_break) } else { rest.trim_start() })
}

/// What stands before an SSH key, its type, its base64, and what follows.
fn split_ssh(line: &str) -> Option<(&str, &str, &str, &str)> {
    let mut rest = line;
    while !rest.is_empty() {
        let before = &line[..line.len() - rest.len()];
        let kind;
        (kind, rest) = next_word(rest);
        let is_type = ["ssh-", "ecdsa-sha2-", "sk-"].iter().any(|start| kind.starts_with(start));
        if is_type && rest.starts_with("AAAA") {
            let (digits, rest) = next_cell(rest);
            return Some((before, kind, digits, rest));
        }
    }
    None
}

/// Applies the options that stand before an SSH key, and returns the principals.
fn apply_prefix<'a>(
    prefix: &'a str,
    conditions: &mut Conditions,
) -> Result<Option<&'a str>, KeyFlaw> {
    let is_option = |word: &str| {
        let word = word.to_ascii_lowercase();
        word.contains('=')
            || word.starts_with('@')
            || word == "no-touch-required"
            || FLAGS.contains(&word.trim_start_matches("no-"))
    };
    let (first, rest) = next_word(prefix);
    let has_principals = !first.is_empty() && !first.split(',').any(is_option);
    let mut options = if has_principals { rest } else { prefix };
    while !options.is_empty() {
        let option;
        (option, options) = split_unquoted(options, |c| c == ',' || c.is_whitespace());
        conditions.apply(option)?;
    }
    Ok(has_principals.then(|| first.trim_matches('"')))
}
