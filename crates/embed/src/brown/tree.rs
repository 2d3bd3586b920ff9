//! The last merges as a tree. A word's representation is its path from the root, in bits.

use text::WordId;

use super::History;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub path: String,
    /// Under 0 and under 1. The child with the commonest word gets the 0.
    pub children: Option<[usize; 2]>,
    /// All the words below it, commonest first.
    pub words: Vec<WordId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    /// The leaves, and then a node for each merge in turn. The last is the root.
    pub nodes: Vec<Node>,
    pub leaf_of: Vec<usize>,
}

impl Tree {
    /// `None` until the run is complete.
    pub fn new(history: &History) -> Option<Self> {
        let first = history.is_complete().then(|| history.merges_before_tree())?;
        let (mut nodes, mut leaf_of) = (Vec::new(), vec![0; history.words]);
        for words in history.members_after(first) {
            words.iter().for_each(|&word| leaf_of[word as usize] = nodes.len());
            nodes.push(Node { words, ..Node::default() });
        }
        let mut node_named = leaf_of.clone();
        for merge in &history.merges[first..] {
            let children = merge.classes.map(|name| node_named[name as usize]);
            let mut words = children.map(|child| &nodes[child].words[..]).concat();
            // Two sorted runs, which a stable sort merges in one pass.
            words.sort();
            node_named[merge.classes[0] as usize] = nodes.len();
            nodes.push(Node { words, children: Some(children), path: String::new() });
        }
        for parent in (0..nodes.len()).rev() {
            for (bit, child) in nodes[parent].children.into_iter().flatten().enumerate() {
                nodes[child].path = format!("{}{bit}", nodes[parent].path);
            }
        }
        Some(Self { nodes, leaf_of })
    }

    pub fn path(&self, word: WordId) -> &str {
        &self.nodes[self.leaf_of[word as usize]].path
    }

    /// The length of the longest path.
    pub fn depth(&self) -> usize {
        self.nodes.iter().map(|node| node.path.len()).max().unwrap_or(0)
    }

    /// The node that these bits lead to, or the leaf at which they run out of tree.
    pub fn follow(&self, bits: &str) -> usize {
        bits.bytes().fold(self.nodes.len() - 1, |node, bit| {
            self.nodes[node].children.map_or(node, |children| children[usize::from(bit == b'1')])
        })
    }

    /// The class of the words that share the first `prefix` bits of this word's path.
    pub fn class_of(&self, word: WordId, prefix: usize) -> usize {
        let path = self.path(word);
        self.follow(path.get(..prefix).unwrap_or(path))
    }

    /// How many classes are left when paths are cut to `prefix` bits.
    pub fn classes_at(&self, prefix: usize) -> usize {
        1 + self.nodes.iter().filter(|n| n.children.is_some() && n.path.len() < prefix).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::brown::Merge;

    #[test]
    fn paths_follow_the_merges_and_prefixes_are_coarser_classes() {
        let merges = [[1, 3], [0, 4], [1, 2], [0, 1]].map(|classes| Merge { classes, loss: 0.0 });
        let tree = Tree::new(&History { words: 5, classes: 3, merges: merges.into() }).unwrap();
        assert_eq!([0, 1, 2, 3, 4].map(|word| tree.path(word)), ["0", "10", "11", "10", "0"]);
        assert_eq!(tree.nodes[tree.class_of(3, 1)].words, [1, 2, 3]);
        assert_eq!([0, 1, 2, 9].map(|prefix| tree.classes_at(prefix)), [1, 2, 3, 3]);
    }
}
