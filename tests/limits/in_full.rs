//! The work at the limits where it takes minutes or gibibytes. The quick tests cover the refusals.
//!
//! One at a time, these need 9 GiB of memory and 5 GiB in the temporary folder.

use std::fs::File;
use std::io::{BufWriter, Write};

use blake2::{Blake2b512, Digest};
use tove_registry::Packed;

use super::*;

fn long(s: &Sandbox, mebibytes: usize, arguments: &str) -> Run {
    capped_at(s, mebibytes, 10 * CPU_SECONDS, arguments)
}

#[test]
#[ignore = "takes minutes"]
fn the_longest_proof() {
    let (s, length) = (Sandbox::new(), limit("Bytes of a file in one proof"));
    s.write("f", common::noise(1, length));
    long(&s, 128, "kzg commit f > c").ok();
    long(&s, 2048, "kzg open f --range 0.. -o p").ok();
    long(&s, 2048, &format!("kzg verify c p --range 0..{length} -o proved")).ok();
    assert!(s.read("proved") == s.read("f"));
}

#[test]
#[ignore = "takes minutes"]
fn the_largest_setup() {
    let (s, size) = (Sandbox::new(), limit("Powers in a setup"));
    long(&s, 128, &format!("kzg setup new -c bn254 --size {size} -o setup")).ok();
    long(&s, 256, "kzg setup check setup").ok();
    s.write("f", "bytes");
    capped(&s, 64, "kzg commit --setup setup f > c").ok();
    capped(&s, 64, "kzg open --setup setup f --range 1..3 -o p").ok();
    assert_eq!(capped(&s, 32, "kzg verify --setup setup c p --range 1..3 -o -").ok().out(), "yt");
}

/// A sparse file of 6 TiB would take hours to read, so its index is written from the format.
#[test]
#[ignore = "takes minutes"]
fn the_largest_index() {
    const WIDTH: usize = 4096;
    let s = Sandbox::new();
    let bls12_381 = tove_registry::engine("bls12-381").unwrap();
    let setup = bls12_381.kzg.unwrap().built_in().unwrap();
    let commit = |bytes| setup.commit_packed_vartime(&Packed { step: 64, bytes }, true).unwrap();
    let link = |point: &[u8]| Blake2b512::digest([b"tove-kzg-1 node", point].concat()).to_vec();

    // Each node above the leaves takes this many bytes with them. A kibibyte is left for the rest.
    let nodes = (limit("An index or a share") - 1024) / (WIDTH * (32 + 48) + 48);
    let length = (nodes * WIDTH * WIDTH * 31) as u64;
    let leaf = commit(vec![0; 64]);
    let node = commit(link(&leaf).repeat(WIDTH));
    let above = (0..nodes).step_by(WIDTH).map(|first| WIDTH.min(nodes - first));
    let top: Vec<_> = above.map(|count| commit(link(&node).repeat(count))).collect();
    let sizes = [length, WIDTH as u64].map(u64::to_be_bytes).concat();
    let header = Blake2b512::digest([b"tove-kzg-1 root", &sizes[..]].concat()).to_vec();
    let root = commit(header.into_iter().chain(top.iter().flat_map(|p| link(p))).collect());

    s.shell("touch f; tove kzg commit f").ok();
    let label = s.read("f.kzg")[..17 + 2 * 16 + 5 * 4].to_vec();
    let mut file = BufWriter::new(File::create(s.path("f.kzg")).unwrap());
    let mut checksum = blake3::Hasher::new();
    for (bytes, times) in [
        ([&label[..], &length.to_be_bytes()].concat(), 1),
        (blake3::hash(&vec![0; WIDTH * 31]).as_bytes().repeat(WIDTH), nodes),
        (leaf.repeat(WIDTH), nodes),
        (node, nodes),
        ([top.concat(), root.clone()].concat(), 1),
    ] {
        for _ in 0..times {
            checksum.update(&bytes);
            file.write_all(&bytes).unwrap();
        }
    }
    file.write_all(checksum.finalize().as_bytes()).unwrap();
    file.flush().unwrap();
    s.set_length("f", length);

    let range = format!("--range {}..{length}", length - 3);
    long(&s, 9 << 10, &format!("kzg open f {range} -o p")).ok();
    let verify = format!("kzg verify bls12-381:file:{} p {range} -o -", hex::encode(root));
    assert_eq!(capped(&s, 32, &verify).ok().stdout, [0; 3]);
}

#[test]
#[ignore = "takes minutes"]
fn the_largest_directory() {
    let (s, what) = (Sandbox::new(), "Entries of a directory");
    s.shell("tove keygen -o a; mkdir folder").ok();
    let add = |number: usize| s.set_length(&format!("folder/{number:07}"), 0);
    (0..limit(what)).for_each(add);
    long(&s, 1024, "sign -k a.key folder").ok();
    long(&s, 1024, "verify -p a.pub folder").ok();
    add(limit(what));
    long(&s, 1024, "sign -k a.key folder").exits(2, "is limited to");
}

#[test]
#[ignore = "takes minutes"]
fn the_largest_folder() {
    let (s, what) = (Sandbox::new(), "Entries of a folder that is committed to");
    s.shell("mkdir folder").ok();
    let add = |number: usize| s.set_length(&format!("folder/{number:07}"), 0);
    (0..limit(what)).for_each(add);
    long(&s, 1024, "kzg commit folder > c").ok();
    long(&s, 1024, "kzg open folder --path 0999999 -o p").ok();
    capped(&s, 32, "kzg verify c p --path 0999999").ok();
    add(limit(what));
    long(&s, 1024, "kzg commit folder").exits(2, "is limited to");
}

#[test]
#[ignore = "takes minutes"]
fn the_largest_benchmarks() {
    let any = ("`bench --size`", "-c bn254 --op fft");
    for (what, operation) in tools::SINGLE_OPERATIONS.into_iter().chain([any]) {
        let size = limit(what);
        let bench = format!("bench {operation} --size {size} --samples 1 --json");
        let result = &long(&Sandbox::new(), 2048, &bench).ok().json()["results"][0];
        assert_eq!(result["size"], size, "{operation}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_widest_search() {
    let most = limit("`params search embedded --max-discriminant`");
    let search = format!("params search embedded --field 4294967291 --max-discriminant {most}");
    let found = long(&Sandbox::new(), 1024, &format!("{search} --json")).ok().json();
    let widest = found["curves"].as_array().unwrap().last().unwrap()["D"].as_u64().unwrap();
    assert!(widest > most as u64 * 99 / 100, "{widest}");
}
