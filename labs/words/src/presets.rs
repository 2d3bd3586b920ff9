//! Examples to start from. Each has the name on its button first.

pub const QUERIES: &[&str] =
    &["piano", "bank", "king - man + woman", "paris - france + italy", "walked - walk + swim"];

pub const RELATIONS_THAT_WORK: &[(&str, &str)] = &[
    (
        "Gender",
        "man woman\nking queen\nbrother sister\nuncle aunt\nactor actress\nhusband wife\nboy girl",
    ),
    (
        "Capitals",
        "france paris\nitaly rome\ngermany berlin\njapan tokyo\nrussia moscow\ngreece athens\nspain madrid",
    ),
    (
        "Past tense",
        "walk walked\ngo went\ntake took\nsing sang\nwrite wrote\nfly flew\nspeak spoke",
    ),
    (
        "Comparatives",
        "big bigger\nsmall smaller\nstrong stronger\nfast faster\nold older\ncheap cheaper\nhard harder",
    ),
];

pub const RELATIONS_THAT_FAIL: &[(&str, &str)] = &[
    ("Opposites", "hot cold\nrich poor\nlove hate\nfull empty\nbuy sell\nfriend enemy\nwar peace"),
    ("Parts", "car wheel\ntree branch\nbook page\nbird wing\nhouse roof\nhand finger\nknife blade"),
    (
        "Workplaces",
        "doctor hospital\nteacher school\njudge court\nchef kitchen\nactor stage\npriest church\nsailor ship",
    ),
];

/// The two axes, then the words to place on them.
pub const AXES: &[(&str, [&str; 2], &str)] = &[
    (
        "Occupations",
        ["man woman", "poor rich"],
        "nurse engineer banker teacher soldier dancer farmer lawyer maid surgeon secretary pilot \
         carpenter librarian merchant priest singer miner waitress billionaire queen king peasant princess",
    ),
    (
        "Animals",
        ["small large, tiny huge", "land sea, ground water"],
        "mouse elephant whale shark ant horse crab rabbit bear dolphin frog lion shrimp cow spider salmon",
    ),
    (
        "Feelings",
        ["bad good, terrible wonderful", "calm excited, quiet loud"],
        "joy anger fear peace panic delight grief boredom rage hope despair comfort thrill sorrow",
    ),
];

pub const ODD_ONES: &[(&str, &str)] = &[
    ("Meals", "breakfast lunch dinner cereal supper"),
    ("Instruments", "violin cello piano hammer flute"),
    ("Places", "france germany italy paris spain"),
    ("Planets", "mars venus jupiter saturn moon"),
    ("Sea life", "whale shark salmon trout cod"),
];
