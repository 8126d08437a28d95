//! Finds the Latin letter or digit that a key means, whatever the keyboard's layout.

/// The rows of a US keyboard, each with its first key's XKB code. X11 and Wayland share the codes.
const ROWS: [(u32, &str); 4] = [(10, "1234567890-="), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// `typed` is what the layout makes of the key. A Latin layout is believed, so QWERTZ and Dvorak
/// keep their letters, except where a digit is due: a Slovak keyboard has `+` on the key of `1`.
pub fn latin_character(typed: char, code: u32, is_digit_due: bool) -> Option<char> {
    let engraved = ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)? as usize));
    match engraved {
        Some(digit) if is_digit_due && digit.is_ascii_digit() && !typed.is_ascii_alphanumeric() => Some(digit),
        _ if typed.is_ascii() => typed.is_ascii_graphic().then(|| typed.to_ascii_lowercase()),
        _ => engraved,
    }
}
