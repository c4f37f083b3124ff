//! A submission's files: which they are, their language, and which of them starts the program.

use std::borrow::Cow;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use deck_cli::{Phrase, grouped, phrase, quote, quote_path};
use encoding_rs::Encoding;
use itertools::Itertools;

use super::code::{Code, Comments, is_in_word};
use super::fault::Fault;
use super::message::Message;

/// The limits of one submission.
const MOST_FILES: usize = 2_000;
const MOST_MEGABYTES: usize = 64;
/// What editors and build tools leave in a project, which is no part of the program.
const LEFT_OUT: [&str; 9] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "module-info.java",
    "node_modules",
    "target",
    "tests",
    "venv",
    "Debug",
];
/// How many programs are named, when there are several in one folder.
const MOST_NAMED: usize = 5;

const EMPTY_FOLDER: Phrase<1> = phrase(
    "{0} holds no .c, .cpp, .java, .py, .js, .rs or .go file, and none that begins with #!",
    "{0} 里没有 .c、.cpp、.java、.py、.js、.rs 或 .go 文件，也没有以 #! 开头的文件",
    "{0} 裡沒有 .c、.cpp、.java、.py、.js、.rs 或 .go 檔案，也沒有以 #! 開頭的檔案",
);
const NO_SOURCE: Phrase<1> = phrase(
    "{0} is no source: expected a .c, .cpp, .java, .py, .js, .rs or .go file, one that begins with #!, or a folder",
    "{0} 不是源代码：应为 .c、.cpp、.java、.py、.js、.rs 或 .go 文件、以 #! 开头的文件，或文件夹",
    "{0} 不是原始碼：應為 .c、.cpp、.java、.py、.js、.rs 或 .go 檔案、以 #! 開頭的檔案，或資料夾",
);
const SEVERAL_LANGUAGES: Phrase<1> = phrase(
    "{0} holds several languages: give each program its own path, as in class/*",
    "{0} 里有多种语言：请分别给出每个程序的路径，如 class/*",
    "{0} 裡有多種語言：請分別給出每個程式的路徑，如 class/*",
);
const SEVERAL_PROGRAMS: Phrase<1> = phrase(
    "there are several programs here, such as {0}: give each its own path, or call one main",
    "这里有多个程序，如 {0}：请分别给出路径，或把其中一个命名为 main",
    "這裡有多個程式，如 {0}：請分別給出路徑，或把其中一個命名為 main",
);
const TOO_LARGE: Phrase<2> = phrase(
    "the limit is {0} files and {1} MB",
    "最多只能有 {0} 个文件、{1} MB",
    "最多只能有 {0} 個檔案、{1} MB",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Language {
    JavaScript,
    Python,
    C,
    Cpp,
    Java,
    Rust,
    Go,
    /// Any other language, whose interpreter is named after `#!` on the first line.
    Script,
}

impl Language {
    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            "js" | "mjs" | "cjs" => Some(Language::JavaScript),
            "rs" => Some(Language::Rust),
            "go" => Some(Language::Go),
            _ => None,
        }
    }
}

/// One file of a submission.
pub(super) struct File {
    /// Its place in the submission. It begins with `./`, so no tool takes it for a flag.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// Its path as a student would write it.
    pub fn name(&self) -> String {
        self.path.iter().skip(1).map(|part| part.to_string_lossy()).join("/")
    }

