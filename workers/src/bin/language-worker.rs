fn main() {
    workers::serve(jobs::labs::LANGUAGE, jobs::files::language);
}
