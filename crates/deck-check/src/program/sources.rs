//! A submission's files: which they are, their language, and which of them starts the program.

use std::borrow::Cow;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use deck_cli::{grouped, quote, quote_path};
use encoding_rs::Encoding;
use itertools::Itertools;

use super::Fault;
use super::code::{Code, Comments};

/// The most files and bytes in one submission.
const MOST: (usize, u64) = (2_000, 64 << 20);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Language {
    JavaScript,
    Python,
    C,
    Cpp,
    Java,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            "js" | "mjs" | "cjs" => Some(Language::JavaScript),
            "rs" => Some(Language::Rust),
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

    pub fn stem(&self) -> Cow<'_, str> {
        self.path.file_stem().unwrap_or_default().to_string_lossy()
    }

    /// Whether it has the word `name` and then a bracket.
    pub fn calls(&self, name: &str) -> bool {
        !self.code().calls_of(name).is_empty()
    }

    /// Its path as a student would write it.
    pub fn name(&self) -> String {
        self.path.iter().skip(1).map(|part| part.to_string_lossy()).join("/")
    }

    pub fn code(&self) -> Code {
        let is_python = Language::of(&self.path) == Some(Language::Python);
        Code::new(&self.bytes, if is_python { Comments::Hashes } else { Comments::Slashes })
    }

    /// Whether one of its imports names the `other` file.
    pub fn imports(&self, other: &File) -> bool {
        let (text, stem) = (self.text(), other.stem());
        let is_import = |line: &&str| ["import", "require"].iter().any(|word| line.contains(word));
        let is_gap = |letter: char| !letter.is_alphanumeric() && !"_-".contains(letter);
        text.lines().filter(is_import).any(|line| line.split(is_gap).contains(&&*stem))
    }

    /// A unit test imports the program, and so would be taken for its start.
    fn is_unit_test(&self) -> bool {
        match Language::of(&self.path) {
            Some(Language::Java) => self.text().contains("org.junit"),
            Some(Language::Python) => self.stem().starts_with("test_"),
            Some(Language::JavaScript) => self.stem().ends_with(".test"),
            _ => false,
        }
    }

    pub fn is_source(&self) -> bool {
        let is_header = self.path.extension().is_some_and(|end| end == "h" || end == "hpp");
        is_header || Language::of(&self.path).is_some()
    }

    /// A class mixes encodings, so the one that was named is only for files that need one.
    fn decode(&mut self, named: Option<&'static Encoding>) {
        let declares = |line: &str| line.starts_with('#') && line.contains("coding");
        let python_decodes_it = Language::of(&self.path) == Some(Language::Python)
            && self.text().lines().take(2).any(declares);
        let named = named.filter(|_| !python_decodes_it && str::from_utf8(&self.bytes).is_err());
        if let Some(encoding) = Encoding::for_bom(&self.bytes).map(|found| found.0).or(named) {
            self.bytes = encoding.decode(&self.bytes).0.into_owned().into();
        }
    }
}

/// All the files of a submission, with their data.
pub(super) struct Sources {
    pub files: Vec<File>,
    pub language: Language,
}

impl Sources {
    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Sources, Fault> {
        let (mut files, name) = (Vec::new(), quote_path(path));
        let inside = path.file_name().filter(|_| !path.is_dir()).unwrap_or_default();
        collect(path, Path::new(".").join(inside), &mut files)
            .map_err(Fault::io(&format!("read {name}")))?;
        if files.iter().any(|file| file.is_source() && !file.is_unit_test()) {
            files.retain(|file| !file.is_unit_test());
        }
        files.iter_mut().filter(|file| file.is_source()).for_each(|file| file.decode(encoding));
        let languages = files.iter().filter_map(|file| Language::of(&file.path));
        let problem = match languages.sorted().dedup().collect_vec()[..] {
            [language] | [Language::C, language @ Language::Cpp] => {
                return Ok(Sources { files, language });
            }
            [] if path.is_dir() => "holds no .c, .cpp, .java, .py, .js or .rs file",
            [] => "is no source: expected a .c, .cpp, .java, .py, .js or .rs file, or a folder",
            _ => "holds several languages: give each program its own path, as in class/*",
        };
        Err(Fault::CannotRun(format!("{name} {problem}")))
    }

    /// The files that are compiled or run.
    pub fn code(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| Language::of(&file.path).is_some())
    }

    pub fn read_the_clock(&self) -> bool {
        let reads = |file: &File| {
            ["time", "gettimeofday", "currentTimeMillis", "Date.now"]
                .iter()
                .any(|name| file.calls(name))
        };
        self.files.iter().filter(|file| file.is_source()).any(reads)
    }

    pub fn are_utf_8(&self) -> bool {
        self.code().all(|file| str::from_utf8(&file.bytes).is_ok())
    }
}

/// The file that starts the program: the one called `main`, or else the one that no other `uses`.
pub(super) fn entry<'a>(
    candidates: &[&'a File],
    uses: impl Fn(&File, &File) -> bool,
) -> Result<&'a File, Fault> {
    let is_main = |file: &&&File| {
        file.stem().trim_matches('_').eq_ignore_ascii_case("main")
            || file.path.ends_with("index.js")
    };
    let is_root = |file: &&&File| {
        !candidates.iter().any(|other| other.path != file.path && uses(other, file))
    };
    let mut roots = candidates.iter().filter(|file| !file.bytes.is_empty()).filter(is_root);
    let chosen = (candidates.iter().exactly_one().ok())
        .or_else(|| candidates.iter().filter(is_main).exactly_one().ok())
        .or_else(|| roots.by_ref().exactly_one().ok());
    let names = || candidates.iter().take(5).map(|file| quote(&file.stem())).join(", ");
    chosen.copied().ok_or_else(|| match candidates {
        [] => Fault::DoesNotCompile("there is no main function".into()),
        _ => Fault::CannotRun(format!(
            "there are several programs here, such as {}: give each its own path, or call one main",
            names()
        )),
    })
}

/// Reads the file or folder at `path`, whose place in the submission is `inside`.
pub(super) fn collect(path: &Path, inside: PathBuf, files: &mut Vec<File>) -> io::Result<()> {
    if path.is_dir() {
        let entries: Vec<_> = fs::read_dir(path)?.try_collect()?;
        for entry in entries.iter().sorted_by_key(|entry| entry.file_name()) {
            let name = entry.file_name();
            let is_left_out = name.as_encoded_bytes().starts_with(b".")
                || LEFT_OUT.iter().any(|left_out| name == *left_out);
            // A link to a folder could lead round in a circle.
            if !is_left_out && (entry.file_type()?.is_dir() || entry.path().is_file()) {
                collect(&entry.path(), inside.join(name), files)?;
            }
        }
        return Ok(());
    }
    let room = MOST.1 - files.iter().map(|file| file.bytes.len() as u64).sum::<u64>();
    let mut bytes = Vec::new();
    if fs::File::open(path)?.take(room + 1).read_to_end(&mut bytes)? as u64 > room
        || files.len() == MOST.0
    {
        let limit = format!("the limit is {} files and {} MB", grouped(MOST.0), MOST.1 >> 20);
        return Err(io::Error::other(limit));
    }
    files.push(File { path: inside, bytes });
    Ok(())
}
