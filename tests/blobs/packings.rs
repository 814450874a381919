use crate::common::{Sandbox, noise, pattern, testdata_table};
use crate::{BLOB_BYTES, sha256};

const CODECS: [&str; 4] = ["viem", "alloy", "op", "arbitrum"];

#[test]
fn packings_equal_their_authors_and_unpack_again() {
    let rows = testdata_table("blobs/packings.txt");
    assert_eq!(rows.len(), 147);
    for row in rows {
        let [codec, length, last, count, digest] = &row[..] else { panic!("{row:?}") };
        let mut data = pattern(length.parse().unwrap());
        data.last_mut().into_iter().for_each(|byte| *byte = u8::from_str_radix(last, 16).unwrap());
        let s = Sandbox::new();
        s.write("data", &data);
        let packed = s.tove(&format!("blob pack data --codec {codec} -d out")).ok();
        let blobs: Vec<_> = packed.out().lines().map(|name| s.read(name)).collect();
        assert_eq!(
            (&blobs.len().to_string(), &sha256(&blobs.concat())),
            (count, digest),
            "{row:?}"
        );
        assert_eq!(packed.stderr.contains("one transaction carries at most 6"), blobs.len() > 6);
        assert!(s.tove(&format!("blob unpack --codec {codec} out")).ok().stdout == data, "{row:?}");
    }
}

#[test]
fn pipes_pack_like_files_at_any_length() {
    for (codec, length) in CODECS.into_iter().flat_map(|codec| [(codec, 0), (codec, 900_000)]) {
        let (s, data) = (Sandbox::new(), noise(1, length));
        let packed =
            s.pipe(&format!("blob pack - --codec {codec} -d a/b --json"), &data).ok().json();
        assert_eq!(packed["length"], length);
        assert_eq!(packed["blobs"][0], "a/b/000000.blob");
        s.shell(&format!("tove blob unpack --codec {codec} a/b/*.blob -o back")).ok();
        assert!(s.read("back") == data);
    }
}

#[test]
fn pack_needs_a_codec_and_a_folder_without_blobs() {
    let s = Sandbox::new();
    s.write("data", "hi");
    s.tove("blob pack data -d out").exits(2, "--codec");
    s.tove("blob pack missing --codec viem -d out").exits(2, "missing");
    assert_eq!(s.names(), ["data"]);
    s.write("out/notes.txt", "");
    s.tove("blob pack data --codec viem -d out").ok();
    s.tove("blob pack data --codec op -d out").exits(2, "has blobs already");
    assert_eq!(s.read("out/000000.blob")[..5], *b"\0hi\x80\0");
    s.tove("blob unpack --codec viem out -o out/000000.blob").exits(2, "is an input");
}

#[test]
fn the_wrong_codec_gives_an_error_and_no_data() {
    let s = Sandbox::new();
    s.write("data", noise(2, 200_000));
    for packed in CODECS {
        s.tove(&format!("blob pack data --codec {packed} -d {packed}")).ok();
        for codec in CODECS.into_iter().filter(|codec| *codec != packed) {
            let run = s.tove(&format!("blob unpack --codec {codec} {packed}"));
            let run = run.exits(2, &format!("is not in the {codec} packing"));
            assert!(run.stdout.is_empty() && run.stderr.contains(&format!("fit --codec {packed}")));
        }
    }
}

#[test]
fn missing_blobs_are_noticed() {
    let s = Sandbox::new();
    s.write("data", noise(3, 300_000));
    s.tove("blob pack data --codec viem -d out").ok();
    s.tove("blob unpack --codec viem out/000000.blob out/000001.blob").exits(2, "terminator");
    s.tove("blob unpack --codec viem out/000000.blob out/000002.blob").exits(0, "is left out");
    std::fs::remove_file(s.path("out/000001.blob")).unwrap();
    s.tove("blob unpack --codec viem out").exits(2, "has no 000001.blob");
    let run = s.shell("tove blob unpack --codec viem out/*").exits(2, "has no 000001.blob");
    assert!(run.stdout.is_empty());
    s.shell("tove blob sidecar out/*").exits(0, "000001.blob is missing");
    s.shell("rm out/000000.blob; tove blob unpack --codec viem out/*").exits(2, "no 000000.blob");
}

