//! Mnemonics, the tree of keys, and keystores.

use tove_formats::keys::internal::{KeyPath, Mnemonic, MnemonicFlaw};

use super::*;
use crate::common::{as_people_save, read_case, read_testdata};

const WORDS: &str = "legal winner thank year wave sausage worth useful legal winner thank yellow";
/// Validator 7 of those words, by @chainsafe/bls-keygen 0.4.0.
const SECRET: &str = "62dfe370607d50fec163bc260367f37f8f4e11c569a1bf14b43e98270d96c80e";
const PATH: &str = "m/12381/3600/7/0/0";

/// A decimal number below 2²⁵⁶, in hex.
fn hex_of(decimal: &str) -> String {
    format!("{:064x}", decimal.parse::<num_bigint::BigUint>().unwrap())
}

#[test]
fn the_test_cases_of_eip_2333() {
    let cases = [
        (
            "c55257c360c07c72029aebc1b53c05ed0362ada38ead3e3e9efa3708e53495531f09a6987599d18264c1e1c92f2cf141630c7a3c4ab7c81b2f001698e7463b04",
            "6083874454709270928345386274498605044986640685124978867557563392430687146096",
            "m/0",
            "20397789859736650942317412262472558107875392172444076792671091975210932703118",
        ),
        (
            "3141592653589793238462643383279502884197169399375105820974944592",
            "29757020647961307431480504535336562678282505419141012933316116377660817309383",
            "m/3141592653",
            "25457201688850691947727629385191704516744796114925897962676248250929345014287",
        ),
        (
            "0099FF991111002299DD7744EE3355BBDD8844115566CC55663355668888CC00",
            "27580842291869792442942448775674722299803720648445448686099262467207037398656",
            "m/4294967295",
            "29358610794459428860402234341874281240803786294062035874021252734817515685787",
        ),
        (
            "d4e56740f876aef8c010b86a40d5f56745a118d0906a34e69aec8c0db1cb8fa3",
            "19022158461524446591288038168518313374041767046816487870552872741050760015818",
            "m/42",
            "31372231650479070279774297061823572166496564838472787488249775572789064611981",
        ),
    ];
    for (seed, master, path, child) in cases {
        for (path, expected) in [("m", master), (path, child)] {
            let key = path.parse::<KeyPath>().unwrap().derive(&hex::decode(seed).unwrap());
            assert_eq!(*key.unwrap().to_hex(), hex_of(expected));
        }
    }
    let s = Sandbox::new();
    s.write("pass", "TREZOR\n");
    let keygen = "keygen --mnemonic - --mnemonic-passphrase-file pass --path m/0 -o -";
    let line = s.pipe(keygen, "abandon ".repeat(11) + "about").ok().out();
    assert_eq!(line, format!("tove-secret-key-1:bls12-381:{}", hex_of(cases[0].3)));
}

#[test]
fn test_values_of_bip_39() {
    let seed = |words, passphrase: &str| {
        hex::encode(*Mnemonic::parse(words).unwrap().seed(passphrase.as_bytes()).unwrap())
    };
    for (words, expected) in [
        (
            WORDS,
            "2e8905819b8723fe2c1d161860e5ee1830318dbf49a83bd451cfb8440c28bd6fa457fe1296106559a3c80937a1c1069be3a3a5bd381ee6260e8d9739fce1f607",
        ),
        (
            "scissors invite lock maple supreme raw rapid void congress muscle digital elegant little brisk hair mango congress clump",
            "7b4a10be9d98e6cba265566db7f136718e1398c71cb581e1b2f464cac1ceedf4f3e274dc270003c670ad8d02c4558b2f8e39edea2775c9e232c7cb798b069e88",
        ),
        (
            "void come effort suffer camp survey warrior heavy shoot primary clutch crush open amazing screen patrol group space point ten exist slush involve unfold",
            "01f5bced59dec48e362f2c45b5de68b9fd6c92c6634f44d6d40aab69056506f0e35524a518034ddc1192e1dacd32c1ed3eaa3c3b131c88ed8e7e54c49a5d0998",
        ),
    ] {
        assert_eq!(seed(words, "TREZOR"), expected);
    }
    assert_eq!(seed(WORDS, "é²"), seed(WORDS, "e\u{301}2"));
}

