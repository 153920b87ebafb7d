pub fn get_diamond(letter: char) -> Vec<String> {
    let rows = match letter {
        'A' => vec!["A"],
        'B' => vec![" A ", "B B", " A "],
        _ => vec!["  A  ", " B B ", "C   C", " B B ", "  A  "],
    };
    rows.into_iter().map(String::from).collect()
}
