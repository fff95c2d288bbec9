//! Finds the rows that are still whole in a page that is not.

/// The text of each list or object that closes, in the list that follows `opening`.
pub fn rows_after<'a>(text: &'a str, opening: &str) -> Vec<&'a str> {
    let list = text.split_once(opening).map_or("", |(_, list)| list);
    let mut rows = Vec::new();
    let (mut start, mut depth) = (0, 0_usize);
    let (mut is_in_string, mut is_escaped) = (false, false);
    for (position, byte) in list.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' if is_in_string => is_escaped = true,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'[' | b'{' => {
                if depth == 0 {
                    start = position;
                }
                depth += 1;
            }
            b']' | b'}' if depth > 0 => {
                depth -= 1;
                if depth == 0 {
                    rows.push(&list[start..=position]);
                }
            }
            _ => {}
        }
    }
    rows
}
