//! The neural net's arithmetic, on vectors that fill whole registers and cache lines.
//!
//! Nothing here sums across lanes or fuses a multiplication with an addition, so the compiler can
//! use any vector width and every processor still gets the same bits.

use std::ops::{Add, AddAssign, Mul};

pub const WIDTH: usize = 32;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Vector(pub [f32; WIDTH]);

impl Vector {
    pub const ZERO: Vector = Vector([0.0; WIDTH]);

    #[inline(always)]
    pub fn relu(self) -> Vector {
        self.where_positive(self)
    }

    /// Sets to zero the lanes where `gate` is not above zero.
    #[inline(always)]
    pub fn where_positive(self, gate: Vector) -> Vector {
        self.zip(gate, |lane, gate| if gate > 0.0 { lane } else { 0.0 })
    }

    /// This vector times the matrix in the first [`WIDTH`] rows.
    #[inline(always)]
    pub fn times_matrix(&self, rows: &[Vector]) -> Vector {
        // There are two sums, so that an addition need not wait for the one before.
        let mut even = Vector::ZERO;
        let mut odd = Vector::ZERO;
        let (factor_pairs, _) = self.0.as_chunks::<2>();
        let (row_pairs, _) = rows[..WIDTH].as_chunks::<2>();
        for (factors, rows) in factor_pairs.iter().zip(row_pairs) {
            even += rows[0] * factors[0];
            odd += rows[1] * factors[1];
        }
        even + odd
    }

    #[inline(always)]
    fn zip(mut self, other: Vector, combine: impl Fn(f32, f32) -> f32) -> Vector {
        for lane in 0..WIDTH {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl Add for Vector {
    type Output = Vector;

    #[inline(always)]
    fn add(self, other: Vector) -> Vector {
        self.zip(other, Add::add)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Vector) {
        *self = *self + other;
    }
}

impl Mul<f32> for Vector {
    type Output = Vector;

    #[inline(always)]
    fn mul(self, factor: f32) -> Vector {
        self.zip(Vector([factor; WIDTH]), Mul::mul)
    }
}
