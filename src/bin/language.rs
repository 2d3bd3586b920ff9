//! The labs on text.

fn main() {
    chalknet::shell::start(protocol::Module::Language, chalknet::labs::language);
}
