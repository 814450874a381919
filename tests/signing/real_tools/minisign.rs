use super::prepared;

#[test]
#[ignore = "needs minisign"]
fn each_verifies_the_other() {
    let s = prepared("minisign -G -W -p m.pub -s m.key; minisign -G -W -p n.pub -s n.key");
    for (theirs, ours) in [("", ""), ("-l", "--hash none")] {
        s.shell(&format!("minisign -S {theirs} -s m.key -m data -t 'version 1'")).ok();
        let made = s.text("data.minisig");
        assert!(s.tove("verify -p m.pub data").ok().out().contains("comment: version 1"));
        s.shell(
            "tove verify -p $(tail -1 m.pub) data; tove verify -p $(tove key public m.key) data",
        )
        .ok();
        s.tove("verify -p m.pub -s data.minisig other").exits(1, "content differs");
        s.tove("verify -p n.pub data").exits(1, "another key");
        s.tove("verify -p m.pub data --context release").exits(1, "context differs");
        s.write("changed", made.replace("version 1", "version 2"));
        s.tove("verify -p m.pub -s changed data").exits(1, "trusted comment differs");

        s.shell(&format!("tove sign -k m.key --format minisign {ours} --comment 'version 1' data"))
            .ok();
        assert!(s.text("data.minisig").lines().skip(1).eq(made.lines().skip(1)));
        s.shell("minisign -V -p m.pub -m data").ok();
    }
    s.shell("minisign -S -s m.key -m data; tove verify -p m.pub data --signed-after 2020-01-01")
        .ok();
    s.tove("sign -k m.key --format minisign --time @5 data").ok();
    assert_eq!(
        s.shell("minisign -V -Q -p m.pub -m data").ok().out(),
        "timestamp:5\tfile:data\thashed"
    );
    s.tove("verify -p m.pub data --signed-after @6").exits(1, "--signed-after demands");
    s.shell("tove key public m.key --format minisign | tail -1 | cmp - <(tail -1 m.pub)").ok();
}

#[test]
#[ignore = "needs minisign"]
fn minisign_uses_our_keys() {
    prepared(
        "tove key public ours.key --format minisign > m.pub
        tove key export ours.key --format minisign > m.key
        minisign -S -s m.key -m data; minisign -V -p m.pub -m data; tove verify -p ours.pub data
        tove sign -k ours.key --format minisign --comment $(printf %04000d 1) other
        minisign -V -H -p m.pub -m other",
    );
}

#[test]
#[ignore = "needs minisign, and 1 GiB of memory"]
fn its_default_passphrase_cost_is_within_the_limit() {
    prepared(
        "cat pass pass | minisign -G -p m.pub -s m.key
        tove sign -k m.key --passphrase-file pass --format minisign data
        minisign -V -p m.pub -m data",
    );
}
