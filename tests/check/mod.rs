//! `check`, on what other programs print.

mod advice;
mod shapes;
mod verdicts;
