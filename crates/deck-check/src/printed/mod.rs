//! Deals as anyone's program prints them.

mod dealt;
mod old_reader;

pub(crate) use dealt::{Dealt, Form, Name};
pub(crate) use old_reader::converted;
