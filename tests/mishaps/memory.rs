//! Work under a cap on memory. Linux counts the heap and the stacks against `ulimit -d`.

use super::*;

#[test]
fn armour_is_written_as_a_stream() {
    let script = "ulimit -d 32768
        head -c 48M /dev/zero | tove --threads 2 encrypt --armor -p a.pub |
            tove --threads 2 decrypt -k a.key | cmp - <(head -c 48M /dev/zero)";
    prepared("").shell(script).ok();
}
