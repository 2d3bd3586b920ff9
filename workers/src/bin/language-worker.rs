fn main() {
    workers::serve(jobs::labs::LANGUAGE);
}
