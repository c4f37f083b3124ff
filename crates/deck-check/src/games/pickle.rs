//! Names the pickle that `doudizhu` writes for DouZero, which `check` does not read.

use std::path::Path;

use deck_formats::lines::Encoding;

use super::game::Stored;
use crate::printed::{Dealt, Problem};
use crate::stop::{Misread, Sink, Source, Stop};

/// A pickle opens with this byte and then the number of its protocol. No UTF-8 text does.
const OPENING: u8 = 0x80;

pub(crate) struct Pickle;

impl Stored<Dealt> for Pickle {
    fn recognises(&self, _path: &Path, head: &[u8]) -> bool {
        matches!(head, [OPENING, 2..=5, ..])
    }

    fn read(
        &self,
        source: Source,
        _encoding: Option<&'static Encoding>,
        _put: &mut Sink<Dealt>,
    ) -> Result<(), Stop> {
        let source = source.name.into();
        Err(Stop::Misread(Misread {
            problem: Problem::Pickle,
            source,
            line: None,
            text: Vec::new(),
        }))
    }
}