/// The last word is right by @scure/bip39, or wrong in the checksum's last or first bit.
#[test]
fn the_checksum_at_every_length() {
    for (start, right, last_wrong, first_wrong) in [
        (
            "awake print paper end page another thumb raccoon pond guide easily",
            "isolate",
            "issue",
            "jealous",
        ),
        (
            "before slab path face tennis argue various cotton profit marble educate learn embrace student",
            "excess",
            "exchange",
            "erode",
        ),
        (
            "blouse twelve peanut fluid buyer asset account rally quit pond elegant man match sunny garment loud edit",
            "front",
            "frost",
            "flock",
        ),
        (
            "brisk arctic pepper giant garden autumn balance crack record side embrace mom simple swarm hire again engine lake common rose",
            "crawl",
            "crater",
            "deny",
        ),
        (
            "cake clip physical have paper balance canvas rather result theme end notice announce talent lab lunch example orphan control series index chunk surprise",
            "high",
            "hill",
            "knee",
        ),
    ] {
        let flaw = |last| Mnemonic::parse(&format!("{start} {last}")).err();
        assert_eq!(flaw(right), None);
        assert_eq!(
            [last_wrong, first_wrong].map(flaw),
            [const { Some(MnemonicFlaw::Checksum) }; 2]
        );
        let stems = start.split(' ').chain([right]).map(|word| word.get(..4).unwrap_or(word));
        let [whole, cut] = [format!("{start} {right}"), Vec::from_iter(stems).join(" ")]
            .map(|words| Mnemonic::parse(&words).unwrap().seed(b"").unwrap());
        assert_eq!(whole, cut);
    }
}

#[test]
fn unseen_characters_in_the_passphrase_of_a_mnemonic_draw_a_warning() {
    let s = Sandbox::new();
    for (passphrase, is_odd) in
        [("a b\r\n", false), ("a b \r\n", true), ("a\nb", true), ("a\0", true)]
    {
        s.write("pass", passphrase);
        let run = s.pipe("keygen --mnemonic - --mnemonic-passphrase-file pass -o -", WORDS).ok();
        assert_eq!(run.stderr.contains("give another key"), is_odd, "{passphrase:?}");
    }
}

#[test]
fn a_mnemonic_and_a_key_are_not_mistaken_for_each_other() {
    let s = Sandbox::new();
    for words in [WORDS.into(), WORDS.replace(' ', "\n")] {
        s.write("words", words);
        s.tove("keygen --import words -o v").exits(2, "keygen --mnemonic");
        s.tove("sign -k words --message-hex 00").exits(2, "keygen --mnemonic");
    }
    s.write("store", read_testdata("validators/theirs.json"));
    s.tove("keygen --mnemonic store -o v").exits(2, "is a secret key");
}

#[test]
fn a_mnemonic_reads_as_people_write_it() {
    let (s, words) = (Sandbox::new(), Vec::from_iter(WORDS.split(' ')));
    let numbered: String =
        words.iter().zip(1..).map(|(word, n)| format!("{n}. {word}\n")).collect();
    let mut forms = as_people_save(&numbered);
    forms.extend([
        ("capitals", WORDS.to_uppercase().into()),
        ("JSON", serde_json::to_vec(&words).unwrap()),
        ("a comment", format!("# my backup\n\"{WORDS}\"").into()),
        ("other spaces", WORDS.replace(' ', "\u{a0}").into()),
        ("stems", Vec::from_iter(words.iter().map(|word| &word[..4])).join(" ").into()),
    ]);
    for (form, bytes) in forms {
        let line = s.pipe(&format!("keygen --mnemonic - --path {PATH} -o -"), bytes).ok().out();
        assert!(line.ends_with(SECRET), "{form}");
    }
    let first = s.pipe("keygen --mnemonic - -o - --json", WORDS).ok().json();
    assert_eq!(first["derivation_path"], "m/12381/3600/0/0/0");
}

#[test]
fn a_mistake_is_located_and_not_shown() {
    let s = Sandbox::new();
    for (right, typed, words) in [
        ("sausage", "sausge", "word 6 is not in"),
        ("sausage", "saus", "word 6 is not in"),
        ("winner", "wimmer", "words 2 and 10 are not in"),
        ("sausage", "s4usage", "word 6 is not in"),
        ("sausage", "sausagesausage", "word 6 is not in"),
        ("sausage", "sausage\u{301}", "word 6 is not in"),
        ("sausage", "", "this has 11"),
        ("sausage", "7. sausage", "word 6 has another number"),
        ("wave sausage", "sausage wave", "checksum"),
    ] {
        let run =
            s.pipe("keygen --mnemonic - -o v --json", WORDS.replace(right, typed)).exits(2, words);
        let said = run.out() + &run.stderr;
        assert!(
            ["saus", "s4us", "wimmer", "legal"].iter().all(|word| !said.contains(word)),
            "{said}"
        );
    }
    let given = s.tove_args(&["keygen", "--mnemonic", WORDS, "-o", "v"]).exits(2, "takes a file");
    assert!(!given.stderr.contains("sausage"));
    for path in ["12381/0", "m/44'/60'", "m/4294967296", "m/", "m/-1"] {
        s.pipe(&format!("keygen --mnemonic - --path {path} -o v"), WORDS).exits(2, "a path is m");
    }
    s.pipe("keygen -c jq255e --mnemonic - -o v", WORDS).exits(2, "not on jq255e");
    assert!(s.names().is_empty());
}

