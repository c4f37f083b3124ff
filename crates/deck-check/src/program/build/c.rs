//! Builds C and C++ as a beginner's editor would, whichever compiler is installed.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::ops::Range;

use itertools::Itertools;

use crate::program::code::{self, Code};
use crate::program::fault::Fault;
use crate::program::sources::{File, Language, Sources, entry, never_uses};
use crate::program::workshop::{Commands, Workshop, split_words, words};

/// Compilers differ in the version of the language that they assume, so these are tried in turn.
/// C11 allows a student's own `bool`, and C23 has one without any header.
const C_VERSIONS: &[&str] = &["-std=gnu11 -fcommon", "-std=gnu2x -fcommon"];
/// The last is for old programs, which may use `gets`, or a header that another used to bring in.
const CPP_VERSIONS: &[&str] = &[
    "-std=gnu++17",
    "-std=gnu++2b",
    "-std=gnu++11 -include algorithm -include cstdlib -include cstring -include ctime",
];
/// These ask GCC, Clang and Clang's library to allow the old ways of writing.
const LENIENT: &str =
    "-w -fpermissive -Wno-everything -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE";

pub(super) fn build(workshop: &Workshop, sources: &Sources) -> Result<Commands, Fault> {
    let is_c = sources.language == Language::C;
    let compilers = if is_c { ["cc", "gcc", "clang"] } else { ["c++", "g++", "clang++"] };
    let files = files_to_compile(sources)?;
    write_stand_ins(workshop)?;

    let launcher = workshop.write("launcher.c", include_str!("../launchers/launcher.c"))?;
    let launcher_object = workshop.made("launcher.o");
    let launcher_flags = words(&[&"-w", &"-c", &"-x", &"c", &launcher, &"-o", &launcher_object]);
    workshop.run(&compilers, &launcher_flags)?;

    let program = workshop.made(&format!("program{EXE_SUFFIX}"));
    let mut flags = split_words(LENIENT);
    flags.extend(words(&[&"-idirafter", &workshop.made(""), &"-o", &program, &launcher_object]));
    for folder in sources.files.iter().filter_map(|file| file.path.parent()).unique() {
        flags.extend(words(&[&"-iquote", &folder]));
    }
    flags.extend(split_words(if is_c { "-x c" } else { "-x c++" }));
    flags.extend(files.iter().map(|file| OsString::from(&file.path)));
    flags.extend(split_words("-lm -pthread"));
    if !cfg!(windows) {
        flags.push("-Dscanf_s=scanf".into());
    }
    compile_as_any(workshop, &compilers, if is_c { C_VERSIONS } else { CPP_VERSIONS }, &flags)?;

    // The launcher is inside the program, and needs `fork`.
    let launcher = if cfg!(unix) { Some(words(&[&program])) } else { None };
    Ok(Commands { separate: words(&[&program]), launcher })
}

/// Tries each version of the language. If none will do, the message is that of the first.
fn compile_as_any(
    workshop: &Workshop,
    compilers: &[&str],
    versions: &[&str],
    flags: &[OsString],
) -> Result<(), Fault> {
    let mut messages = Vec::new();
    for version in versions {
        let mut all_flags = split_words(version);
        all_flags.extend_from_slice(flags);
        match workshop.run(compilers, &all_flags) {
            Ok(_) => return Ok(()),
            Err(Fault::DoesNotCompile(message)) => messages.push(message),
            Err(fault) => return Err(fault),
        }
    }
    Err(Fault::DoesNotCompile(messages.remove(0)))
}

/// One file with a `main`, and all those with none, but for any that another file includes.
fn files_to_compile(sources: &Sources) -> Result<Vec<&File>, Fault> {
    let mut mains = Vec::new();
    let mut files = Vec::new();
    for file in sources.code() {
        if sources.code().any(|other| includes(other, file)) {
            continue;
        }
        if file.calls("main") {
            mains.push(file);
        } else {
            files.push(file);
        }
    }
    // With no main at all, the compiler's own message is the more useful.
    if !mains.is_empty() {
        files.insert(0, entry(&mains, never_uses)?);
    }
    Ok(files)
}

fn includes(file: &File, other: &File) -> bool {
    let name = format!("\"{}\"", other.path.file_name().unwrap_or_default().display());
    file.text().lines().any(|line| line.starts_with("#include") && line.contains(&name))
}

/// Writes the headers that a program from Windows expects. They are used only where the system
/// has none of the same name.
fn write_stand_ins(workshop: &Workshop) -> Result<(), Fault> {
    workshop.write("conio.h", include_str!("../launchers/conio.h"))?;
    for name in ["windows.h", "Windows.h"] {
        workshop.write(name, include_str!("../launchers/windows.h"))?;
    }
    // Visual Studio makes these headers, and students forget to hand them in.
    for name in ["stdafx.h", "pch.h"] {
        workshop.write(name, "#include <stdio.h>\n")?;
    }
    Ok(())
}

/// Older textbooks write `void main`, and leave it by a bare `return`. The exit code is then
/// whatever was left in a register, which would look like a crash. This makes it 0.
pub(super) fn give_main_a_status(sources: &mut Sources) {
    for file in &mut sources.files {
        let Some(language @ (Language::C | Language::Cpp)) = file.language() else { continue };
        // Going backwards, a change never moves the places that are still to be changed.
        for (place, text) in changes_to_main(&file.code(), language).into_iter().rev() {
            file.bytes.splice(place, text.bytes());
        }
    }
}

/// Each place to change, in order, with its new text.
fn changes_to_main(code: &Code, language: Language) -> Vec<(Range<usize>, &'static str)> {
    let mut changes = Vec::new();
    for main in code.calls_of("main") {
        let before = code.text()[..main.start].trim_end();
        let is_void = before.ends_with("void") && code::words(before).next_back() == Some("void");
        if is_void {
            changes.push((before.len() - "void".len()..before.len(), "int"));
        }
        // C++ refuses a bare `return` from `int main`, so one that is there belongs to a lambda.
        if !is_void && language == Language::Cpp {
            continue;
        }
        let Some(body) = body_after(code.text(), main.end) else { continue };
        for place in code.places_of("return") {
            if body.contains(&place.start) && code.text()[place.end..].trim_start().starts_with(';')
            {
                changes.push((place, "return 0"));
            }
        }
    }
    changes.sort_by_key(|(place, _)| place.start);
    changes.dedup();
    changes
}

/// The braces of the function whose name ends at `start`, unless it is only declared or called.
fn body_after(code: &str, start: usize) -> Option<Range<usize>> {
    let opening = start + code[start..].find(['{', ';'])?;
    let mut depth = 0;
    for (offset, letter) in code[opening..].char_indices() {
        match letter {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return if letter == '}' { Some(opening..opening + offset) } else { None };
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_main_is_given_a_status() {
        let source = "void main();\n// void main() {}\nvoid deal() { main(); return; }\n\
            void\nmain () { if (1) { return ; } puts(\"} return;\"); return; } void f() { return; }";
        let changed = "int main();\n// void main() {}\nvoid deal() { main(); return; }\n\
            int\nmain () { if (1) { return 0 ; } puts(\"} return;\"); return 0; } void f() { return; }";
        let file = File { path: "./a.c".into(), bytes: source.into() };
        let mut sources = Sources::of_file(file, Language::C);
        give_main_a_status(&mut sources);
        assert_eq!(sources.files[0].text(), changed);
    }
}
