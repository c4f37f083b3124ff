//! Remembers the parts of the words that a program prints.
//!
//! The same few words come in every deal, and looking them up is much of the work of reading. So they
//! are kept in a trie: a tree with a branch for each byte, which is quicker than hashing.

/// The most nodes, of 512 bytes each. Numbered deals would otherwise fill the memory.
const MOST_NODES: usize = 10_000;
/// The node that every unknown branch leads to, and that leads only to itself.
const DEAD_END: u16 = 0;
/// The node at which every word begins.
const ROOT: u16 = 1;

pub(super) struct Vocabulary<Part> {
    /// For each node, the node that each byte leads to.
    branches: Vec<[u16; 256]>,
    /// For each node, the parts of the word that ends there, if one does.
    parts: Vec<Option<Vec<Part>>>,
}

impl<Part: Clone> Vocabulary<Part> {
    pub fn new() -> Self {
        let mut vocabulary = Vocabulary { branches: Vec::new(), parts: Vec::new() };
        for _ in [DEAD_END, ROOT] {
            vocabulary.add_node();
        }
        vocabulary
    }

    /// The parts of a word, if it has been remembered.
    pub fn get(&self, word: &[u8]) -> Option<&[Part]> {
        let mut node = ROOT;
        for &byte in word {
            node = self.branches[usize::from(node)][usize::from(byte)];
        }
        self.parts[usize::from(node)].as_deref()
    }

    /// Remembers a word, if there is still room.
    pub fn insert(&mut self, word: &[u8], parts: &[Part]) {
        if self.branches.len() + word.len() > MOST_NODES {
            return;
        }
        let mut node = usize::from(ROOT);
        for &byte in word {
            let byte = usize::from(byte);
            if self.branches[node][byte] == DEAD_END {
                self.branches[node][byte] = self.add_node();
            }
            node = usize::from(self.branches[node][byte]);
        }
        self.parts[node] = Some(parts.to_vec());
    }

    fn add_node(&mut self) -> u16 {
        self.branches.push([DEAD_END; 256]);
        self.parts.push(None);
        (self.branches.len() - 1) as u16
    }
}
