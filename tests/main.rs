//! The end-to-end tests, with a module to a subject.

mod battleship_place;
mod battleship_shots;
mod bridge_files;
mod bridge_requests;
mod check;
mod course;
mod docs;
mod double_dummy;
mod doudizhu;
mod format_1;
mod marking;
mod most_frequent;
mod picture_puzzle;
mod poker_score;
mod safe_defaults;
mod support;
mod true_pbn;
