//! From a description back to the text of a skin file.

use super::{ColourKey, Description, Pixel, Role, SkinKey, values};

/// `paths` are the pictures', by role.
pub fn text(description: &Description, paths: &[String; 4], colour_key: ColourKey) -> String {
    let pair = |Pixel { x, y }: &Pixel| format!("{x},{y}");
    let n = description.size.edge();
    let rows: Vec<String> =
        description.nodes.chunks(n).map(|row| row.iter().map(pair).collect::<Vec<_>>().join(" ")).collect();
    let layers: Vec<String> = rows.chunks(n).map(|layer| layer.join("\n      ")).collect();

    let mut entries = vec![
        (SkinKey::Name, spelled(&description.name)),
        (SkinKey::Version, "1.0".to_owned()),
        (SkinKey::Author, spelled(&description.author)),
        (SkinKey::Dimension, n.to_string()),
        (SkinKey::Radius, description.radius.to_string()),
        (SkinKey::Center, pair(&description.center)),
        (SkinKey::Nodes, layers.join("\n\n      ")),
    ];
    entries.extend(Role::ALL.map(|role| (SkinKey::Picture(role), spelled(&paths[role as usize]))));
    entries.extend(match colour_key {
        ColourKey::Auto => None,
        ColourKey::None => Some((SkinKey::Transparent, "none".to_owned())),
        ColourKey::Colour([red, green, blue]) => {
            Some((SkinKey::Transparent, format!("#{red:02x}{green:02x}{blue:02x}")))
        }
    });

    let section = |entries: &[(SkinKey, String)]| {
        let lines: String = entries.iter().map(|(key, value)| format!("{}={value}\n", key.name())).collect();
        format!("[{}]\n{lines}", entries[0].0.section())
    };
    entries.chunk_by(|a, b| a.0.section() == b.0.section()).map(section).collect::<Vec<_>>().join("\n")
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

fn spelling(text: &str) -> Option<String> {
    ["", "\"", "'"]
        .into_iter()
        .map(|quote| format!("{quote}{text}{quote}"))
        .find(|written| values::text(written) == text)
}
