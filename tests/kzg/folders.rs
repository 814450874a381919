//! One token for a folder, and proofs by path.

use super::*;

/// Makes the folder `d`. With width 16, its 21 entries fill two leaves and `big` has two levels.
const MAKE: &str = r#"
    mkdir -p d/empty d/sub
    : > d/nothing; echo same > d/a; echo same > d/sub/b; echo odd > d/$'n\xff%\n'
    echo run > d/run; chmod +x d/run; ln -s ../absent d/link
    for n in $(seq 10 21); do echo $n > d/sub/$n; done"#;

/// The folder `d`, with the setup `s`, its index and its commitment `c`.
pub(super) fn committed_folder() -> Sandbox {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    s.write("d/big", noise(1, 9000));
    s.shell(&format!("{MAKE}; tove kzg commit d --setup s > c")).ok();
    s
}

#[test]
fn the_token_depends_on_paths_kinds_and_bytes_and_on_nothing_else() {
    let s = committed_folder();
    assert!(s.text("c").starts_with("bls12-381:dir:"));
    assert_eq!(s.names(), ["c", "d", "d.kzg", "s"]);
    let token_after = |change: &str| {
        let script = format!("rm -rf e; cp -a d e; cd e; {change}; tove kzg commit . --setup ../s");
        s.shell(&script).ok().out()
    };
    let same = "mv a x; cp x a; rm x; touch -d 2001-01-01 big; chmod 600 nothing";
    assert_eq!(token_after(same), s.text("c").trim_end());
    assert_eq!(s.read("e.kzg"), s.read("d.kzg"));
    let changes = [
        ":",
        "mv a A",
        "chmod +x a",
        "echo Same > a",
        "printf '\\0' >> a",
        "rmdir empty",
        "rmdir empty; : > empty",
        "rm link; printf ../absent > link",
        "ln -sfn absent link",
    ];
    assert_eq!(std::collections::HashSet::from(changes.map(token_after)).len(), changes.len());
    s.shell("tove --threads 1 kzg commit d/ --setup s --index i | cmp - c; cmp i d.kzg").ok();
}

#[test]
fn every_kind_of_entry_is_proven_by_its_path() {
    let s = committed_folder();
    let script = r#"for format in json binary; do for path in big nothing run sub/21 $'n\xff%\n'; do
            tove kzg open d --setup s --path "./$path" --format $format -o p
            tove kzg verify c p --setup s --path "$path" -o - | cmp - "d/$path"
        done; done
        tove kzg open d --setup s --path link -o link
        tove kzg open d --setup s --path empty/ --no-index -o empty"#;
    s.shell(script).ok();
    let verify = |words: &str| s.tove(&format!("kzg verify c --setup s {words}"));
    assert_eq!(verify("link --path link -o -").exits(0, "is a link").out(), "../absent");
    assert_eq!(verify("empty --path empty --json").ok().json()["kind"], "directory");
    verify("empty --path empty -o out").exits(2, "has no bytes");
    assert_eq!(verify("p --json").ok().json()["entry_hex"], "6eff250a");
}

#[test]
fn a_proof_serves_only_its_own_path_and_bytes() {
    let s = committed_folder();
    for (name, what) in [("a", "a"), ("p", "big --range 10..600"), ("q", "big --range 600..")] {
        s.tove(&format!("kzg open d --setup s -o {name} --path {what}")).ok();
    }
    let verify = |words: &str| s.tove(&format!("kzg verify c --setup s {words}"));
    verify("a --path sub/b -o out").exits(1, "no proof is of sub/b");
    verify("a p --path big --range 0..4 -o out").exits(1, "no proof covers byte 0");
    verify("p q --path big -o out").exits(1, "no proof covers byte 0");
    verify("p --range 10..20").exits(2, "needs --path");
    assert!(!s.exists("out"));
    assert_eq!(verify("q a p --path big --range 20.. -o -").ok().stdout, s.read("d/big")[20..]);
    change(&s, "a", "/entries/0/path", "sub/b");
    verify("changed --path sub/b").exits(1, "not a valid proof");
}

