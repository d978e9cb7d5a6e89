//! The memory of a table.

use std::ops::{Deref, DerefMut};

/// Memory of its own, for which Linux is asked for huge pages: a search reads all over a table, and with small
/// pages it would wait on the translation of nearly every address.
#[cfg(not(target_family = "wasm"))]
pub(super) struct Bits(memmap2::MmapMut);

/// In words, so that it is aligned as mapped memory is; and its length in bytes.
#[cfg(target_family = "wasm")]
pub(super) struct Bits(Vec<u32>, usize);

impl Bits {
    #[cfg(not(target_family = "wasm"))]
    pub fn zeroed(bytes: usize) -> Bits {
        let memory = memmap2::MmapMut::map_anon(bytes)
            .unwrap_or_else(|_| std::alloc::handle_alloc_error(std::alloc::Layout::new::<u64>()));
        // Small pages are only slower.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Bits(memory)
    }

    #[cfg(target_family = "wasm")]
    pub fn zeroed(bytes: usize) -> Bits {
        Bits(vec![0; bytes.div_ceil(4)], bytes)
    }
}

impl Deref for Bits {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        cfg_select! {
            target_family = "wasm" => &bytemuck::cast_slice(&self.0)[..self.1],
            _ => &self.0,
        }
    }
}

impl DerefMut for Bits {
    fn deref_mut(&mut self) -> &mut [u8] {
        cfg_select! {
            target_family = "wasm" => &mut bytemuck::cast_slice_mut(&mut self.0)[..self.1],
            _ => &mut self.0,
        }
    }
}
