fn main() {
    workers::serve(jobs::labs::START, jobs::files::none);
}