#[test]
fn a_mnemonic_goes_straight_into_a_keystore_or_a_sealed_key() {
    let s = Sandbox::new();
    s.write("pass", "é\n");
    let keygen = |rest: &str| {
        s.pipe(&format!("keygen --mnemonic - --path {PATH} --passphrase-file pass {rest}"), WORDS)
    };
    assert!(!keygen("--format keystore -o v").ok().stderr.contains("Unicode"));
    keygen("--encrypt -o sealed").ok();
    keygen("--format keystore -o v --force").exits(2, "is a secret key");
    assert_eq!(s.names(), ["pass", "sealed.key", "sealed.pub", "v.json", "v.pub"]);
    assert!(s.names().iter().all(|name| !s.text(name).contains(SECRET)));

    // All that is not random equals a keystore of ours that other programs have opened.
    let settled = |mut file: Value| {
        for field in ["kdf/params/salt", "checksum/message", "cipher/params/iv", "cipher/message"] {
            let value = file["crypto"].pointer_mut(&format!("/{field}")).unwrap();
            *value = value.as_str().unwrap().len().into();
        }
        let uuid = file["uuid"].take().as_str().unwrap().to_owned();
        assert!(uuid.len() == 36 && &uuid[13..15] == "-4" && "89ab".contains(&uuid[19..20]));
        file
    };
    s.write("pinned", read_testdata("validators/ours.json"));
    assert_eq!(settled(s.json("v.json")), settled(s.json("pinned")));
    for file in ["v.json", "pinned", "sealed.key"] {
        assert_eq!(s.tove(&format!("key export {file} --passphrase-file pass")).ok().out(), SECRET);
    }
}

#[test]
fn a_keystore_follows_the_rules_for_passphrases() {
    let s = Sandbox::new();
    s.write("store", read_testdata("validators/theirs.json"));
    let open = |passphrase: &[u8]| s.pipe("key export store --passphrase-file -", passphrase);
    for same in
        ["correct horse é", "ｃorrect\u{a0}horse e\u{301}", "\x01correct\t horse\x7f é\u{85}\r\n"]
    {
        assert_eq!(open(same.as_bytes()).ok().out(), SECRET);
    }
    assert!(!open("correcthorse é".as_bytes()).exits(1, "wrong").stderr.contains("Unicode"));
    open("correct horse é ".as_bytes()).exits(1, "white space");
    open(b"correct horse \xe9").exits(2, "UTF-8");

    let named = format!("bls12-381:{}", s.json("store")["pubkey"].as_str().unwrap());
    assert_eq!(s.tove("key public store").exits(0, "proof of possession").out(), named);
    edit(&s, "store", |file| file["crypto"]["cipher"]["params"]["iv"] = "00".repeat(16).into());
    open("correct horse é".as_bytes()).exits(2, "damaged");
}

#[test]
fn a_key_is_exported_as_a_keystore() {
    let s = signers("bls12-381");
    let export = |rest: &str, passphrase: &str| {
        s.pipe(&format!("key export --format keystore --kdf pbkdf2 {rest}"), passphrase)
    };
    s.write("first", export("alice.key --passphrase-file -", "one").ok().out());
    s.write("same", export("first --passphrase-file -", "one").ok().out());
    s.write("new", "two");
    s.write(
        "other",
        export("same --passphrase-file - --new-passphrase-file new", "one").ok().out(),
    );
    assert_eq!(s.json("other")["crypto"]["kdf"]["function"], "pbkdf2");
    for field in ["/uuid", "/crypto/kdf/params/salt", "/crypto/cipher/params/iv"] {
        assert_ne!(s.json("first").pointer(field), s.json("same").pointer(field));
    }
    s.tove("sign -k other --passphrase-file new data").ok();
    s.tove("verify -p alice.pub data").ok();

    assert_eq!(s.json("other")["path"], "");
    s.write("derived", read_testdata("validators/theirs.json"));
    assert_eq!(export("derived --passphrase-file -", "correct horse é").ok().json()["path"], PATH);

    export("alice.key --new-passphrase-file -", "\t\x7f").exits(2, "is empty");
    s.tove("key export alice.key --new-passphrase-file new").exits(2, "only --format keystore");
    s.tove("key export alice.key --kdf scrypt").exits(2, "needs --format keystore");
    s.tove("keygen -o jq").ok();
    export("jq.key", "").exits(2, "only keys on bls12-381");
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn one_passphrase_in_two_unicode_forms() {
    let s = Sandbox::new();
    for form in ["composed", "decomposed"] {
        s.write(form, read_case(&format!("text/{form}.txt")));
    }
    s.tove("keygen -o k --encrypt --passphrase-file composed").exits(0, "Unicode form");
    s.tove("key export k.key --passphrase-file decomposed").exits(1, "Unicode form");
    s.tove("keygen -o v --format keystore --kdf pbkdf2 --passphrase-file composed").ok();
    s.tove("key export v.json --passphrase-file decomposed").ok();
}
