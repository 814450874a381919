//! Real blobs and a real transaction, from the folder `cases` beside the public vectors.

use crate::common::{Sandbox, read_case};

const A: &str = "0x01c481cf657c193ffabd85f3347425c565352a700b94d076bbaada2737b1ef5b";
const B: &str = "0x01983ba6cd7df06283977b3087874ab4b86bcffb2fa91ca5d22d773a06bfd623";
const C: &str = "0x018e086b5b4d461abc839d9a2b4d6dbb2824c8d42fe8260f593a9a9933e666b4";

fn case(name: &str) -> Vec<u8> {
    read_case(&format!("blobs/{name}"))
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn each_passes_for_its_own_hashes_and_no_others() {
    let s = Sandbox::new();
    for (name, hashes, status_alone, verdict) in [
        ("beacon-blobs.json", &[A][..], 2, "1 blob by recomputing the versioned hashes"),
        ("placeholder-proof.json", &[A], 1, "1 blob by recomputing the versioned hashes"),
        ("blobs.ssz", &[A, B], 2, "2 blobs by recomputing the versioned hashes"),
        ("raw-tx.hex", &[A], 0, "1 blob with 1 blob proof"),
        ("ethers-blobs.json", &[C], 0, "1 blob with 128 cell proofs"),
        ("columns-2.json", &[C], 0, "2 cells of 1 blob"),
        ("columns-64.json", &[C], 0, "64 cells of 1 blob"),
    ] {
        s.write(name, case(name));
        let verify = |hashes: &[&str]| {
            s.tove(&format!("blob verify {name} --versioned-hash {}", hashes.join(",")))
        };
        let run = verify(hashes).ok();
        assert_eq!(run.out(), format!("{name}: verified {verdict}"));
        assert_eq!(run.stderr.contains("there was no proof"), name.starts_with("placeholder"));
        verify(&vec![B; hashes.len()]).exits(1, "blob 0: it is 0x01");
        s.tove(&format!("blob verify {name}")).exits(status_alone, "");
        if name != "columns-2.json" {
            assert_eq!(s.tove(&format!("blob hash {name}")).ok().out(), hashes.join("\n"));
        }
    }
    s.tove("blob verify-cells columns-2.json columns-64.json").ok();
    s.tove("blob recover columns-64.json -d out").ok();
    assert_eq!(s.tove("blob hash out/000000.blob").ok().out(), C);
}

#[test]
#[ignore = "needs TOVE_VECTORS"]
fn real_blobs_unpack_with_the_codec_that_is_named_and_pack_again() {
    let s = Sandbox::new();
    for (name, codec, hash) in [("raw-tx.hex", "op", A), ("ethers-blobs.json", "raw", C)] {
        s.pipe("blob unpack --codec viem -", case(name)).exits(2, &format!("--codec {codec}"));
        let data = s.pipe(&format!("blob unpack --codec {codec} -"), case(name)).ok();
        assert_eq!(s.pipe(&format!("blob hash --codec {codec} -"), &data.stdout).ok().out(), hash);
    }
}
