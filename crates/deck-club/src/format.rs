//! The formats that boards are written in, and what each can hold.

/// A format that boards are written in.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// The compass diagram.
    Text,
    /// The classroom listing, suit by suit and then hand by hand.
    Suits,
    /// The four hands on one line.
    Line,
    /// One JSON object a line.
    Json,
    /// The deal's number in Richard Pavlicek's scheme.
    Number,
    /// Portable Bridge Notation.
    Pbn,
    /// Bridge Base Online's format.
    Lin,
    /// A link to Bridge Base Online's hand viewer.
    Link,
    /// The hand record.
    Html,
    /// A dealing machine's DUP file.
    Dup,
    /// A dealing machine's BRI file.
    Bri,
    /// A dealing machine's DGE file.
    Dge,
    /// Duplimate's file.
    Dlm,
}

impl Format {
    /// Every format.
    pub const ALL: [Format; 13] = {
        use Format::*;
        [Text, Suits, Line, Json, Number, Pbn, Lin, Link, Html, Dup, Bri, Dge, Dlm]
    };

    /// What the user calls it.
    pub fn name(self) -> &'static str {
        match self {
            Format::Text => "text",
            Format::Suits => "suits",
            Format::Line => "line",
            Format::Json => "json",
            Format::Number => "number",
            Format::Pbn => "pbn",
            Format::Lin => "lin",
            Format::Link => "link",
            Format::Html => "html",
            Format::Dup => "dup",
            Format::Bri => "bri",
            Format::Dge => "dge",
            Format::Dlm => "dlm",
        }
    }

    /// Whether it has room for an event's name, site and date.
    pub fn holds_event(self) -> bool {
        matches!(self, Format::Pbn | Format::Html)
    }

    /// Whether it has room for a table of tricks and par.
    pub(crate) fn holds_tricks(self) -> bool {
        matches!(self, Format::Text | Format::Json | Format::Pbn | Format::Html)
    }

    /// Whether a dealing machine reads it. The boards that it fills show their own labels.
    pub(crate) fn is_for_machine(self) -> bool {
        matches!(self, Format::Dup | Format::Bri | Format::Dge | Format::Dlm)
    }

    /// Whether it gives a deal alone, with no board's number, dealer or vulnerability.
    pub(crate) fn is_bare_deal(self) -> bool {
        matches!(self, Format::Line | Format::Number)
    }

    /// Whether it has no way to say that a hand is unknown.
    pub(crate) fn needs_four_hands(self) -> bool {
        self.is_for_machine() || self == Format::Number
    }
}
