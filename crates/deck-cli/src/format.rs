//! Output formats, and the file extensions that name them.

use std::path::Path;

use clap::ValueEnum;
use deck_core::text::quote;
use itertools::Itertools;

use crate::exit::{Failure, Outcome, note};

/// Other programs would try to open a file of one of these names, and fail on our text.
const OTHER_FORMATS: &str = "\
    pbn lin dup bri dge dlm rbn rbx ber bhg bws ccd gib dlr dl pkl pickle npy npz parquet \
    html htm xhtml mht xml yaml yml toml csv tsv sql db sqlite mdb tex md \
    pdf ps eps xps epub rtf doc docx odt pages wps xls xlsx xlsm ods numbers et ppt pptx odp \
    png jpg jpeg gif bmp svg webp tif tiff heic avif zip gz bz2 xz zst 7z rar tar exe";

/// A program's list of output formats.
pub trait Format: ValueEnum + Copy + PartialEq + 'static {
    /// The default, for people.
    const TEXT: Self;
    /// One JSON object a line.
    const JSON: Self;
    /// File extensions that are not simply the name of their format.
    const EXTENSIONS: &[(&str, Self)] = &[];

    /// Whether the format would garble a terminal.
    fn is_binary(self) -> bool {
        false
    }

    /// The format's name on the command line.
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }
}

/// The formats of a report, such as `--stats` or `--audit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print the docs as help")]
pub enum Report {
    Text,
    Json,
}

/// The format that an extension names, if the program has it.
pub(crate) fn named_format<F: Format>(path: &Path) -> Option<F> {
    let extension = path.extension()?.to_str()?;
    let usual = [("txt", F::TEXT), ("jsonl", F::JSON), ("ndjson", F::JSON)];
    for &(name, format) in F::EXTENSIONS.iter().chain(&usual) {
        if name.eq_ignore_ascii_case(extension) {
            return Some(format);
        }
    }
    let ignore_case = true;
    F::from_str(extension, ignore_case).ok()
}

/// The format in which to write `path` when `--format` is not given. There is none if it has
/// no extension, and an extension that means nothing gets text, with a note.
///
/// # Errors
/// If the extension names a format that the program does not write.
pub(crate) fn format_by_extension<F: Format>(path: &Path) -> Outcome<Option<F>> {
    if let Some(format) = named_format(path) {
        return Ok(Some(format));
    }
    let Some(extension) = path.extension() else {
        return Ok(None);
    };
    let extension = extension.to_string_lossy().to_ascii_lowercase();
    let shown = quote(&extension);
    if OTHER_FORMATS.split(' ').contains(&extension.as_str()) {
        let ours = F::value_variants().iter().map(|format| format.name()).join(", ");
        return Err(Failure::Usage(format!(
            "the extension {shown} names a format that this program does not write: \
             expected one of {ours}, or --format to write one of those under that name"
        )));
    }
    note(format_args!("note: no format has the extension {shown}, so the file will be text"));
    Ok(Some(F::TEXT))
}
