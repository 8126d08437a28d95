//! Arithmetic that gives the same bits on every computer, which the system's functions do not promise.

use ttt3d_core::rules::CellSet;

/// Spreads a position over 64 bits.
#[inline(always)]
pub fn hash(us: CellSet, them: CellSet) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    let low = fold(us.0 as u64 ^ 0x243f_6a88_85a3_08d3, them.0 as u64 ^ 0x1319_8a2e_0370_7345);
    let high = fold((us.0 >> 64) as u64 ^ 0xa409_3822_299f_31d1, (them.0 >> 64) as u64 ^ 0x082e_fa98_ec4e_6c89);
    fold(low ^ 0x4528_21e6_38d0_1377, high | 1)
}

/// Raises 2 to a power, with an error below 0.3%.
#[inline(always)]
pub fn exp2(power: f32) -> f32 {
    const EXPONENT_BIAS: f32 = 127.0;
    const MANTISSA_BITS: u32 = 23;
    // The whole part becomes a float's exponent, and a parabola approximates 2 to the power of the fraction.
    let biased = power.clamp(-100.0, 100.0) + EXPONENT_BIAS;
    let whole = biased as u32;
    let fraction = biased - whole as f32;
    f32::from_bits(whole << MANTISSA_BITS) * (1.0 + fraction * (0.6602 + 0.3398 * fraction))
}

/// Turns a score into a softmax weight. The floor keeps products of weights out of the slow denormal range.
#[inline(always)]
pub fn softmax_weight(score: f32) -> f32 {
    exp2(score.max(-40.0))
}

#[test]
fn exp2_is_close() {
    for power in (-400..400).map(|tenths| tenths as f32 / 10.0) {
        assert!((exp2(power) / power.exp2() - 1.0).abs() < 0.003, "{power}");
    }
}
