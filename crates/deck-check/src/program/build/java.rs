//! Builds Java, and finds the class that starts the program.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::program::code::is_in_word;
use crate::program::fault::Fault;
use crate::program::folder::TEMPORARY_FROM_WORK;
use crate::program::sources::{File, Sources, entry, files_at};
use crate::program::workshop::{Commands, Workshop, split_words, words};

/// The flags that begin with `-J-XX` make the compiler start sooner. Joining strings `inline`
/// spares each of the launcher's runs most of its work.
const JAVAC_FLAGS: &str = "-J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-XX:TieredStopAtLevel=1 \
    -J-XX:+UseSerialGC -J-XX:-UsePerfData -XDstringConcat=inline -encoding UTF-8 -nowarn -proc:none";
const JAVA: &str = "java -Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dstderr.encoding=UTF-8 -Djava.awt.headless=true -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
    -XX:-UsePerfData";

pub(super) fn build(workshop: &Workshop, sources: &Sources) -> Result<Commands, Fault> {
    let folder = workshop.new_folder("classes")?;
    compile(workshop, sources, &folder)?;
    let mut classes = files_at(&folder, PathBuf::new())?;
    classes.retain(|class| !class.path.starts_with("decklauncher"));
    let main = name_of(main_class(&classes)?, ".");

    let mut java = split_words(JAVA);
    java.push(format!("-Djava.io.tmpdir={TEMPORARY_FROM_WORK}").into());
    java.extend(words(&[&"-cp", &folder]));
    let separate = [java.clone(), words(&[&main])].concat();
    let launcher = [java, words(&[&"decklauncher.Launcher", &main])].concat();
    Ok(Commands { separate, launcher: Some(launcher) })
}

/// Whether a file has a `main` with no parameters or uses `IO`, which came with Java 25.
pub(super) fn uses_java_25(file: &File) -> bool {
    let code = file.code();
    let has_short_main =
        code.calls_of("void main").iter().any(|main| code.text()[main.end..].starts_with("()"));
    let calls_io = ["IO.print", "IO.println", "IO.readln"].iter().any(|name| file.calls(name));
    has_short_main || calls_io
}

/// Files are renamed when they are handed in, so each gets the name that the compiler asks for.
fn compile(workshop: &Workshop, sources: &Sources, classes: &Path) -> Result<(), Fault> {
    let launcher = workshop.write("Launcher.java", include_str!("../launchers/Launcher.java"))?;
    let mut paths = sources.code().map(|file| file.path.clone()).collect_vec();
    let mut is_renamed = vec![false; paths.len()];
    loop {
        let mut flags = split_words(JAVAC_FLAGS);
        flags.extend(words(&[&"-d", &classes, &launcher]));
        flags.extend(paths.iter().map(OsString::from));
        let Err(fault) = workshop.run(&["javac"], &flags) else { return Ok(()) };
        let Some((index, renamed)) = better_name(fault.details(), &paths) else {
            return Err(fault);
        };
        let work = workshop.folder.work();
        // A file with two public classes would otherwise change its name for ever.
        if is_renamed[index] || work.join(&renamed).exists() {
            return Err(fault);
        }
        fs::rename(work.join(&paths[index]), work.join(&renamed))
            .map_err(Fault::no_temporary_files)?;
        paths[index] = renamed;
        is_renamed[index] = true;
    }
}

/// Which of the `paths` the compiler's `message` wants renamed, and its new path.
fn better_name(message: &str, paths: &[PathBuf]) -> Option<(usize, PathBuf)> {
    for line in message.lines() {
        let is_named =
            paths.iter().position(|path| line.starts_with(&format!("{}:", path.display())));
        let Some(index) = is_named else { continue };
        let path = &paths[index];
        if let Some((_, name)) = line.split_once("in a file named ") {
            return Some((index, path.with_file_name(name)));
        }
        // A file with no class becomes a class of the file's name, which must be one word.
        if line.contains("bad file name") {
            let stem = path.file_stem()?.to_string_lossy();
            let word = stem.replace(|letter: char| !is_in_word(letter) || !letter.is_ascii(), "_");
            return Some((index, path.with_file_name(format!("_{word}_.java"))));
        }
    }
    None
}

fn main_class(classes: &[File]) -> Result<&File, Fault> {
    let mut mains = classes.iter().filter(|class| has_main(class)).collect_vec();
    if mains.iter().any(|class| takes_arguments(class)) {
        mains.retain(|class| takes_arguments(class));
    }
    entry(&mains, |class, other| uses(class, other, classes))
}

/// A class that is declared inside `main`, such as a comparator, names `main` too.
fn has_main(class: &File) -> bool {
    mentions(class, "main") && !mentions(class, "EnclosingMethod")
}

/// Whether it has a method of the type `void (String[])`.
fn takes_arguments(class: &File) -> bool {
    mentions(class, "([Ljava/lang/String;)V")
}

/// Whether `class` uses `other`, itself or from an inner class such as `Game$1`.
fn uses(class: &File, other: &File, classes: &[File]) -> bool {
    let start_of_inner = name_of(class, "/") + "$";
    let inner = classes.iter().filter(|part| name_of(part, "/").starts_with(&start_of_inner));
    inner.chain([class]).any(|part| mentions(part, &name_of(other, "/")))
}

/// A class file holds each name that it uses after the name's length, in two bytes.
fn mentions(class: &File, name: &str) -> bool {
    let constant = [&(name.len() as u16).to_be_bytes(), name.as_bytes()].concat();
    class.bytes.windows(constant.len()).any(|bytes| bytes == constant)
}

/// A class's name with its package, such as `school.Deal`.
fn name_of(class: &File, separator: &str) -> String {
    class.path.with_extension("").iter().map(OsStr::to_string_lossy).join(separator)
}
