//! Paste a snippet from a lesson over this whole file.

fn main() {
    println!("Ready.");
}
