//! Builds a submission, with a module for each way of doing so, and tells a compiler that is
//! broken from a program that is.

mod c;
mod c_strings;
mod go;
mod java;
mod rust;
mod scripts;

use std::path::Path;

use deck_cli::{Phrase, phrase};

use super::fault::Fault;
use super::sources::{File, Language, Sources};
use super::workshop::{Commands, Workshop};

const BROKEN_TOOLS: Phrase<1> = phrase(
    "the tools for this language fail even on a program that does nothing, so install them again:\n{0}",
    "这种语言的工具连一个空程序也处理不了，请重新安装：\n{0}",
    "這種語言的工具連一個空程式也處理不了，請重新安裝：\n{0}",
);
const OLD_JAVA: Phrase = phrase(
    "this program needs Java 25 or later, for its void main() or its IO",
    "这个程序用到了 void main() 或 IO，需要 Java 25 或更新的版本",
    "這個程式用到了 void main() 或 IO，需要 Java 25 或更新的版本",
);

/// A program that is ready to run.
pub(super) struct Built {
    pub sources: Sources,
    pub commands: Commands,
    /// The commands name files in this, so it must last as long as they do.
    _workshop: Workshop,
}

impl Built {
    pub fn new(mut sources: Sources) -> Result<Built, Fault> {
        c::give_main_a_status(&mut sources);
        if let Some(encoding) = sources.encoding_of_strings {
            for file in sources.files.iter_mut().filter(|file| file.is_source()) {
                file.bytes = c_strings::in_encoding(&file.text(), encoding).into();
            }
        }
        let workshop = Workshop::new(&sources)?;
        match build(&workshop, &sources) {
            Ok(commands) => Ok(Built { sources, commands, _workshop: workshop }),
            Err(Fault::DoesNotCompile(message)) => {
                try_tools(&sources)?;
                if sources.are_utf_8() {
                    Err(Fault::DoesNotCompile(message))
                } else {
                    Err(Fault::NotUtf8(message))
                }
            }
            Err(fault) => Err(fault),
        }
    }
}

fn build(workshop: &Workshop, sources: &Sources) -> Result<Commands, Fault> {
    match sources.language {
        Language::C | Language::Cpp => c::build(workshop, sources),
        Language::Go => go::build(workshop, sources),
        Language::Java => java::build(workshop, sources),
        Language::JavaScript => scripts::javascript(workshop, sources),
        Language::Python => scripts::python(workshop, sources),
        Language::Rust => rust::build(workshop, sources),
        Language::Script => scripts::any_other(sources),
    }
}

/// Fails if the tools that `sources` need are themselves at fault. A program that is known to be
/// right shows that, whatever is wrong with them.
pub(super) fn try_tools(sources: &Sources) -> Result<(), Fault> {
    let (name, text) = match sources.language {
        Language::C => ("trial.c", "#include <stdio.h>\nint main(void) { return 0; }"),
        Language::Cpp => (
            "trial.cpp",
            "#include <iostream>\nint main() { std::cout << std::string(\"a\") + \"b\"; }",
        ),
        Language::Go => ("trial.go", "package main\nfunc main() {}"),
        Language::Java => ("Trial.java", "class Trial { public static void main(String[] a) {} }"),
        Language::JavaScript => ("trial.js", "let trial;"),
        Language::Python => ("trial.py", "print(end='')"),
        Language::Rust => ("trial.rs", "fn main() {}"),
        Language::Script => return Ok(()),
    };
    if let Err(fault) = build_and_run(sources.language, name, text) {
        return Err(Fault::not_run(|lang| lang.fill(BROKEN_TOOLS, [&fault.details_in(lang)])));
    }
    if sources.language == Language::Java
        && sources.code().any(java::uses_java_25)
        && build_and_run(Language::Java, "Trial.java", "void main() { IO.println(); }").is_err()
    {
        return Err(Fault::not_run(|lang| lang.say(OLD_JAVA).into()));
    }
    Ok(())
}

fn build_and_run(language: Language, name: &str, text: &str) -> Result<(), Fault> {
    let file = File { path: Path::new(".").join(name), bytes: text.into() };
    let sources = Sources::of_file(file, language);
    let workshop = Workshop::new(&sources)?;
    let command = build(&workshop, &sources)?.separate;
    workshop.run(&[&command[0].to_string_lossy()], &command[1..])?;
    Ok(())
}
