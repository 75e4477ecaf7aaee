//! Gives freed memory back to the system.

/// Call this after loading. The GNU allocator keeps the holes that temporary buffers leave between
/// lasting ones, which after decoding sounds and compiling shaders are tens of megabytes.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call has no preconditions, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
