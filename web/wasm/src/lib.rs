//! The JSON call for a worker: [`reserve`] room, write the request there, [`call`], and read [`length`] bytes.

use std::cell::RefCell;

thread_local! {
    /// The request, and then its answer.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to write a request of this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Answers the request, and says where the answer is.
#[unsafe(no_mangle)]
pub extern "C" fn call() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = cagewise::call(&String::from_utf8_lossy(buffer)).into_bytes();
        buffer.as_ptr()
    })
}

/// The answer's length in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
