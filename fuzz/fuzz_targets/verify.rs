//! Any text is verified or refused without a panic or a hang.

#![no_main]

libfuzzer_sys::fuzz_target!(|trace: &str| {
    if let Err(error) = cagewise::verify(trace) {
        assert!(!error.to_string().is_empty());
    }
});