    pub fn stem(&self) -> Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }

    /// Its language, by its extension or else by its first line.
    pub fn language(&self) -> Option<Language> {
        if let Some(language) = Language::of(&self.path) {
            return Some(language);
        }
        let command = self.interpreter()?;
        let name = command[0].rsplit('/').next()?;
        if name == "python" || name.starts_with("python3") {
            Some(Language::Python)
        } else if name == "node" || name == "nodejs" {
            Some(Language::JavaScript)
        } else {
            Some(Language::Script)
        }
    }

    /// The command that follows `#!` on its first line. `env` is left out, since all that it does
    /// there is to search the PATH.
    pub fn interpreter(&self) -> Option<Vec<String>> {
        let line = self.bytes.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?;
        let line = String::from_utf8_lossy(line);
        let words = line.split_whitespace();
        let command = words.skip_while(|word| word.ends_with("/env") || *word == "-S");
        let command = command.map(String::from).collect_vec();
        if command.is_empty() { None } else { Some(command) }
    }

    pub fn code(&self) -> Code {
        let comments = match self.language() {
            Some(Language::Python | Language::Script) => Comments::Hashes,
            _ => Comments::Slashes,
        };
        Code::new(&self.bytes, comments)
    }

    /// Whether it defines or calls a function of this name.
    pub fn calls(&self, name: &str) -> bool {
        !self.code().calls_of(name).is_empty()
    }

    /// Whether one of its imports names the `other` file.
    pub fn imports(&self, other: &File) -> bool {
        let stem = other.stem();
        self.text().lines().any(|line| {
            let is_import = line.contains("import") || line.contains("require");
            let mut names = line.split(|letter| !is_in_word(letter) && letter != '-');
            is_import && names.any(|name| name == stem)
        })
    }

    pub fn is_source(&self) -> bool {
        let is_header = self.path.extension().is_some_and(|end| end == "h" || end == "hpp");
        is_header || self.language().is_some()
    }

    /// A unit test imports the program, and so would be taken for its start.
    fn is_unit_test(&self) -> bool {
        match self.language() {
            Some(Language::Java) => self.text().contains("org.junit"),
            Some(Language::Python) => self.stem().starts_with("test_"),
            Some(Language::JavaScript) => self.stem().ends_with(".test"),
            Some(Language::Go) => self.stem().ends_with("_test"),
            _ => false,
        }
    }

    /// Whether its name says that it starts the program.
    fn is_named_main(&self) -> bool {
        let is_main = self.stem().trim_matches('_').eq_ignore_ascii_case("main");
        is_main || self.path.ends_with("index.js")
    }

    fn is_utf_8(&self) -> bool {
        str::from_utf8(&self.bytes).is_ok()
    }

    /// Python decodes a file itself if one of the first two lines is like `# coding: gbk`.
    fn declares_its_encoding(&self) -> bool {
        let text = self.text();
        let mut first_lines = text.lines().take(2);
        self.language() == Some(Language::Python)
            && first_lines.any(|line| line.starts_with('#') && line.contains("coding"))
    }

    /// A class mixes encodings, so the one that is named is only for files that need one.
    fn needs_named_encoding(&self) -> bool {
        Encoding::for_bom(&self.bytes).is_none()
            && !self.is_utf_8()
            && !self.declares_its_encoding()
    }

    /// Converts it to UTF-8.
    fn decode(&mut self, named: Option<&'static Encoding>) {
        let marked = Encoding::for_bom(&self.bytes).map(|(marked, _)| marked);
        let encoding = if self.needs_named_encoding() { named } else { marked };
        if let Some(encoding) = encoding {
            let (text, _, _) = encoding.decode(&self.bytes);
            self.bytes = text.into_owned().into();
        }
    }
}

/// All the files of a submission, with their data.
pub(super) struct Sources {
    pub files: Vec<File>,
    pub language: Language,
    /// The encoding in which C or C++ was saved, and which it prints, unless that is UTF-8. Other
    /// languages always print UTF-8.
    pub encoding_of_strings: Option<&'static Encoding>,
}

impl Sources {
    pub fn of_file(file: File, language: Language) -> Sources {
        Sources { files: vec![file], language, encoding_of_strings: None }
    }
    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Sources, Fault> {
        let mut inside = PathBuf::from(".");
        if !path.is_dir() {
            inside.push(path.file_name().unwrap_or_default());
        }
        let mut files = files_at(path, inside)?;
        if files.iter().any(|file| file.is_source() && !file.is_unit_test()) {
            files.retain(|file| !file.is_unit_test());
        }
        let is_converted = files.iter().any(|file| file.is_source() && file.needs_named_encoding());
        for file in &mut files {
            // A byte-order mark may come before `#!`.
            if file.is_source() || file.bytes.starts_with("\u{feff}#!".as_bytes()) {
                file.decode(encoding);
            }
        }
        let refusal =
            |problem: Phrase<1>| Fault::not_run(|lang| lang.fill(problem, [&quote_path(path)]));
        let language = match languages(&files)[..] {
            [language] => language,
            [Language::C, Language::Cpp] => Language::Cpp,
            [] if path.is_dir() => return Err(refusal(EMPTY_FOLDER)),
            [] => return Err(refusal(NO_SOURCE)),
            _ => return Err(refusal(SEVERAL_LANGUAGES)),
        };
        let is_c = matches!(language, Language::C | Language::Cpp);
        let encoding_of_strings = if is_c && is_converted { encoding } else { None };
        Ok(Sources { files, language, encoding_of_strings })
    }

