//! The home page and `xor`: all that a first visit must download.

fn main() {
    chalknet::shell::start(protocol::Module::Start, |key| match key {
        "" => Some(chalknet::pages::home::screen()),
        _ => chalknet::labs::start(key),
    });
}