#[test]
fn no_changed_field_verifies() {
    let s = committed_folder();
    s.tove("kzg open d --setup s --path big --range 500..510 -o ranges").ok();
    s.tove("kzg open d --setup s --path a -o other").ok();
    s.tove("kzg open d --setup s --sample 5 --challenge x -o sample").ok();
    let point = s.json("other")["entries"][0]["root"].clone();
    for (name, flags) in [("ranges", ""), ("sample", "--sample 5 --challenge x")] {
        let proof = s.json(name);
        let at = |pointer: &str| proof.pointer(pointer).unwrap();
        let mut changes: Vec<(String, Value)> = Vec::new();
        for field in
            ["count", "total", "entries/0/position", "entries/0/length", "entries/0/offset"]
        {
            let number = at(&format!("/{field}")).as_u64().unwrap();
            let others = [number - 1, number + 1, number + 16, number + (1 << 32), u64::MAX];
            changes.extend(others.map(|other| (field.into(), other.into())));
        }
        let kinds = ["executable", "link", "directory"];
        changes.extend(kinds.map(|kind| ("entries/0/kind".into(), kind.into())));
        changes.extend(["bih", "../big", ""].map(|path| ("entries/0/path".into(), path.into())));
        let commitments = at("/commitments").as_array().unwrap();
        let points = (0..commitments.len()).map(|index| format!("commitments/{index}"));
        let points = points.chain(["entries/0/root", "proof/0", "proof/1"].map(String::from));
        changes.extend(points.map(|field| (field, point.clone())));
        let data = at("/data").as_str().unwrap();
        let others = [format!("{data}00"), data[2..].into(), data[2..].to_owned() + &data[..2]];
        changes.extend(others.map(|other| ("data".into(), other.into())));
        changes.push(("commitments".into(), json!([&commitments[..], &commitments[..1]].concat())));
        changes.push(("entries".into(), json!([at("/entries/0"), s.json("other")["entries"][0]])));

        let mut names = String::new();
        for (index, (field, value)) in changes.iter().enumerate() {
            change(&s, name, &format!("/{field}"), value.clone());
            s.write(format!("forged{index}"), s.read("changed"));
            names += &format!(" forged{index}");
        }
        let run = s.tove(&format!("kzg verify c --setup s --json {name} {names} {flags}"));
        let verdicts = run.exits(1, "").json_lines();
        assert_eq!((verdicts.len(), &verdicts[0]["ok"]), (changes.len() + 1, &json!(true)));
        for (verdict, change) in verdicts[1..].iter().zip(&changes) {
            assert_eq!(verdict["reason"], "invalid", "{name} {change:?}");
        }
    }
}

#[test]
fn a_files_proof_never_passes_for_a_folders_nor_the_reverse() {
    let s = committed_folder();
    let script = "tove kzg commit d/a --setup s --index i > file.token
        tove kzg open d/a --setup s --range 0.. -o file
        tove kzg open d --setup s --path a -o folder
        sed s/:dir:/:file:/ c > as-file";
    s.shell(script).ok();
    s.tove("kzg verify c file --setup s")
        .exits(2, "about a file, and the commitment is to a folder");
    s.tove("kzg verify as-file folder --setup s").exits(2, "is about a folder");
    change(&s, "file", "/commitment", s.text("as-file").trim_end());
    s.tove("kzg verify as-file changed --setup s").exits(1, "not a valid proof");

    // Only their headers tell these two apart.
    s.shell("mkdir e; : > f; tove kzg commit e f --setup s > both").ok();
    let both = s.text("both");
    let points: Vec<_> = both.lines().map(|line| line.split(':').nth(2).unwrap()).collect();
    assert_ne!(points[0], points[1]);
    s.tove("kzg open e --setup s --sample 1 --challenge x").exits(2, "nothing to sample");
}

#[test]
fn an_audit_draws_each_byte_alike() {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    s.write("d/large", noise(1, 93_000));
    (0..31).for_each(|index| s.write(format!("d/small/{index}"), noise(index + 2, 1000)));
    s.shell("tove kzg commit d --setup s > c").ok();
    s.tove("kzg open d --setup s --sample 60 --challenge x -o p").ok();
    // A quarter of the bytes, and nearly all the entries, are the small files'.
    let small = s.json("p")["entries"].as_array().unwrap().len() - 1;
    assert!((6..=19).contains(&small), "{small}");
    let verify = |words: &str| s.tove(&format!("kzg verify c --setup s {words}"));
    verify("p --sample 60 --challenge x").ok();
    verify("p --path large").exits(2, "answers an audit");
    change(&s, "p", "/challenge", "y");
    verify("changed --sample 60 --challenge y").exits(1, "not a valid proof");
    s.write("d/large", noise(0, 93_000));
    s.tove("kzg open d --setup s --sample 60 --challenge x").exits(1, "d/large has changed");
}