#[test]
fn each_folder_has_its_own_numbers() {
    let s = Sandbox::new();
    s.shell("for n in 1 2; do echo $n | tove blob pack - --codec op -d d$n; cp d$n/* 12345$n.blob; done").ok();
    for blobs in ["d1/* d2/*", "*.blob"] {
        let run = s.shell(&format!("tove blob unpack --codec op {blobs}")).ok();
        assert_eq!((run.out().as_str(), run.stderr.as_str()), ("1\n2", ""));
    }
}

#[test]
fn a_length_that_lies_allocates_nothing() {
    let (s, mut blob) = (Sandbox::new(), vec![0; BLOB_BYTES]);
    blob[2..5].fill(0xff);
    s.write("op", &blob);
    blob[1..9].fill(0xff);
    s.write("alloy", &blob);
    blob[1] = 0xbf;
    blob[9] = 0xff;
    s.write("arbitrum", &blob);
    for codec in ["op", "alloy", "arbitrum"] {
        s.tove(&format!("blob unpack --codec {codec} {codec} -o data")).exits(2, "promises");
    }
    assert!(!s.exists("data"));
}

#[test]
fn bits_that_a_packing_leaves_clear_are_refused() {
    let s = Sandbox::new();
    s.write("data", "hello");
    for (codec, offset) in [
        ("viem", 64),
        ("alloy", 20),
        ("alloy", 40),
        ("op", 0),
        ("op", 131071),
        ("arbitrum", 0),
        ("arbitrum", 7),
        ("raw", 32),
    ] {
        let folder = format!("{codec}{offset}");
        let mut blob =
            s.read(s.tove(&format!("blob pack data --codec {codec} -d {folder}")).ok().out());
        blob[offset] |= 0x40;
        s.pipe(&format!("blob unpack --codec {codec} -"), blob)
            .exits(2, &format!("offset {offset} "));
    }
}

#[test]
fn several_pieces_of_alloy_are_joined() {
    let mut blob = vec![0; BLOB_BYTES];
    (blob[8], blob[72]) = (3, 2);
    blob[33..36].copy_from_slice(b"one");
    blob[97..99].copy_from_slice(b"+2");
    assert_eq!(Sandbox::new().pipe("blob unpack --codec alloy -", blob).ok().out(), "one+2");
}

/// viem packs its data and one more byte with no other framing.
#[test]
fn the_raw_packing_equals_viems_once_the_terminator_is_added() {
    let rows: Vec<_> =
        testdata_table("blobs/packings.txt").into_iter().filter(|row| row[0] == "viem").collect();
    assert!(rows.len() > 20);
    for row in rows {
        let mut data = pattern(row[1].parse().unwrap());
        *data.last_mut().unwrap() = u8::from_str_radix(&row[2], 16).unwrap();
        data.push(0x80);
        let s = Sandbox::new();
        let packed = s.pipe("blob pack - --codec raw -d out", &data).ok();
        let blobs: Vec<_> = packed.out().lines().map(|name| s.read(name)).collect();
        assert_eq!(sha256(&blobs.concat()), row[4], "{row:?}");
        data.resize(blobs.len() * 4096 * 31, 0);
        assert!(s.tove("blob unpack --codec raw out").exits(0, "records no length").stdout == data);
    }
}

#[test]
fn a_blob_of_text_is_still_a_blob() {
    let s = Sandbox::new();
    for start in ["0", "[", "0x"] {
        let blob = format!("{start}{}", "0".repeat(BLOB_BYTES - start.len()));
        let hash = s.pipe("blob hash -", hex::encode(&blob)).ok().out();
        assert_eq!(s.pipe("blob hash -", &blob).ok().out(), hash);
    }
}
