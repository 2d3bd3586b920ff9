fn main() {
    workers::serve(jobs::labs::NETWORKS, jobs::files::networks);
}
