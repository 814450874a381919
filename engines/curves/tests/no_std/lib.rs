//! A library as firmware would link it. `.ci/no-std` compiles it, which fails if anything below
//! brings in `std` (a second panic handler) or `alloc` (there is no allocator).

#![no_std]

use tove_algebra::complete_addition;
use tove_curves::jq255e::{Fr, Point};

/// Makes the compiler generate the code, as a caller would.
#[used]
static ENTRY: fn(&Fr, &[u8; 32]) -> Option<[[u8; 32]; 2]> = exchange;

/// Our public key, and the point that we share with a peer.
fn exchange(secret: &Fr, peer: &[u8; 32]) -> Option<[[u8; 32]; 2]> {
    let peer = Point::decode_u_vartime(peer).ok()?;
    let public: Point = complete_addition::mul_generator(secret);
    Some([public.encode_u(), complete_addition::mul(&peer, secret).encode_u()])
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
