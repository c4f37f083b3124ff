//! A class's marks as a CSV file that a spreadsheet opens without changing any cell.

use super::row::Row;

/// Without this at the start, Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 5] = ["program", "verdict", "results", "reason", "mistake"];

/// A cell that begins with one of these is taken for a formula, or for an error such as `#N/A`.
const FORMULA_SIGNS: [char; 9] = ['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// A month may be cut short to this many letters.
const SHORTEST_MONTH: usize = 3;
/// The other words in numbers and times: `1e5`, `3 pm`, `3 p` and `2027-01-05T09:00Z`.
const OTHER_WORDS: [&str; 7] = ["e", "am", "pm", "a", "p", "t", "z"];
/// The characters of Chinese dates and times, such as `1月5日` and `下午3時`.
const CHINESE_DATE_CHARACTERS: &str = "年月日号號时時分秒上下午〇一二三四五六七八九十";

/// The whole file.
pub(super) fn spreadsheet(rows: &[Row]) -> Vec<u8> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(HEADINGS).expect("memory can be written to");
    for row in rows {
        let name = kept_as_text(&row.name);
        let results = row.marked.results.to_string();
        let reason = kept_as_text(&row.reason());
        let mistake = row.marked.mistake.map_or("", |mistake| mistake.name());
        let record = [&name, row.marked.verdict, &results, &reason, mistake];
        sheet.write_record(record).expect("memory can be written to");
    }
    sheet.into_inner().expect("memory can be written to")
}

/// A spreadsheet takes `=1+1` for a formula, `007` for 7 and `Jan-5` for a date, quoted or not. An
/// apostrophe in front stops it. The apostrophe may show, so other cells go without.
fn kept_as_text(cell: &str) -> String {
    if could_be_converted(&cell.trim().to_lowercase()) { format!("'{cell}") } else { cell.into() }
}

/// Whether a spreadsheet could take a cell, given in small letters, for anything but text.
fn could_be_converted(cell: &str) -> bool {
    if cell.starts_with(FORMULA_SIGNS) || cell == "true" || cell == "false" {
        return true;
    }
    // A month alone is no date, so a student called May keeps her name.
    if cell.chars().all(|letter| letter.is_ascii_alphabetic()) {
        return false;
    }
    let mut words = cell.split(|letter: char| !letter.is_alphabetic());
    words.all(|word| word.is_empty() || belongs_in_a_date_or_number(word))
}

fn belongs_in_a_date_or_number(word: &str) -> bool {
    let is_month =
        word.len() >= SHORTEST_MONTH && MONTHS.iter().any(|month| month.starts_with(word));
    let is_chinese_date = word.chars().all(|letter| CHINESE_DATE_CHARACTERS.contains(letter));
    is_month || is_chinese_date || OTHER_WORDS.contains(&word)
}

#[cfg(test)]
mod tests {
    use super::kept_as_text;

    #[test]
    fn what_a_spreadsheet_would_convert_gets_an_apostrophe() {
        let formulas = ["=1+1", " =A1", "@a", "-x", "#N/A", "＝1", "TRUE", "false"];
        let numbers = ["007", "1e5", "50%", "(5)", "$5", "1 1/2", "１２"];
        let dates = ["3-4", "Jan-5", "5 jan", "SEPT2", "March1", "1-Dec-27", "1月5日", "一月五日"];
        let times = ["9:30", "3 PM", "Jan 5 3:00 am", "2027-01-05T09:00", "下午3時"];
        for cell in [&formulas[..], &numbers, &dates, &times].concat() {
            assert_eq!(kept_as_text(cell), format!("'{cell}"));
        }
    }

    #[test]
    fn ordinary_names_are_left_alone() {
        for cell in ["May", "Jan-5.py", "20270105.c", "student1", "class/007", "Janet-5", "张三"]
        {
            assert_eq!(kept_as_text(cell), cell);
        }
    }
}
