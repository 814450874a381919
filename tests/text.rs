//! Text as people, Windows and spreadsheets save it gives the clean result, or an error with the cause.
//!
//! `signing/text.rs`, `kzg/files.rs` and `blobs/` try the encodings of keys, proofs and sidecars.

mod common;

use sha2::{Digest, Sha256};

use common::{BLS12_381_ORDER, Sandbox, as_people_save};

/// Asserts that `FILE` gives the same output under every encoding of `clean`, and as each of `forms`.
#[track_caller]
fn reads_alike(s: &Sandbox, arguments: &str, clean: &str, forms: &[&str]) {
    let run = |bytes: &[u8]| {
        s.write("FILE", bytes);
        s.tove(arguments)
    };
    let expected = run(clean.as_bytes()).ok();
    let forms = forms.iter().map(|&form| (form, form.into()));
    for (how, bytes) in as_people_save(clean).into_iter().chain(forms) {
        let found = run(&bytes);
        assert!(
            found.status == Some(0) && found.stdout == expected.stdout,
            "{how:.200}: {}",
            found.stderr
        );
    }
}

#[track_caller]
fn refuses(s: &Sandbox, arguments: &str, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        s.write("FILE", text);
        let run = s.tove(arguments);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{text:.200}: {}", run.stderr);
    }
}

const COMMIT: &str = "kzg commit --input coeffs FILE";

#[test]
fn lists_of_numbers() {
    let s = Sandbox::new();
    let forms = [
        "1,16,255",
        "1, 0x10, 0XFF,\n",
        "1;16;255",
        "1,16,\n255",
        "1\t16 255 # three",
        "#NOTE\n1 # REALLY!\n16 #why?\n255",
        "[1, \"0x10\", \"255\"]",
        "[\n  1,\n  16,\n  255\n]\n",
        "value\n1\n16\n255",
        "\"Coefficient\",\n\"1\",\n\"16\",\n\"255\",\n,\n",
        "sep=;\nvalue\n1\n16\n255",
        "Monthly report,,\n\"\"\nvalue\n1\n16\n255",
        "=\"1\"\n=\"16\"\n“255”",
        &format!("{:064x}\n{:064x}\n{:064x}", 1, 16, 255),
    ];
    reads_alike(&s, COMMIT, "# list\n1\n16\n255\n", &forms);
    s.pipe("kzg commit --input coeffs -", "value\n1").exits(0, "skipped the heading \"value\"");
    let opened = s.pipe("kzg open --input coeffs - --at 2", forms[0]).ok().json();
    assert_eq!(opened["y"], format!("0x{:064x}", 1 + 16 * 2 + 255 * 4));
}

#[test]
fn doubtful_lists_of_numbers() {
    let modulus = format!("0x{BLS12_381_ORDER}");
    let s = Sandbox::new();
    s.pipe("kzg commit --input coeffs -", modulus.replace("0001", "0000")).ok();
    let cases: &[(&str, &str)] = &[
        (&format!("1\n\n{modulus}"), "line 3, number 2: the number is not below the modulus"),
        (&format!("0x1{:064}", 0), "not below the modulus"),
        (&format!("{:064}\n{:064}", 1, 10), "decimal or hex"),
        ("1\nff", "write 0x"),
        ("1,,2", "missing"),
        ("value\n\"\"\n2", "line 2: a number is missing"),
        ("-1", "non-negative"),
        ("1.5", "decimal places"),
        ("1_000", "non-negative"),
        ("NaN\n1", "non-negative"),
        ("1\n#N/A\n2", "line 2"),
        ("1\n#SPILL!\n2", "line 2"),
        ("1\n#REF!A1\n2", "line 2"),
        ("1\n#NV\n2", "line 2"),
        ("1\n#¿NOMBRE?\n2", "line 2"),
        ("p = 1\n3", "line 1"),
        ("Oxff\n2", "line 1"),
        ("l23\n2", "line 1"),
        ("1.2E+30", "spreadsheet"),
        ("12\n1,234", "one number or several"),
        ("12\n1 234", "one number or several"),
        ("12\n1,5", "one number or several"),
        ("1,00\n16,00", "one number or several"),
        ("1,234\n2,345", "one number or several"),
        ("amount\n1,234", "one number or several"),
        ("1,5;2,5;3", "one number or several"),
        ("1,000", "one number or several"),
        ("index,value\n0,5", "several columns"),
        (",value\n0,5", "several columns"),
        ("0,5\n1,7\n2,9", "several columns"),
        ("1\t5\n2\t7\n3\t9", "several columns"),
        ("[1, 2", "never ends"),
        ("[]", "has no numbers"),
        ("value\n", "has no numbers"),
    ];
    refuses(&s, COMMIT, cases);
}

