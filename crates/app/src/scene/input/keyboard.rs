//! Finds the Latin letter or digit that a key means, whatever the keyboard's layout.

/// The rows of a US keyboard, each with its first key's XKB code. X11 and Wayland share the codes.
const ROWS: [(u32, &str); 4] = [(10, "1234567890-="), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// `typed` is what the layout makes of the key. A Latin layout is believed, so QWERTZ and Dvorak
/// keep their letters, except where a digit is due: a Slovak keyboard has `+` on the key of `1`.
pub fn latin_character(typed: char, code: u32, is_digit_due: bool) -> Option<char> {
    let on_us_keyboard = us_character(code);
    let is_digit_key = on_us_keyboard.is_some_and(|character| character.is_ascii_digit());
    let means_digit = is_digit_due && is_digit_key && !typed.is_ascii_alphanumeric();
    if means_digit || !typed.is_ascii() {
        return on_us_keyboard;
    }
    typed.is_ascii_graphic().then(|| typed.to_ascii_lowercase())
}

fn us_character(code: u32) -> Option<char> {
    ROWS.iter().find_map(|&(first_code, row)| {
        let index = code.checked_sub(first_code)?;
        row.chars().nth(index as usize)
    })
}