    /// The files that are compiled or run.
    pub fn code(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| match file.language() {
            Some(Language::C) => matches!(self.language, Language::C | Language::Cpp),
            language => language == Some(self.language),
        })
    }

    pub fn are_utf_8(&self) -> bool {
        self.code().all(File::is_utf_8)
    }
}

/// The languages of some files, each once and in order. A `#!` script beside other sources only
/// builds or starts them, as `gradlew` does, and so does not count.
fn languages(files: &[File]) -> Vec<Language> {
    let mut found = files.iter().filter_map(|file| Language::of(&file.path)).collect_vec();
    if found.is_empty() {
        found = files.iter().filter_map(File::language).collect();
    }
    found.sort();
    found.dedup();
    found
}

/// The file that starts the program: the one called `main`, or else the one that no other `uses`.
pub(super) fn entry<'a>(
    candidates: &[&'a File],
    uses: impl Fn(&File, &File) -> bool,
) -> Result<&'a File, Fault> {
    match candidates {
        [] => return Err(Fault::DoesNotCompile("there is no main function".into())),
        [only] => return Ok(only),
        _ => {}
    }
    if let Ok(main) = candidates.iter().filter(|file| file.is_named_main()).exactly_one() {
        return Ok(main);
    }
    let mut unused = Vec::new();
    for &file in candidates {
        let is_used = candidates.iter().any(|other| other.path != file.path && uses(other, file));
        if !is_used && !file.bytes.is_empty() {
            unused.push(file);
        }
    }
    if let [only] = unused[..] {
        return Ok(only);
    }
    let names = candidates.iter().take(MOST_NAMED).map(|file| quote(&file.stem())).join(", ");
    Err(Fault::not_run(|lang| lang.fill(SEVERAL_PROGRAMS, [&names])))
}

/// For [`entry`], in a language where a file with a `main` cannot use another that has one.
pub(super) fn never_uses(_file: &File, _other: &File) -> bool {
    false
}

/// Reads the file or folder at `path`, and gives it the place `inside`.
pub(super) fn files_at(path: &Path, inside: PathBuf) -> Result<Vec<File>, Fault> {
    let mut files = Vec::new();
    let Err(error) = collect(path, inside, &mut files) else { return Ok(files) };
    let cause = if error.kind() == io::ErrorKind::FileTooLarge {
        Message::new(|lang| lang.fill(TOO_LARGE, [&grouped(MOST_FILES), &MOST_MEGABYTES]))
    } else {
        Message::of_error(&error)
    };
    Err(Fault::cannot_read(path, &cause))
}

fn collect(path: &Path, inside: PathBuf, files: &mut Vec<File>) -> io::Result<()> {
    if path.is_dir() {
        let entries: Vec<_> = fs::read_dir(path)?.try_collect()?;
        for entry in entries.iter().sorted_by_key(|entry| entry.file_name()) {
            let name = entry.file_name();
            let is_hidden = name.as_encoded_bytes().starts_with(b".");
            let is_left_out = is_hidden || LEFT_OUT.iter().any(|left_out| name == *left_out);
            // A link to a file is followed. A link to a folder could lead round in a circle.
            if !is_left_out && (entry.file_type()?.is_dir() || entry.path().is_file()) {
                collect(&entry.path(), inside.join(name), files)?;
            }
        }
        return Ok(());
    }
    let bytes_so_far: usize = files.iter().map(|file| file.bytes.len()).sum();
    let room = (MOST_MEGABYTES << 20) - bytes_so_far;
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(room as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > room || files.len() == MOST_FILES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    files.push(File { path: inside, bytes });
    Ok(())
}