#[test]
fn shares_of_a_folder_merge_to_its_index() {
    let s = committed_folder();
    let script = "for parts in 1 3 7; do rm -f *.share
            for part in $(seq $parts); do
                tove kzg commit d --setup s --part $part/$parts --index $part.share
            done
            tove kzg merge --setup s $(ls -r *.share) --index merged | cmp - c
            cmp merged d.kzg
        done
        tove kzg commit d/big --setup s --part 2/7 --index file.share
        mv d/a d/A; tove kzg commit d --setup s --part 2/7 --index renamed.share";
    s.shell(script).ok();
    let merge = |shares: &str| s.tove(&format!("kzg merge --setup s {shares}"));
    merge("1.share").exits(2, "part 2/7 is missing");
    merge("1.share renamed.share").exits(2, "are of different folders");
    merge("1.share file.share").exits(2, "made from a file");
    merge("file.share 1.share").exits(2, "made from a folder");
    merge("d.kzg").exits(2, "a whole index");
}

/// More entries than are handled in one batch, under two levels.
#[test]
fn each_of_thousands_of_entries_keeps_its_own_content() {
    let s = Sandbox::new();
    small_setup(&s, "s", 5);
    let content = |number: usize| if number % 7 == 3 { number.to_string() } else { String::new() };
    (0..2100).for_each(|number| s.write(format!("d/{number:04}"), content(number)));
    let script = "tove kzg commit d --setup s > c; tove kzg check d
        for path in 0003 2047 2048 2096; do
            tove kzg open d --setup s --path $path | tove kzg verify c - --setup s --path $path -o - | cmp - d/$path
        done";
    s.shell(script).ok();
}

#[test]
fn mistakes_with_folders_are_named_and_lose_nothing() {
    let s = committed_folder();
    let open = |words: &str| s.tove(&format!("kzg open --setup s {words}"));
    open("d --path d/a").exits(2, "d.kzg has no entry d/a");
    open("d --path ../c").exits(2, "does not name an entry");
    open("d --range 0..1").exits(2, "needs --path");
    open("d/a --path a").exits(2, "--path is for folders");
    open("d --path a -o d/big").exits(2, "is an input");
    s.tove("kzg open d --path a").exits(2, "another setup");
    s.tove("kzg commit d --setup s --index d/sub/i").exits(2, "is inside d");
    s.tove("kzg check d").ok();
    s.shell("ln -s . d/self; tove kzg commit d/self --setup s; tove kzg check d").ok();
    s.shell("rm d/a; mkfifo d/pipe").ok();
    open("d --path a").exits(1, "d/a has changed");
    s.tove("kzg commit d --setup s").exits(2, "d/pipe is a pipe");
}

#[test]
fn folders_work_on_every_curve_that_commits_to_files() {
    let s = Sandbox::new();
    s.write("d/sub/f", noise(1, 1500));
    let commits_to_files = |name: &&&str| {
        **name != "bn254n" && tove_registry::engine(name).is_some_and(|found| found.kzg.is_some())
    };
    for curve in tove_registry::NAMES.iter().filter(commits_to_files) {
        let script = format!(
            "tove kzg setup new -c {curve} --size 16 --insecure-tau 5 -o {curve}
            tove kzg commit d --setup {curve} > c
            tove kzg open d --setup {curve} --path sub/f --format binary -o p
            tove kzg verify c p --setup {curve} --path sub/f -o - | cmp - d/sub/f"
        );
        s.shell(&script).ok();
    }
}

#[test]
fn no_index_is_written_into_a_folder_of_the_same_run() {
    let s = committed_folder();
    let run = s.tove("kzg commit d/sub d/a d --setup s").exits(0, "would change d");
    assert!(run.out().contains(s.text("c").trim()));
    assert!(!s.exists("d/sub.kzg") && !s.exists("d/a.kzg"));
}
