//! The second half of the course.

fn main() {
    chalknet::shell::start(protocol::Half::Language, chalknet::labs::language);
}
