use std::process::{Child, Stdio};

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256, Sha512};

use super::prepared;
use crate::common::{Sandbox, ssh_strings};

const TYPES: [&str; 5] = ["ed25519", "ecdsa -b 256", "ecdsa -b 384", "ecdsa -b 521", "rsa -b 2048"];
const THEIR_CHECK: &str = "ssh-keygen -Y verify -f allowed -I me -s data.sig";

/// Makes the key pair `id`, and the list `allowed` that has it.
fn new_key(s: &Sandbox, kind: &str) {
    s.shell(&format!(
        "rm -f id* data.sig; ssh-keygen -q -N '' -t {kind} -f id; echo me $(cat id.pub) > allowed"
    ))
    .ok();
}

/// An agent of the test's own, on the socket `agent` in its folder.
struct Agent(Child);

impl Agent {
    fn start(s: &Sandbox) -> Self {
        let mut command = s.command("ssh-agent");
        command.args(["-D", "-a"]).arg(s.path("agent")).stdout(Stdio::piped());
        let mut agent = Self(command.spawn().unwrap());
        // It speaks once it listens.
        std::io::Read::read_exact(agent.0.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        agent
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
#[ignore = "needs ssh-keygen and ssh-agent"]
fn every_type_of_key_verifies_and_signs_through_the_agent() {
    let s = prepared("");
    let _agent = Agent::start(&s);
    let with_agent = |script: &str| s.shell(&format!("export SSH_AUTH_SOCK=$PWD/agent; {script}"));
    let sign = "tove sign --agent -k id.pub --format ssh --context mine data";
    for kind in TYPES {
        new_key(&s, kind);
        s.shell("ssh-keygen -Y sign -f id -n file data; tove verify -p id.pub data; cat id.pub >> all.keys").ok();
        s.shell("tove verify -p all.keys data; tove verify -p \"$(cat id.pub)\" data").ok();
        assert!(s.tove("verify -p allowed data").ok().out().ends_with("(me)"));
        s.tove("verify -p allowed -s data.sig other").exits(1, "content differs");
        s.tove("verify -p allowed data --context git").exits(1, "context differs");
        s.tove("verify -p ours.pub data").exits(1, "another key");

        with_agent(sign).exits(2, "does not hold this key");
        with_agent(&format!("ssh-add -q id; {sign}; {THEIR_CHECK} -n mine < data")).ok();
        s.tove("verify -p allowed data").exits(1, "context differs");
    }
    s.shell(sign).exits(2, "SSH_AUTH_SOCK is not set");
    s.tove("sign -k id --format ssh data").exits(2, "--agent");
}

#[test]
#[ignore = "needs ssh-keygen"]
fn ed25519_keys_sign_without_an_agent() {
    let s = prepared("");
    new_key(&s, "ed25519");
    s.shell(&format!(
        "ssh-keygen -Y sign -f id -n file < data > theirs; tove sign -k id --format ssh data; cmp theirs data.sig
        ssh-keygen -Y sign -f id -n file -O hashalg=sha256 < data > theirs; tove verify -p id.pub -s theirs data
        ssh-keygen -q -p -P '' -N sesame -a 2 -f id
        tove key public id --format ssh | cmp - <(cut -d' ' -f1,2 id.pub)
        tove sign -k id --passphrase-file pass --format ssh --hash sha256 data; {THEIR_CHECK} -n file < data
        umask 077; tove key export ours.key --format ssh > exported
        ssh-keygen -Y sign -f exported -n file other; tove verify -p ours.pub other"
    ))
    .ok();
    s.tove("key export id --passphrase-file wrong").exits(1, "wrong passphrase");
}

#[test]
#[ignore = "needs ssh-keygen"]
fn allowed_signers_decide_as_in_openssh() {
    let s = prepared("");
    new_key(&s, "ed25519");
    s.shell("ssh-keygen -Y sign -f id -n file data").ok();
    // The verifier's time is 2030-01-01 00:00:00 UTC, and its zone is five hours behind.
    for (prefixes, is_allowed) in [
        (&["you,me"][..], true),
        (&["m?"], true),
        (&["you"], false),
        (&["*,!me"], false),
        (&[r#"me namespaces="git,fi*""#], true),
        (&[r#"me namespaces="git""#], false),
        (&[r#"me namespaces="git""#, r#"me namespaces="file""#], true),
        (&[r#"me namespaces="git""#, r#"you namespaces="file""#], false),
        (&[r#"me valid-before="20300101Z""#], true),
        (&[r#"me valid-before="20291231235959Z""#], false),
        (&[r#"me valid-after="20300101Z",valid-before="20310101""#], true),
        (&[r#"me valid-after="20300101""#], false),
        (&[r#"me VALID-BEFORE="202912311900""#], true),
        (&[r#"me valid-before="202912311859""#], false),
    ] {
        s.write(
            "allowed",
            String::from_iter(prefixes.iter().map(|one| format!("{one} {}", s.text("id.pub")))),
        );
        let theirs =
            s.shell(&format!("TZ=EST5 {THEIR_CHECK} -n file -O verify-time=20300101Z < data"));
        assert_eq!(theirs.status == Some(0), is_allowed, "{prefixes:?}");
        let ours = s.shell("TZ=EST5 tove verify -p allowed --principal me --at 2030-01-01 data");
        assert_eq!(ours.status, Some(i32::from(!is_allowed)), "{prefixes:?}: {}", ours.stderr);
    }
}

#[test]
#[ignore = "needs git and ssh-keygen"]
fn a_git_tag_verifies() {
    let s = prepared("");
    new_key(&s, "ed25519");
    s.shell(
        "unset ${!GIT_*}; export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1; git init -q .
        git config user.name me; git config user.email me@example.org
        git config gpg.format ssh; git config user.signingkey $PWD/id
        git commit -q --allow-empty -m first; git tag -s -m 'version 1' v1; git cat-file tag v1 > tag
        sed -n '/^-----BEGIN SSH/,$p' tag > tag.sig; sed -i '/^-----BEGIN SSH/,$d' tag
        tove verify -p allowed --context git tag",
    )
    .ok();
    s.shell("sed -i s/v1/v2/ tag; tove verify -p allowed --context git tag")
        .exits(1, "content differs");
}

/// OpenSSL plays the token, as `PROTOCOL.u2f` describes it, and ssh-keygen confirms the result.
#[test]
#[ignore = "needs openssl and ssh-keygen"]
fn signatures_of_security_keys_verify() {
    let s = prepared("");
    let message =
        [&b"SSHSIG"[..], &ssh_strings(&[b"file", b"", b"sha512", &Sha512::digest(s.read("data"))])]
            .concat();
    let flags_and_counter = [1, 0, 0, 0, 7];
    s.write(
        "signed",
        [&Sha256::digest("ssh:")[..], &flags_and_counter, &Sha256::digest(message)].concat(),
    );
    for (name, algorithm, digest) in [
        ("sk-ssh-ed25519@openssh.com", "ed25519", ""),
        ("sk-ecdsa-sha2-nistp256@openssh.com", "ec -pkeyopt group:P-256", "-digest sha256"),
    ] {
        s.shell(&format!(
            "openssl genpkey -algorithm {algorithm} -out token; openssl pkey -in token -pubout -outform der -out point
            openssl pkeyutl -sign -rawin {digest} -inkey token -in signed -out raw"
        ))
        .ok();
        let (point, raw) = (s.read("point"), s.read("raw"));
        let (key, raw) = if digest.is_empty() {
            (ssh_strings(&[name.as_bytes(), &point[12..], b"ssh:"]), raw)
        } else {
            let (r, rest) = raw[4..].split_at(raw[3].into());
            (
                ssh_strings(&[name.as_bytes(), b"nistp256", &point[26..], b"ssh:"]),
                ssh_strings(&[r, &rest[2..]]),
            )
        };
        let signature = [ssh_strings(&[name.as_bytes(), &raw]), flags_and_counter.into()].concat();
        s.write(
            "blob",
            [&b"SSHSIG\0\0\0\x01"[..], &ssh_strings(&[&key, b"file", b"", b"sha512", &signature])]
                .concat(),
        );
        s.write("allowed", format!("me {name} {}\n", Base64::encode_string(&key)));
        s.shell(&format!(
            "L='SSH SIGNATURE-----'; {{ echo \"-----BEGIN $L\"; base64 -w 70 blob; echo \"-----END $L\"; }} > data.sig
            {THEIR_CHECK} -n file < data; tove verify -p allowed data"
        ))
        .ok();
        s.tove("verify -p allowed -s data.sig other").exits(1, "content differs");
    }
}