#[test]
fn sizes_have_units() {
    let s = Sandbox::new();
    s.write("empty", "");
    let open = |size: &str| s.tove_args(&["kzg", "open", "empty", &format!("--range=0+{size}")]);
    for (word, size) in
        [("0x1b", 27u64), ("4KiB", 4096), ("4k", 4096), ("2 MB", 2_000_000), ("2^63", 1 << 63)]
    {
        open(word).exits(2, &format!("the range 0..{size} goes past the end"));
    }
    for word in
        ["", "KiB", "1.5MiB", "-1", "4 furlongs", "2^64", "18446744073709551616", "16777216TiB"]
    {
        open(word).exits(2, "invalid value");
    }
}

#[test]
fn lists_of_keys() {
    let s = Sandbox::new();
    s.shell("mkdir d; echo 1 > d/é; for k in a b; do tove keygen -o $k; tove sign -k $k.key --append d; done").ok();
    let [a, b] = ["a.pub", "b.pub"].map(|name| s.text(name).trim().to_owned());
    let verify = "verify -p FILE --threshold 2 d";
    let forms: &[&str] = &[
        &format!("{a},Alice A\n{b},Bob"),
        &format!("key;name\n{a};Alice A;\n{b};Bob;\n;;\n"),
        &format!("sep=,\n\"key\",\"name\"\n\"{a}\",\"Alice A\"\n\"{b}\",\"Bob\"\n"),
        &format!("{}\tAlice A\n\"{b}\"\tBob", a.to_uppercase()),
    ];
    reads_alike(&s, verify, &format!("{a} Alice A\n{b} Bob\n"), forms);
    let cases: &[(&str, &str)] = &[
        (&format!("name,key\nAlice,{a}"), "line 2: the key must come first"),
        (&format!("{a},{b}"), "another key follows"),
        (&format!("{}\n{b}", &a[..40]), "line 1"),
        (&format!("{a}\nBob"), "line 2"),
    ];
    refuses(&s, verify, cases);
    reads_alike(&s, "verify -p a.pub -s FILE d", &s.text("d.sig"), &[]);
}

#[test]
fn passphrases() {
    let s = Sandbox::new();
    s.write("pass", "pass wörd");
    s.tove("keygen -o a --encrypt --passphrase-file pass").ok();
    let export = |bytes: &[u8]| s.pipe("key export a.key --passphrase-file -", bytes);
    for (how, bytes) in as_people_save("pass wörd\n") {
        // These two could be other passphrases.
        match how {
            "spaced" => export(&bytes).exits(1, "white space, which counts"),
            "UTF-16 unmarked" => export(&bytes).exits(1, "wrong passphrase"),
            _ => export(&bytes).ok(),
        };
    }
}

#[test]
fn terms_of_a_sum() {
    let s = Sandbox::new();
    let p = s.tove("calc mul 5").ok().out();
    let forms: &[&str] = &[
        &format!("scalar,point\n1234,G\n7,{p}"),
        &format!(
            "sep=;\nMonthly report;\n;\n\"Scalar\";\"Point\"\n\"1234\";\"g\"\n\"7\";\"0x{p}\"\n;\n"
        ),
        &format!("0x4D2\tG\n7\t{}", p.to_uppercase()),
        "1269 G",
    ];
    reads_alike(&s, "calc msm FILE", &format!("1234 G\n7 {p}\n"), forms);
    let cases = [("1,234,G", "thousands"), ("1 G note", "other columns"), ("ten G\n1 G", "line 1")];
    refuses(&s, "calc msm FILE", &cases);
}

