//! The other labs on networks, and the pages that belong to no lab.

fn main() {
    chalknet::shell::start(protocol::Module::Networks, |key| {
        chalknet::labs::networks(key).or_else(|| chalknet::pages::page(key))
    });
}
