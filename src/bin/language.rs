//! The labs on text.

fn main() {
    chalknet::shell::start(protocol::Half::Language, chalknet::labs::language);
}
