use super::prepared;

#[test]
#[ignore = "needs age and ssh-keygen"]
fn each_decrypts_the_other() {
    let s = prepared(
        "age-keygen -o age.key; age-keygen -y age.key > age.pub; age-keygen >> two.key; cat age.key >> two.key
        ssh-keygen -q -N '' -t ed25519 -f ssh.key; mv ssh.key.pub ssh.pub; tove keygen -o jq
        tove key public age.key | cmp - age.pub
        for format in age ssh; do
            tove key export ours.key --format $format > ours-$format.key
            tove key public ours.key --format $format > ours-$format.pub
        done",
    );
    for (key, ours) in [("age", "two"), ("ssh", "ssh"), ("ours-age", "ours"), ("ours-ssh", "ours")]
    {
        for armor in ["", "-a"] {
            s.shell(&format!(
                "age {armor} -R {key}.pub data | tove decrypt -k {ours}.key | cmp - data
                tove encrypt {armor} -p jq.pub -p {key}.pub data | age -d -i {key}.key | cmp - data"
            ))
            .ok();
        }
    }
    s.shell(
        "ssh-keygen -q -p -P '' -N sesame -a 2 -f ssh.key
        age -R ssh.pub data | tove decrypt -k ssh.key --passphrase-file pass | cmp - data
        ssh-keygen -q -N '' -t rsa -b 2048 -f rsa; tove encrypt -p rsa.pub data | age -d -i rsa | cmp - data",
    )
    .ok();
    s.shell("ssh-keygen -q -N '' -t ecdsa -f ec; tove encrypt -p ec.pub data")
        .exits(2, "ecdsa-sha2-nistp256");
}

/// age takes a passphrase only from a terminal.
#[test]
#[ignore = "needs age and script"]
fn passphrases_work_in_both_directions() {
    let s = prepared(
        "age-keygen -o age.key; age-keygen -y age.key > age.pub
        cat pass pass | script -qec 'age -p -o locked.key age.key' /dev/null
        tove encrypt -p age.pub data | tove decrypt -k locked.key --passphrase-file pass | cmp - data
        tove encrypt --passphrase-file pass data -o data.age
        script -qec 'age -d -o back data.age' /dev/null < pass; cmp back data",
    );
    assert_eq!(s.tove("decrypt locked.key --passphrase-file pass").ok().stdout, s.read("age.key"));
}
