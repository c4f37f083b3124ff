//! One game of PBN, as text.

use std::ops::Range;

use super::Mandatory;

/// A game's tags in their order, and the lines that follow each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Any opening comments, and then each tag's name, value and lines, with nothing between.
    /// One string for all of it spares the reader an allocation for each tag. A mandatory tag's
    /// name is known, and so is left out.
    text: String,
    tags: Vec<TagInText>,
    /// Where each comment is in the text, with the marks that make it one.
    comments: Vec<Range<usize>>,
    /// For each mandatory tag, its first place among `tags`.
    places: [Option<u16>; Mandatory::COUNT],
}

/// Where a tag's parts begin in its game's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TagInText {
    name: usize,
    value: usize,
    lines: usize,
    mandatory: Option<Mandatory>,
}

/// One tag of a game.
#[derive(Clone, Copy)]
pub struct Tag<'a> {
    game: &'a Game,
    /// Its place among the game's tags, counting from 0.
    pub place: usize,
}

impl Game {
    /// The comments before the first tag.
    pub fn opening(&self) -> &str {
        &self.text[..self.start_of(0)]
    }

    pub fn tags(&self) -> impl ExactSizeIterator<Item = Tag<'_>> + DoubleEndedIterator {
        (0..self.tags.len()).map(|place| Tag { game: self, place })
    }

    pub fn tag_count(&self) -> usize {
        self.tags.len()
    }

    /// The first tag that has this name.
    pub fn tag(&self, name: &str) -> Option<Tag<'_>> {
        self.tags().find(|tag| tag.is(name))
    }

    /// The first tag of this kind.
    #[inline]
    pub fn mandatory(&self, mandatory: Mandatory) -> Option<Tag<'_>> {
        let place = self.places[mandatory as usize]?;
        Some(Tag { game: self, place: place.into() })
    }

    /// Whether it has comments for people. A line that begins with `%` is for some program.
    pub fn has_comments(&self) -> bool {
        self.comments.iter().any(|comment| !self.text[comment.start..].starts_with('%'))
    }

    /// Whether it has a Deal tag with nothing in it, as a booklet's cover page has.
    pub fn has_blank_deal(&self) -> bool {
        self.mandatory(Mandatory::Deal).is_some_and(|deal| !is_known(deal.value()))
    }

    /// Whether it has anything that would not be written again from a record's fields alone.
    pub fn says_more_than_fields(&self) -> bool {
        let mut end_of_previous = 0;
        for tag in &self.tags {
            let value = &self.text.as_bytes()[tag.value..tag.lines];
            let says_more = match tag.mandatory {
                // An empty value says that the tag does not apply, where we would write `?`.
                Some(mandatory) if mandatory.is_field() => value.is_empty(),
                Some(_) => value != b"?",
                None => true,
            };
            let follows_lines = tag.name > end_of_previous;
            if says_more || follows_lines {
                return true;
            }
            end_of_previous = tag.lines;
        }
        self.text.len() > end_of_previous
    }

    /// All its text, for a look at its size or its letters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where the tag at this place begins in the text, or else where the text ends.
    #[inline]
    fn start_of(&self, place: usize) -> usize {
        self.tags.get(place).map_or(self.text.len(), |tag| tag.name)
    }

    /// The comments in a part of the text.
    fn comments_in(&self, part: Range<usize>) -> &[Range<usize>] {
        let first = self.comments.partition_point(|comment| comment.start < part.start);
        let end = self.comments.partition_point(|comment| comment.start < part.end);
        &self.comments[first..end]
    }
}

/// Building a game, from its start to its end.
impl Game {
    pub fn push_tag(&mut self, name: &str, value: &str) {
        self.push_identified_tag(Mandatory::from_name(name), name, value);
    }

    /// As [`push_tag`](Self::push_tag), for a caller who knows whether the tag is `mandatory`.
    #[inline(always)]
    pub fn push_identified_tag(&mut self, mandatory: Option<Mandatory>, name: &str, value: &str) {
        self.end_line();
        let name_start = self.text.len();
        match mandatory {
            Some(mandatory) => {
                self.places[mandatory as usize].get_or_insert(self.tags.len() as u16);
            }
            None => self.text.push_str(name),
        }
        let value_start = self.text.len();
        self.text.push_str(value);
        let lines = self.text.len();
        self.tags.push(TagInText { name: name_start, value: value_start, lines, mandatory });
    }

