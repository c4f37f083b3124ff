//! `check`, on what other programs print.

mod advice;
mod verdicts;
