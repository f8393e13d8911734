//! Has glibc give memory back. Left alone, each thread keeps megabytes of whatever large chat it last handled.

const MAX_ARENAS: i32 = 2;
/// glibc's own starting value. Setting it stops glibc from raising it.
const MAPPED_FROM_BYTES: i32 = 128 << 10;

#[expect(unsafe_code, reason = "the allocator has no safe interface for this")]
pub fn tune() {
    // SAFETY: `mallopt` takes only numbers, and no other thread runs yet.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, MAX_ARENAS);
        libc::mallopt(libc::M_MMAP_THRESHOLD, MAPPED_FROM_BYTES);
    }
}
