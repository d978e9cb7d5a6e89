//! What background jobs ask of Linux.

/// Left alone, glibc learns to keep freed blocks of up to 32 MB, in a pool for each thread. The tables of jobs that
/// have ended would then add up to hundreds of megabytes.
pub fn give_back_freed_tables() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes two numbers, and sets an option under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
    }
}

/// Lets the thread that draws go first. The threads and programs that this one starts inherit it.
pub fn yield_to_drawing() {
    #[cfg(target_os = "linux")]
    // SAFETY: it takes a number, and changes only this thread's priority.
    unsafe {
        libc::nice(10);
    }
}
