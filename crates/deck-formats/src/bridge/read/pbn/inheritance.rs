//! The values that a game takes from earlier games, as section 4.8 of the standard has it.
//!
//! The value `#` is that of the same tag in the nearest game that had one. A tag whose value begins
//! with `##` also stands in every later game that leaves it out, and a later value redefines it.

use std::collections::HashMap;

use deck_core::Error;

use crate::bridge::kept::{Game, Mandatory, Tag};
use crate::bridge::read::boards::MOST_KEPT;
use crate::bridge::read::error::too_long;

/// Whether a value is `#` or begins with `##`.
#[inline]
pub fn inherits(value: &str) -> bool {
    // Few values begin with either of these, and so the rest need no trimming.
    matches!(value.as_bytes(), [b'#' | b' ', ..])
        && matches!(value.trim_ascii().as_bytes(), b"#" | [b'#', b'#', ..])
}

/// The latest that a file has said under one name.
#[derive(Default)]
struct Latest {
    name: String,
    value: String,
    /// The count of the games up to the one that said it.
    game: u64,
    is_standing: bool,
}

/// The latest value of every tag that a file has had.
pub struct Inheritance {
    /// The mandatory tags in their order, and then the others.
    tags: Vec<Latest>,
    /// The places of those others, by their names in lower case.
    places: HashMap<String, usize>,
    /// The places of the tags that `##` has made to stand.
    standing: Vec<usize>,
    games: u64,
    /// The size of all the names and values.
    bytes: usize,
}

impl Default for Inheritance {
    fn default() -> Inheritance {
        let tags =
            Mandatory::ALL.map(|tag| Latest { name: tag.name().into(), ..Latest::default() });
        Inheritance {
            tags: tags.into(),
            places: HashMap::new(),
            standing: Vec::new(),
            games: 0,
            bytes: 0,
        }
    }
}

impl Inheritance {
    pub fn standing_tags(&self) -> usize {
        self.standing.len()
    }

    /// The latest value of a mandatory tag, which is empty if it has had none.
    pub fn latest(&self, tag: Mandatory) -> &str {
        &self.tags[tag as usize].value
    }

    /// Takes in a tag of the game at hand, and gives its real value.
    pub fn resolve(&mut self, tag: Tag) -> &str {
        let place = self.place_of(tag);
        if !inherits(tag.value()) {
            self.set(place, tag.value());
        } else if let Some(value) = tag.value().trim_ascii_start().strip_prefix("##") {
            self.set(place, if tag.is_field() { value.trim() } else { value });
            if !self.tags[place].is_standing {
                self.tags[place].is_standing = true;
                self.standing.push(place);
            }
        }
        self.tags[place].game = self.games + 1;
        &self.tags[place].value
    }

    /// As [`resolve`](Self::resolve), for a tag that is known to inherit nothing.
    #[inline]
    pub fn remember(&mut self, tag: Tag) {
        let place = self.place_of(tag);
        self.set(place, tag.value());
        self.tags[place].game = self.games + 1;
    }

    #[inline]
    fn set(&mut self, place: usize, value: &str) {
        let latest = &mut self.tags[place].value;
        // Most values are as short as `?`, and the same from game to game.
        if matches!((latest.as_bytes(), value.as_bytes()), ([old], [new]) if old == new) {
            return;
        }
        self.bytes = self.bytes - latest.len() + value.len();
        latest.clear();
        latest.push_str(value);
    }

    /// Ends the game at hand, and adds to it the standing tags that it leaves out.
    pub fn end_game(&mut self, game: &mut Game) -> Result<(), Error> {
        self.games += 1;
        for &place in &self.standing {
            let latest = &self.tags[place];
            if latest.game != self.games {
                game.push_tag(&latest.name, &latest.value);
            }
        }
        if self.bytes > MOST_KEPT {
            return Err(too_long("the text of the file's different tags", MOST_KEPT));
        }
        Ok(())
    }

    /// A tag's place in `tags`.
    #[inline(always)]
    fn place_of(&mut self, tag: Tag) -> usize {
        match tag.mandatory() {
            Some(mandatory) => mandatory as usize,
            None => self.place_of_other(tag.name()),
        }
    }

    /// The place of a tag that is not mandatory, which is added if it is new.
    fn place_of_other(&mut self, name: &str) -> usize {
        *self.places.entry(name.to_ascii_lowercase()).or_insert_with(|| {
            self.bytes += name.len() + size_of::<Latest>();
            self.tags.push(Latest { name: name.into(), ..Latest::default() });
            self.tags.len() - 1
        })
    }
}
