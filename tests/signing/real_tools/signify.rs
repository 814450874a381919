use super::prepared;

#[test]
#[ignore = "needs signify-openbsd"]
fn each_verifies_the_other() {
    let s = prepared(
        "signify-openbsd -G -n -p plain.pub -s plain.sec
        cat pass pass | signify-openbsd -G -p locked.pub -s locked.sec
        tove key public ours.key --format signify > exported.pub
        tove key export ours.key --format signify > exported.sec",
    );
    for key in ["plain", "locked", "exported"] {
        s.shell(&format!(
            "signify-openbsd -S -s {key}.sec -m data -x theirs.sig < pass
            tove verify -p {key}.pub -s theirs.sig data
            tove sign -k {key}.sec --passphrase-file pass --format signify data
            signify-openbsd -V -p {key}.pub -m data; rm data.sig"
        ))
        .ok();
        s.tove(&format!("verify -p {key}.pub -s theirs.sig other")).exits(1, "content differs");
    }
    s.tove("key export locked.sec --passphrase-file wrong").exits(1, "wrong passphrase");
}

#[test]
#[ignore = "needs signify-openbsd"]
fn embedded_lists_of_checksums_vouch_for_their_files() {
    let s = prepared(
        "signify-openbsd -G -n -p s.pub -s s.sec; echo new > new
        { sha256sum --tag data; sha512sum --tag other; } > SUMS
        signify-openbsd -S -e -s s.sec -m SUMS -x theirs.sig
        tove verify -p s.pub -s theirs.sig data ./other $PWD/data
        tove verify -p s.pub -s theirs.sig --embedded -o - | cmp - SUMS
        cp data renamed; tove verify -p s.pub -s theirs.sig --entry data renamed
        tove sign -k s.sec --format signify --embed SUMS
        tove verify -p s.pub SUMS; tove verify -p s.pub -s SUMS.sig SUMS
        signify-openbsd -C -p s.pub -x SUMS.sig",
    );
    s.tove("verify -p s.pub -s theirs.sig new").exits(1, "lists no such file");
    s.tove("verify -p s.pub -s theirs.sig --entry other data").exits(1, "content differs");
    s.shell("cp theirs.sig longer.sig; sha256sum --tag new >> longer.sig").ok();
    for rest in ["new", "data", "--embedded -o out"] {
        s.tove(&format!("verify -p s.pub -s longer.sig {rest}")).exits(1, "content differs");
    }
    assert!(!s.exists("out"));
}
