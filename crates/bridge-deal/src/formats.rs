//! The names of the formats on the command line.

use std::path::Path;
use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use deck_club::{Format, format_of_file};
use deck_formats::bridge::Format as FileFormat;

/// The value of `--format`.
#[derive(Clone, Copy, PartialEq)]
pub struct OutputFormat(pub Format);

impl ValueEnum for OutputFormat {
    fn value_variants<'a>() -> &'a [OutputFormat] {
        static ALL: LazyLock<Vec<OutputFormat>> =
            LazyLock::new(|| Format::ALL.map(OutputFormat).to_vec());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()))
    }
}

impl deck_cli::Format for OutputFormat {
    const TEXT: OutputFormat = OutputFormat(Format::Text);
    const JSON: OutputFormat = OutputFormat(Format::Json);
    const EXTENSIONS: &[(&str, OutputFormat)] = &[("htm", OutputFormat(Format::Html))];

    fn is_binary(self) -> bool {
        matches!(self.0, Format::Dup | Format::Bri | Format::Dge)
    }
}

/// The value of `--input-format`.
#[derive(Clone, Copy, ValueEnum)]
pub enum InputFormat {
    Text,
    Suits,
    #[value(alias = "dealer")]
    Line,
    Json,
    Number,
    Pbn,
    Lin,
    #[value(aliases = ["url", "html"])]
    Link,
    Dup,
    Bri,
    Dge,
    Dlm,
}

impl InputFormat {
    /// The format that was given, or else the one that the file's extension names.
    pub fn settle(given: Option<InputFormat>, path: &Path) -> Option<FileFormat> {
        format_of_file(given.map(InputFormat::reader), path)
    }

    /// The reader of files in this format. Some formats share one.
    pub fn reader(self) -> FileFormat {
        match self {
            InputFormat::Text | InputFormat::Suits => FileFormat::Diagram,
            InputFormat::Line => FileFormat::Line,
            InputFormat::Json => FileFormat::Json,
            InputFormat::Number => FileFormat::Number,
            InputFormat::Pbn => FileFormat::Pbn,
            InputFormat::Lin | InputFormat::Link => FileFormat::Lin,
            InputFormat::Dup => FileFormat::Dup,
            InputFormat::Bri => FileFormat::Bri,
            InputFormat::Dge => FileFormat::Dge,
            InputFormat::Dlm => FileFormat::Dlm,
        }
    }
}
