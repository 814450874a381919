//! OpenSSH's patterns, with which a list of keys gives principals and namespaces.

/// Whether a name fits one of OpenSSH's patterns in a list, and none that starts with `!`.
pub(super) fn fits_patterns(name: &str, list: &str) -> bool {
    let fits = |pattern: &str| fits_pattern(name.as_bytes(), pattern.as_bytes());
    let mut patterns = list.split(',');
    !patterns.clone().filter_map(|pattern| pattern.strip_prefix('!')).any(fits)
        && patterns.any(|pattern| !pattern.starts_with('!') && fits(pattern))
}

/// `*` stands for any bytes, and `?` for one. Only the latest `*` ever needs another try.
fn fits_pattern(mut name: &[u8], mut pattern: &[u8]) -> bool {
    let mut retry: Option<(&[u8], &[u8])> = None;
    loop {
        (name, pattern) = match (name, pattern, retry) {
            ([], [], _) => return true,
            (_, [b'*', rest @ ..], _) => {
                retry = Some((name, rest));
                (name, rest)
            }
            ([byte, more @ ..], [wanted, rest @ ..], _) if wanted == byte || *wanted == b'?' => {
                (more, rest)
            }
            (_, _, Some(([_, later @ ..], rest))) => {
                retry = Some((later, rest));
                (later, rest)
            }
            _ => return false,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_those_of_openssh() {
        for (name, list, expected) in [
            ("git", "file,git", true),
            ("git", "gi", false),
            ("git", "", false),
            ("a@b.c", "*@b.?", true),
            ("abab", "*ab", true),
            ("abac", "*ab", false),
            ("git", "*,!git", false),
            ("file", "!git", false),
            ("file", "!git,f**e*", true),
        ] {
            assert_eq!(fits_patterns(name, list), expected, "{name} {list}");
        }
    }
}
