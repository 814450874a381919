//! Memory for a large table that is read in no order.
//!
//! With pages of 4 KiB, nearly every such read misses the processor's cache of addresses, which took
//! a quarter of the time of a long sum. So on Linux a table asks for huge pages.

use bytemuck::Pod;

/// Entries that were built into the program, or computed.
pub(super) enum Table<T: 'static> {
    BuiltIn(&'static [T]),
    #[cfg(target_os = "linux")]
    Computed(memmap2::MmapMut),
    #[cfg(not(target_os = "linux"))]
    Computed(Vec<T>),
}

impl<T: Pod> Table<T> {
    /// The entries that `fill` makes of this many zeros.
    pub(super) fn compute(length: usize, fill: impl FnOnce(&mut [T])) -> Self {
        #[cfg(target_os = "linux")]
        let mut memory = huge_pages(std::alloc::Layout::array::<T>(length).expect("it fits"));
        #[cfg(not(target_os = "linux"))]
        let mut memory = vec![T::zeroed(); length];
        fill(bytemuck::cast_slice_mut(&mut memory));
        Self::Computed(memory)
    }

    pub(super) fn entries(&self) -> &[T] {
        match self {
            Self::BuiltIn(entries) => entries,
            Self::Computed(memory) => bytemuck::cast_slice(memory),
        }
    }
}

#[cfg(target_os = "linux")]
fn huge_pages(layout: std::alloc::Layout) -> memmap2::MmapMut {
    let memory = memmap2::MmapMut::map_anon(layout.size());
    let memory = memory.unwrap_or_else(|_| std::alloc::handle_alloc_error(layout));
    // A system without huge pages refuses the advice, and the table works all the same.
    let _ = memory.advise(memmap2::Advice::HugePage);
    memory
}
