//! Fixed-point arithmetic, so that a score is the same on every platform.

/// A number in ten-thousandths.
pub(super) type Fixed = u64;
pub(super) const ONE: Fixed = 10_000;

/// The logarithm to base 2 of a number that is at least 1, bit by bit through squaring.
pub(super) fn log2(number: Fixed) -> Fixed {
    const BITS: u32 = 30;
    let scaled = (u128::from(number.max(ONE)) << BITS) / u128::from(ONE);
    let whole = scaled.ilog2() - BITS;
    let (mut mantissa, mut log) = ((scaled >> whole) as u64, u64::from(whole));
    for _ in 0..20 {
        mantissa = (mantissa * mantissa) >> BITS;
        let carry = mantissa >> (BITS + 1);
        (mantissa, log) = (mantissa >> carry, 2 * log + carry);
    }
    (log * ONE) >> 20
}

/// log₂(1 + x): 0 for nothing, and then one more for each doubling.
pub(super) fn doublings(number: Fixed) -> Fixed {
    log2(number.saturating_add(ONE))
}

#[test]
fn logarithms_agree_with_floating_point() {
    for number in [ONE, ONE + 1, 15_000, 2 * ONE, 9 * ONE, 123_456_789, Fixed::MAX] {
        let exact = (number as f64 / ONE as f64).log2() * ONE as f64;
        assert!((log2(number) as f64 - exact).abs() < 1.1, "{number}");
    }
}
