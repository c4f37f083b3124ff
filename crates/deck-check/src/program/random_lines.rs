//! Finds the lines of a submission that draw random numbers or seed them, for a report to quote.
//!
//! It goes by names, in the same way for every language. Some are the libraries' own, such as
//! `rand`. Others are given by the student, as `dice` is in `Random dice = new Random()`.

use std::collections::HashSet;

use deck_core::text::harmless;

use super::code::{is_in_word, words};
use super::sources::{File, Sources};

/// The most lines that are quoted, and the most characters of each.
const MOST_LINES: usize = 12;
const LONGEST_LINE: usize = 200;

/// What libraries call the types and functions that make a generator or a distribution.
const MAKERS: &str = "Random SecureRandom SplittableRandom ThreadLocalRandom RandomGenerator \
    SystemRandom RandomState default_rng random_device default_random_engine mt19937 mt19937_64 \
    minstd_rand uniform_int_distribution uniform_real_distribution bernoulli_distribution \
    thread_rng rng StdRng SmallRng NewSource NewPCG NewChaCha8";
/// What libraries call the functions and modules that draw or seed.
const DRAWERS: &str = "rand srand rand_r random srandom randomize drand48 lrand48 srand48 \
    arc4random arc4random_uniform getrandom random_shuffle urandom randint randrange randbelow \
    randomInt randomBytes getRandomValues RANDOM shuf";
/// What `from random import *` brings in, besides those.
const PYTHON_DRAWERS: [&str; 5] = ["choice", "choices", "sample", "seed", "shuffle"];
/// The words that begin a line which only brings in a library.
const IMPORTS: [&str; 5] = ["import", "from", "include", "use", "using"];

/// One line of a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// The file's path within the submission.
    pub file: String,
    /// The line's number, from 1.
    pub line: u64,
    /// The line without its indentation, harmless to a terminal.
    pub text: String,
}

/// The lines that draw or seed, in the order of their files.
pub(super) fn random_lines(sources: &Sources) -> Vec<SourceLine> {
    let files: Vec<&File> = sources.files.iter().filter(|file| file.is_source()).collect();
    let mut own_names = HashSet::new();
    for file in &files {
        for statement in file.code().text().split(['\n', ';', '{']) {
            own_names.extend(names_given(statement).into_iter().map(String::from));
        }
    }
    let mut found = Vec::new();
    for file in files {
        let code = file.code();
        let text = file.text();
        for (index, (code_line, line)) in code.text().lines().zip(text.lines()).enumerate() {
            if found.len() < MOST_LINES && draws_or_seeds(code_line, &own_names) {
                found.push(SourceLine {
                    file: harmless(&file.name()),
                    line: index as u64 + 1,
                    text: shortened(line.trim()),
                });
            }
        }
    }
    found
}

/// The names that a statement gives to a generator, or to what it imports from `random`.
fn names_given(statement: &str) -> Vec<&str> {
    let all: Vec<&str> = words(statement).collect();
    match all[..] {
        ["from", "random", "import"] => return PYTHON_DRAWERS.to_vec(),
        ["from", "random" | "secrets", "import", ref names @ ..] => return names.to_vec(),
        ["import", .., "random", "as", name] => return vec![name],
        _ => {}
    }
    let Some(maker) = words(statement).find(|word| is_among(word, MAKERS)) else {
        return Vec::new();
    };
    let name = match statement.split_once('=') {
        Some((left, _)) => words(left).next_back(),
        None => declared_name(statement, maker),
    };
    Vec::from_iter(name)
}

/// The name in a declaration such as `uniform_int_distribution<int> pick(0, 51)`.
fn declared_name<'a>(statement: &'a str, maker: &str) -> Option<&'a str> {
    let (_, after_maker) = statement.split_once(maker)?;
    let after_type = match after_maker.strip_prefix('<') {
        Some(parameters) => parameters.split_once('>')?.1,
        None => after_maker,
    };
    let from_name = after_type.trim_start_matches([' ', '&']);
    from_name.split(|letter| !is_in_word(letter)).next().filter(|name| !name.is_empty())
}

fn draws_or_seeds(line: &str, own_names: &HashSet<String>) -> bool {
    // `import random; random.seed(1)` does more than import.
    line.split(';').any(|statement| {
        let is_import = words(statement).next().is_some_and(|word| IMPORTS.contains(&word));
        !is_import && uses_a_generator(statement, own_names)
    })
}

fn uses_a_generator(statement: &str, own_names: &HashSet<String>) -> bool {
    if statement.contains("Collections.shuffle") {
        return true;
    }
    let is_shuffle = words(statement).any(|word| word == "shuffle");
    for word in words(statement) {
        if is_among(word, MAKERS) || is_among(word, DRAWERS) {
            return true;
        }
        // A name as short as `r` may also stand for a rank, so it must be used as a generator is.
        if own_names.contains(word) && (is_shuffle || is_called(word, statement)) {
            return true;
        }
    }
    false
}

/// Whether `name` or one of its methods is called.
fn is_called(name: &str, statement: &str) -> bool {
    statement.match_indices(name).any(|(start, _)| {
        let is_whole = !statement[..start].ends_with(is_in_word);
        is_whole && statement[start + name.len()..].starts_with(['.', '('])
    })
}

fn is_among(word: &str, names: &str) -> bool {
    names.split_whitespace().any(|name| name == word)
}

fn shortened(line: &str) -> String {
    let mut text: String = line.replace('\t', " ").chars().take(LONGEST_LINE).collect();
    if line.chars().count() > LONGEST_LINE {
        text.push('…');
    }
    harmless(&text)
}

#[cfg(test)]
mod tests {
    use super::super::sources::Language;
    use super::*;

    /// Checks that just the lines that end in a space are found.
    fn assert_found(name: &str, lines: &[&str]) {
        let file = File { path: format!("./{name}").into(), bytes: lines.join("\r\n").into() };
        let language = Language::of(&file.path).unwrap();
        let mut expected = Vec::new();
        for (line, text) in (1..).zip(lines) {
            if text.ends_with(' ') {
                expected.push(SourceLine { file: name.into(), line, text: text.trim().into() });
            }
        }
        assert_eq!(random_lines(&Sources::of_file(file, language)), expected);
    }

    #[test]
    fn a_generator_is_followed_by_its_name() {
        let java = [
            "import java.util.Random;",
            "static Random r = new Random(7); ",
            "// Random is random",
            "for (String r : ranks) print(\"random\" + r + in.nextInt());",
            "  int other = r.nextInt(54); ",
            "Collections.shuffle(pack); ",
            "shuffle(pack);",
        ];
        assert_found("Deal.java", &java);
        let cpp = [
            "#include <random>",
            "std::mt19937 source(time(0)); ",
            "std::uniform_int_distribution<int> pick(0, 51); ",
            "swap(pack[i], pack[pick(source)]); ",
            "std::shuffle(pack, pack + 52, source); ",
            "int operand = picked(1);",
        ];
        assert_found("deal.cpp", &cpp);
    }

    #[test]
    fn what_python_imports_from_random_is_followed() {
        let python = [
            "from random import choice",
            "import random as dice; dice.seed(1) ",
            "card = choice(pack)  # 牌 ",
            "print(choice, 'random')",
        ];
        assert_found("deal.py", &python);
    }
}
