fn main() {
    workers::serve(jobs::labs::NETWORKS);
}