    /// Adds text that is no comment, such as calls or a table's rows.
    pub fn push_text(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Adds a comment, or the start of one, from its opening mark on.
    pub fn push_comment(&mut self, text: &str) {
        self.comments.push(self.text.len()..self.text.len());
        self.extend_comment(text);
    }

    /// Adds to the comment that the game ends with.
    pub fn extend_comment(&mut self, text: &str) {
        self.text.push_str(text);
        if let Some(comment) = self.comments.last_mut() {
            comment.end = self.text.len();
        }
    }

    /// A game that so far has only this one's opening comments.
    pub fn copy_of_opening(&self) -> Game {
        let mut copy = Game::default();
        copy.push_part(self, 0..self.start_of(0));
        copy
    }

    /// Adds another game's tag with its lines, under a name and a value that may be new.
    pub fn push_copy(&mut self, tag: Tag, name: &str, value: &str) {
        self.push_tag(name, value);
        self.push_part(tag.game, tag.lines_in_text());
    }

    /// Adds only the comments of a tag that is left out, each on a line of its own.
    pub fn push_comments_of(&mut self, tag: Tag) {
        for comment in tag.comments() {
            self.push_comment(comment);
            self.end_line();
        }
    }

    /// Adds some lines of another game's text.
    fn push_part(&mut self, other: &Game, part: Range<usize>) {
        for comment in other.comments_in(part.clone()) {
            let start = self.text.len() + (comment.start - part.start);
            self.comments.push(start..start + comment.len());
        }
        self.text.push_str(&other.text[part]);
    }

    /// The two games that this is, if the second begins with the tag at `place`.
    pub fn split_at(&self, place: usize) -> (Game, Game) {
        let mut first = self.copy_of_opening();
        let mut second = Game::default();
        for tag in self.tags() {
            let game = if tag.place < place { &mut first } else { &mut second };
            game.push_copy(tag, tag.name(), tag.value());
        }
        (first, second)
    }

    /// Whether a line of comments or other text has been begun, and not ended.
    #[inline]
    pub fn is_mid_line(&self) -> bool {
        let lines_start = self.tags.last().map_or(0, |tag| tag.lines);
        self.text.len() > lines_start && self.text.as_bytes().last() != Some(&b'\n')
    }

    #[inline]
    pub fn end_line(&mut self) {
        if self.is_mid_line() {
            self.text.push('\n');
        }
    }

    /// Empties the game, and keeps its memory for the next.
    pub fn clear(&mut self) {
        self.text.clear();
        self.tags.clear();
        self.comments.clear();
        self.places = [None; Mandatory::COUNT];
    }
}

impl<'a> Tag<'a> {
    #[inline]
    pub fn name(self) -> &'a str {
        let tag = &self.game.tags[self.place];
        match tag.mandatory {
            Some(mandatory) => mandatory.name(),
            None => &self.game.text[tag.name..tag.value],
        }
    }

    /// The value as it stands between the quotes, escapes and all.
    #[inline(always)]
    pub fn value(self) -> &'a str {
        let tag = &self.game.tags[self.place];
        &self.game.text[tag.value..tag.lines]
    }

    /// The auction, play, table or comments that follow it, each line with a line feed.
    #[inline]
    pub fn lines(self) -> &'a str {
        &self.game.text[self.lines_in_text()]
    }

    /// The comments among its lines, each with the marks that make it one.
    pub fn comments(self) -> impl Iterator<Item = &'a str> {
        let comments = self.game.comments_in(self.lines_in_text());
        comments.iter().map(move |comment| &self.game.text[comment.clone()])
    }

    /// Its lines, with a space in place of each comment.
    pub fn lines_without_comments(self) -> String {
        let Range { mut start, end } = self.lines_in_text();
        let mut lines = String::new();
        for comment in self.game.comments_in(start..end) {
            lines.push_str(&self.game.text[start..comment.start]);
            lines.push(' ');
            start = comment.end;
        }
        lines + &self.game.text[start..end]
    }

    /// Whether neither its value nor its lines say anything, comments apart.
    pub fn is_blank(self) -> bool {
        !is_known(self.value()) && self.lines_without_comments().trim().is_empty()
    }

    #[inline]
    pub fn mandatory(self) -> Option<Mandatory> {
        self.game.tags[self.place].mandatory
    }

    /// Whether a record has a field for its value.
    #[inline]
    pub fn is_field(self) -> bool {
        self.mandatory().is_some_and(Mandatory::is_field)
    }

    /// Whether it is a mandatory tag that its game has had before. Others may come many times.
    #[inline]
    pub fn is_repeat(self) -> bool {
        let first = self.mandatory().and_then(|mandatory| self.game.mandatory(mandatory));
        first.is_some_and(|first| first.place != self.place)
    }

    pub fn is(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }

    pub fn is_among(self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }

    #[inline]
    fn lines_in_text(self) -> Range<usize> {
        self.game.tags[self.place].lines..self.game.start_of(self.place + 1)
    }
}

/// Whether a value says anything.
#[inline]
pub fn is_known(value: &str) -> bool {
    !matches!(value, "" | "?" | "????.??.??")
}
