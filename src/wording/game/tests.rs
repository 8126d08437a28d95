use super::*;

#[test]
fn a_strength_is_told_by_the_level_nearest_to_it() {
    let told = |points| on_scale(Strength::from_points(points).unwrap());
    assert_eq!(told(0), "Below Very easy");
    assert_eq!(told(23), "Below Easy");
    assert_eq!(told(33), "Easy");
    assert_eq!(told(45), "Above Easy");
    assert_eq!(told(46), "Below Medium");
    assert_eq!(told(100), "Very hard");
}

#[test]
fn a_name_is_shown_with_its_real_accents_and_no_tower_of_them() {
    let shown = |name: &str| player(&Identity::Named(name.into()));
    for name in ["ľubomír", "nguye\u{302}\u{303}n", "น้ำผึ้ง"] {
        assert_eq!(shown(name), name);
    }
    let tower = "\u{301}".repeat(24);
    assert_eq!(shown(&format!("Z{tower}oe\u{308}")), "Z\u{301}\u{301}\u{301}oe\u{308}");
}
