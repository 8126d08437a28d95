//! From a description back to the text of a skin file.

use super::{ColourKey, Description, Pixel, Role, SkinKey, values};

/// `paths` has the pictures' paths, by role.
pub fn text(description: &Description, paths: &[String; 4], colour_key: ColourKey) -> String {
    let mut entries = vec![
        (SkinKey::Name, spelled(&description.name)),
        (SkinKey::Version, "1.0".to_owned()),
        (SkinKey::Author, spelled(&description.author)),
        (SkinKey::Dimension, description.size.edge().to_string()),
        (SkinKey::Radius, description.radius.to_string()),
        (SkinKey::Center, pair(&description.center)),
        (SkinKey::Nodes, node_list(description)),
    ];
    for (role, path) in Role::ALL.into_iter().zip(paths) {
        entries.push((SkinKey::Picture(role), spelled(path)));
    }
    match colour_key {
        ColourKey::Auto => {}
        ColourKey::None => entries.push((SkinKey::Transparent, "none".to_owned())),
        ColourKey::Colour([red, green, blue]) => {
            entries.push((SkinKey::Transparent, format!("#{red:02x}{green:02x}{blue:02x}")));
        }
    }

    let by_section = entries.chunk_by(|(key, _), (next_key, _)| key.section() == next_key.section());
    let sections: Vec<String> = by_section.map(section).collect();
    sections.join("\n")
}

fn section(entries: &[(SkinKey, String)]) -> String {
    let (first_key, _) = entries[0];
    let lines: String = entries.iter().map(|(key, value)| format!("{}={value}\n", key.name())).collect();
    format!("[{}]\n{lines}", first_key.section())
}

/// Writes a line for each row, indented to start below the first, and an empty line between layers.
fn node_list(description: &Description) -> String {
    let edge = description.size.edge();
    let pairs: Vec<String> = description.nodes.iter().map(pair).collect();
    let rows: Vec<String> = pairs.chunks(edge).map(|row| row.join(" ")).collect();
    let layers: Vec<String> = rows.chunks(edge).map(|layer| layer.join("\n      ")).collect();
    layers.join("\n\n      ")
}

fn pair(Pixel { x, y }: &Pixel) -> String {
    format!("{x},{y}")
}

/// The nearest text that a skin file can hold.
pub fn storable(typed: &str) -> String {
    let text = values::one_line(typed);
    // With both kinds of quote before a semicolon, no quoting can keep that from starting a comment.
    if spelling(&text).is_some() { text } else { text.replace(';', ",") }
}

fn spelled(text: &str) -> String {
    spelling(text).unwrap_or_else(|| text.to_owned())
}

/// Finds a way to write a text, bare or in quotes, that reads back the same.
fn spelling(text: &str) -> Option<String> {
    ["", "\"", "'"]
        .into_iter()
        .map(|quote| format!("{quote}{text}{quote}"))
        .find(|written| values::text(written) == text)
}
