//! Cuts a line of a drawing into cells.

use deck_core::text::plain;

const BARS: [char; 5] = ['|', '│', '┃', '║', '｜'];

/// How a line is cut.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// At spaces and punctuation.
    Words,
    /// At bars, or after brackets, so that a cell may be blank.
    Bars,
    /// At commas, so that a cell may be a blank in quotes.
    Commas,
    /// As words, but not at bars, so that a bar may be a ship.
    Spaces,
    /// As words, but at dashes too.
    Dashes,
    /// Into a number at the start, and then single characters.
    Signs,
    Characters,
    /// Every so many characters, counted from the end, so that a cell may be blank.
    Every(usize),
}

impl Cut {
    /// The plainest come first.
    pub const ALL: [Cut; 10] = [
        Cut::Words,
        Cut::Bars,
        Cut::Commas,
        Cut::Spaces,
        Cut::Dashes,
        Cut::Signs,
        Cut::Characters,
        Cut::Every(1),
        Cut::Every(2),
        Cut::Every(3),
    ];

    pub fn cells(self, line: &str) -> Vec<&str> {
        let line = line.trim_end_matches('\n');
        let words = line.split(is_gap).filter(|word| !word.is_empty());
        match self {
            Cut::Words => words.collect(),
            Cut::Bars => between_bars(line),
            Cut::Commas => {
                let list = line.rsplit('[').next().unwrap_or(line).trim_end_matches([',', ' ']);
                list.split(',').map(|cell| cell.trim_matches(is_gap)).collect()
            }
            Cut::Spaces => {
                let cells = line.split(|letter| is_gap(letter) && !BARS.contains(&letter));
                cells.filter(|cell| !cell.is_empty()).collect()
            }
            Cut::Dashes => {
                words.flat_map(|word| word.split('-')).filter(|cell| !cell.is_empty()).collect()
            }
            Cut::Signs => words.flat_map(signs).collect(),
            Cut::Characters => words.flat_map(characters).collect(),
            Cut::Every(width) => of_width(line, width),
        }
    }
}

fn is_gap(letter: char) -> bool {
    matches!(plain(letter), ' ' | '\t' | ',' | ';' | ':' | '\'' | '"' | '\u{fe0f}')
        || matches!(letter, '[' | ']' | '(' | ')' | '{' | '}')
        || BARS.contains(&letter)
}

fn between_bars(line: &str) -> Vec<&str> {
    let line = line.trim();
    let inside = line.strip_prefix(BARS).unwrap_or(line);
    let cells = inside.split_terminator(|letter| letter == ']' || BARS.contains(&letter));
    cells.map(|cell| cell.rsplit('[').next().unwrap_or(cell).trim()).collect()
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

fn signs(word: &str) -> impl Iterator<Item = &str> {
    let (number, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    Some(number).filter(|number| !number.is_empty()).into_iter().chain(characters(rest))
}

fn of_width(line: &str, width: usize) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut rest = line.trim_end_matches(BARS);
    while let Some((start, _)) = rest.char_indices().nth_back(width - 1) {
        cells.push(rest[start..].trim());
        rest = &rest[..start];
    }
    cells.reverse();
    cells
}