#[test]
fn lists_of_commitments() {
    let s = Sandbox::new();
    s.shell("echo 1 2 > f; echo 3 > g; tove kzg open --input coeffs f g --at 5 -o p").ok();
    let printed = s.tove("kzg commit --input coeffs f g").ok().out();
    let json = s.tove("kzg commit --input coeffs f g --json").ok().out();
    let [f, _, g, _] = printed.split_whitespace().collect::<Vec<_>>()[..] else { panic!() };
    let forms: &[&str] = &[
        &json,
        &format!("{f},{g}"),
        &format!("{f}, {g},"),
        &format!("token;file\n\"{f}\";f\n{};g\n;\n", g.to_uppercase()),
    ];
    reads_alike(&s, "kzg verify FILE p", &printed, forms);
    let cases: &[(&str, &str)] =
        &[(&format!("// mine\n{json}"), "before its JSON"), (&format!("{f} x{g}"), "no curve")];
    refuses(&s, "kzg verify FILE p", cases);
}

#[test]
fn blobs_in_hex_and_sidecars() {
    let s = Sandbox::new();
    s.pipe("blob pack - --codec viem -d .", "hello, blob").ok();
    let (blob, sidecar) = (s.read("000000.blob"), s.tove("blob sidecar 000000.blob").ok().out());
    let lines = |form: fn(String) -> String| -> String {
        blob.chunks(32).map(hex::encode).map(form).collect()
    };
    let capitals = sidecar.replace("\"blobs", "\"Blobs").replace("\"proofs", "\"PROOFS");
    let forms: &[&str] = &[
        &lines(|element| format!("0x{element}\r\n")),
        &lines(|element| format!("\"0X{}\"\n", element.to_uppercase())),
        &sidecar,
        &capitals,
    ];
    reads_alike(&s, "blob hash FILE", &lines(|element| element + "\n"), forms);
    reads_alike(&s, "blob verify FILE", &sidecar, &[&capitals]);

    let with = |field: &str| sidecar.replacen('{', &format!("{{\"{field}\": [],"), 1);
    let cases: &[(&str, &str)] = &[
        (&with("Blobs"), "same key twice"),
        (&with("blobſ"), "same key twice"),
        (&with("KZG_Commitments"), "two different lists"),
        (&format!("// mine\n{sidecar}"), "before its JSON"),
    ];
    refuses(&s, "blob verify FILE", cases);
    refuses(&s, "blob hash FILE", &cases[3..]);
}

#[test]
fn setups_and_benchmarks_in_json() {
    let s = Sandbox::new();
    let setup = s.tove("kzg setup export --format consensus -o -").ok().out();
    let import = "kzg setup import FILE --size 2 -o -";
    reads_alike(&s, import, &setup, &[&setup.replace("0x", "")]);
    refuses(&s, import, &[(&format!("// mine\n{setup}"), "before its JSON")]);

    let bench = "bench -c jq255e --op sign --time 0.001 --json";
    for (how, bytes) in as_people_save(&s.tove(bench).ok().out()) {
        let report = s.pipe(&format!("{bench} --compare -"), bytes).ok().json();
        assert!(report["results"][0]["change"].is_object(), "{how}");
    }
}

#[test]
fn lists_of_checksums() {
    let s = Sandbox::new();
    s.write("app", "hello");
    s.tove("keygen -c ed25519 -o a").ok();
    let digest = hex::encode(Sha256::digest("hello"));
    let verify = |list: &[u8], rest: &str| {
        s.write("SUMS", list);
        s.tove("sign -k a.key --format signify --embed SUMS").ok();
        s.tove(&format!("verify -p a.pub -s SUMS.sig app {rest}"))
    };
    let tagged = format!("# release\nSHA256 (app) = {digest}\n");
    for (how, bytes) in as_people_save(&tagged) {
        if !["CR", "UTF-16 unmarked"].contains(&how) {
            assert!(verify(&bytes, "").ok().out().ends_with("entry: app"), "{how}");
        }
    }
    verify(format!("\u{feff}\r\n{} *app\r\n", digest.to_uppercase()).as_bytes(), "").ok();
    verify(format!("\\{digest}  a\\\\b\n").as_bytes(), "--entry a\\b").ok();
    verify(format!("Do not trust\n{digest}  app\n").as_bytes(), "")
        .exits(1, "no list of checksums");

    verify(tagged.as_bytes(), "").ok();
    s.write("saved", s.text("SUMS.sig").replace('\n', "\r\n"));
    s.tove("verify -p a.pub -s saved app").exits(1, "even its line ends");
}

