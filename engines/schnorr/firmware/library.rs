//! A library as firmware would link it. `.ci/no-std` compiles it, which fails if anything below
//! brings in `std` (a second panic handler) or `alloc` (there is no allocator).

#![no_std]

use tove_curves::jq255e::Point;
use tove_schnorr::{Message, Scheme, Signature};

const JQ255E: Scheme<Point> = Scheme::jq255();

/// Makes the compiler generate the code, as a caller would.
#[used]
static ENTRY: fn(&[u8; 96], &[u8; 32], &[u8], &mut [u8; 32]) -> Option<Signature> = answer;

/// Checks a peer's greeting, writes the key that we share with it, and signs a reply.
fn answer(
    random: &[u8; 96],
    peer: &[u8; 32],
    signature: &[u8],
    shared: &mut [u8; 32],
) -> Option<Signature> {
    let mut secret = [0; 32];
    JQ255E.generate(random, &mut secret);
    let (key, peer) = (JQ255E.key_pair(&secret)?, JQ255E.public_key_vartime(peer)?);
    if !JQ255E.verify_vartime(&peer, Message::Raw(b"hello"), signature) {
        return None;
    }
    JQ255E.exchange(&key, &peer, shared);
    Some(JQ255E.sign(&key, Message::Raw(b"welcome"), &[]))
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
