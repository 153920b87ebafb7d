pub fn get_diamond(_letter: char) -> Vec<String> {
    Vec::new()
}