#[test]
fn armoured_files() {
    let s = Sandbox::new();
    s.tove("keygen -o a").ok();
    let plain = "hello ".repeat(5000);
    let armored = s.pipe("encrypt -p a.pub --armor", &plain).ok().out() + "\n";
    for (how, bytes) in as_people_save(&armored) {
        let run = s.pipe("decrypt -k a.key", bytes);
        match how {
            "CR" | "spaced" => drop(run.exits(1, "armour has been changed")),
            "UTF-16 unmarked" => drop(run.exits(2, "not an encrypted file")),
            _ => assert!(run.ok().out() == plain, "{how}"),
        }
    }
    s.pipe("decrypt -k a.key", armored + "Regards, Alice\n").exits(1, "other text");
}

#[test]
fn other_tools_keys_from_a_spreadsheet() {
    let s = Sandbox::new();
    s.tove("keygen -c ed25519 -o a").ok();
    for format in ["minisign", "ssh", "age"] {
        let file = s.tove(&format!("key public a.key --format {format}")).ok().out();
        let key = file.lines().next_back().unwrap();
        let forms: &[&str] =
            &[&format!("{key},Alice"), &format!("{key};Alice;"), &format!("\"{key}\",\"Alice\"")];
        reads_alike(&s, "key show FILE --json", &format!("{key} Alice\n"), forms);
        refuses(&s, "key show FILE", &[(&format!("{key},{key}"), "another key follows")]);
    }
}

#[test]
fn keys_in_forms_that_are_not_read() {
    let s = Sandbox::new();
    s.tove("keygen -c ed25519 -o a").ok();
    let [pem, ssh] = ["pem", "ssh"]
        .map(|format| s.tove(&format!("key export a.key --format {format}")).ok().out());
    let public = s.text("a.pub");
    let appended = String::from_iter(public.replace('\n', "\r\n").chars().flat_map(|c| [c, '\0']));
    let cases: &[(&str, &str)] = &[
        (&format!("Bag Attributes\n{pem}"), "no other text around it"),
        (&format!("{pem}\nED25519 Private-Key:\n"), "no other text around it"),
        (&ssh.replace('\n', " "), "keep its line ends"),
        ("---- BEGIN SSH2 PUBLIC KEY ----\nAAAA\n---- END SSH2 PUBLIC KEY ----", "ssh-keygen -i"),
        (&format!("{public}{appended}"), "goes on in UTF-16"),
    ];
    refuses(&s, "key public FILE", cases);
}

#[test]
fn unseen_characters_in_the_passphrase_of_a_mnemonic() {
    let s = Sandbox::new();
    s.write("words", "legal winner thank year wave sausage worth useful legal winner thank yellow");
    let derive = "keygen --mnemonic words --mnemonic-passphrase-file - -o -";
    for passphrase in ["sesame ", "sesame\u{a0}\n", "\u{200b}sesame"] {
        s.pipe(derive, passphrase).exits(0, "give another key");
    }
    let plain = s.pipe(derive, "\u{feff}open sesame\r\n");
    assert!(plain.status == Some(0) && !plain.stderr.contains("give another key"));
}

#[test]
fn a_curve_file_may_leave_out_0x() {
    let s = Sandbox::new();
    let mut curve = s.tove("params derive bls12 --seed 0x2000006164000 --json").ok().json();
    let digits = curve["p"].as_str().unwrap().strip_prefix("0x").unwrap().to_uppercase();
    for (p, status, words) in [(format!("{digits}1"), 2, "`p`"), (digits, 0, "")] {
        curve["p"] = p.into();
        s.write("FILE", curve.to_string());
        s.tove("calc neg --curve-file FILE").exits(status, words);
    }
}
