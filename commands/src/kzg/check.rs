//! `tove kzg check`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tove_formats::kzg::internal::{Entry, EntryKind, FolderIndex, Harm, Member, damage};
use tove_registry::kzg::file;
use tove_registry::{Advance, parallel};

use super::folder::{self, Listing};
use super::{index, source};
use crate::frame::{Context, Error, Input, Result, count, is_folder, put_path, show, show_bytes};

/// Compare files or folders with their indexes, and list what is damaged
///
/// It hashes the data and needs no setup. Damage is found to the nearest segment (124 KiB with the
/// built-in setup), and gives status 1. The index is trusted: this finds accidents, not forgeries.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  tove kzg check disk.img
  tove kzg check photos --json
  tove kzg check /mnt/backup/photos --index photos.kzg")]
pub(crate) struct Args {
    /// The files or folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Use this index [default: PATH.kzg]
    #[arg(long, value_name = "PATH")]
    index: Option<PathBuf>,
}

/// One way in which a file, or an entry of a folder, differs from its index.
enum Difference {
    Bytes(Harm, Range<u64>),
    Missing,
    Added,
    Unreadable,
    /// What it was, and what it is.
    Kind(EntryKind, &'static str),
}

/// A difference, after the path of its entry. That is empty for a file.
type Finding = (Vec<u8>, Difference);

pub(crate) fn run(args: Args, context: &Context) -> Result {
    if args.index.is_some() && args.paths.len() > 1 {
        return Err(Error::invalid("--index names one index, but several paths were given"));
    }
    context.each(&args.paths, |path| {
        let check = if is_folder(path) { check_folder } else { check_file };
        let (index, findings) = check(path, args.index.as_deref(), context)?;
        report(path, &index, &findings, context)
    })
}

/// The index that was named, or else the one beside the data.
fn index_path(path: &Path, named: Option<&Path>, beside: Option<PathBuf>) -> Result<PathBuf> {
    named.map(PathBuf::from).or(beside.filter(|beside| beside.is_file())).ok_or_else(|| {
        Error::invalid(format!("{} has no index beside it", show(path)))
            .hint("give --index PATH; `tove kzg commit` makes an index of the data as it is now")
    })
}

fn check_file(
    path: &Path,
    named: Option<&Path>,
    context: &Context,
) -> Result<(PathBuf, Vec<Finding>)> {
    let input = Input::open(path)?;
    let index_path = index_path(path, named, index::beside(path, &input))?;
    let index = index::read(&index_path, "an index", file::Index::from_bytes)?;
    let (source, input) = source::of(input, |_| index.shape().length, context)?;
    let progress = context.progress_bytes(input.name(), Some(source.length()));
    let harms = damage(&source, index.shape(), index.hashes(), &|bytes| progress.advance(bytes));
    input.check_unchanged()?;
    let finding = |(harm, range)| (Vec::new(), Difference::Bytes(harm, range));
    Ok((index_path, harms.into_iter().map(finding).collect()))
}

fn check_folder(
    root: &Path,
    named: Option<&Path>,
    context: &Context,
) -> Result<(PathBuf, Vec<Finding>)> {
    let index_path = index_path(root, named, folder::beside(root))?;
    let index = index::read(&index_path, "an index", FolderIndex::from_bytes)?;
    let Listing { entries, special } = folder::list(root)?;
    let progress = context.progress_bytes(&show(root), Some(index.total()));
    let mut is_seen = vec![false; index.members().len()];
    let mut member_at = |path: &[u8]| {
        let position = index.position(path).inspect(|&position| is_seen[position] = true);
        position.map(|position| &index.members()[position])
    };
    let members: Vec<_> = entries.iter().map(|entry| member_at(&entry.path)).collect();
    let differences = parallel::map(entries.len(), |at| match members[at] {
        Some(member) => compare(root, &entries[at], member, &|bytes| progress.advance(bytes)),
        None => vec![Difference::Added],
    });

    let mut findings = Vec::new();
    for (entry, differences) in entries.iter().zip(differences) {
        findings.extend(differences.into_iter().map(|found| (entry.path.clone(), found)));
    }
    for path in special {
        let was = |member: &Member| Difference::Kind(member.entry.kind, "a pipe, socket or device");
        let difference = member_at(&path).map_or(Difference::Added, was);
        findings.push((path, difference));
    }
    let unseen = index.members().iter().zip(is_seen).filter(|(_, is_seen)| !is_seen);
    findings.extend(unseen.map(|(member, _)| (member.entry.path.clone(), Difference::Missing)));
    findings.sort_by(|(a, _), (b, _)| a.cmp(b));
    Ok((index_path, findings))
}

fn compare(root: &Path, entry: &Entry, member: &Member, advance: Advance) -> Vec<Difference> {
    let (was, mut found) = (member.entry.kind, Vec::new());
    if !folder::is_still(was, entry.kind) {
        found.push(Difference::Kind(was, folder::noun(entry.kind)));
    }
    let is_file = |kind| matches!(kind, EntryKind::File | EntryKind::Executable);
    if was == entry.kind || is_file(was) && is_file(entry.kind) {
        match folder::content(root, entry, folder::changed_meanwhile) {
            Ok(source) => {
                let harms = damage(&source, member.tree.shape(), &member.hashes, advance);
                found.extend(harms.into_iter().map(|(harm, range)| Difference::Bytes(harm, range)));
            }
            Err(_) => found.push(Difference::Unreadable),
        }
    }
    found
}

fn report(path: &Path, index: &Path, findings: &[Finding], context: &Context) -> Result {
    let (name, index_name) = (show(path), show(index));
    if findings.is_empty() {
        let mut json = json!({ "ok": true, "path": null, "damage": [] });
        put_path(&mut json, "path", path);
        return context.verdict(format!("{name} matches its index {index_name}"), &json);
    }
    let mut listed = Vec::new();
    for (entry, difference) in findings {
        let (words, mut json) = difference.describe();
        let mut name = name.clone();
        if !entry.is_empty() {
            put_path(&mut json, "entry", &folder::as_path(entry));
            name = show_bytes(folder::location(path, entry).as_os_str().as_encoded_bytes());
        }
        if context.json {
            listed.push(json);
        } else {
            context.verdict(format!("{name}: {words}"), &json)?;
        }
    }
    let places = count(findings.len(), "place");
    Err(Error::failed(format!("{name} differs from its index {index_name} in {places}"))
        .hint("restore the data or, if the changes are meant, run `tove kzg commit --update`")
        .reason("changed")
        .detail("damage", listed))
}

impl Difference {
    fn describe(&self) -> (String, Value) {
        let whole = |word: &str| (word.to_owned(), json!({ "problem": word }));
        match self {
            Self::Bytes(harm, range) => {
                let word = match harm {
                    Harm::Changed => "changed",
                    Harm::Unreadable => "unreadable",
                    Harm::Missing => "missing",
                    Harm::Added => "added",
                };
                let json = json!({ "problem": word, "start": range.start, "end": range.end });
                (format!("bytes {range:?} {word}"), json)
            }
            Self::Missing => whole("missing"),
            Self::Added => whole("added"),
            Self::Unreadable => whole("unreadable"),
            Self::Kind(was, is) => (
                format!("was {}, is {is}", folder::noun(*was)),
                json!({ "problem": "kind", "was": was }),
            ),
        }
    }
}
