fn main() {
    chalknet::start();
}
