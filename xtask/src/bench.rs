//! `cargo xtask bench`: builds what is measured, and hands over to `bench/run.mjs`.

use anyhow::Result;

use crate::process::{self, stage};
use crate::{browser, data, downloads, modules, places, python, site, tools};

pub fn run(names: &[String], json: bool) -> Result<()> {
    let root = places::root();
    let wants = |group: &str| names.is_empty() || names.iter().any(|name| name.starts_with(group));
    let mut node = tools::node()?;
    tools::node_modules(&root)?;
    tools::node_modules(&root.join("bench"))?;
    if wants("page") || wants("labs") {
        site::build(&[])?;
    } else if wants("skipgram") || wants("sentences") {
        data::run(data::prepare(&data::Order::default())?)?;
    }
    if wants("skipgram") {
        python::offer_to(&mut node)?;
    }
    if wants("sentences") {
        node.env("CHALKNET_REFERENCE", downloads::reference_model()?);
    }
    tools::wasm_target()?;
    stage("Compiling Chalknet as a peer", || {
        let module = modules::compile("worker", "-p peer")?.join("peer.wasm");
        modules::bind(&module, &root.join("bench/page/chalknet"))
    })?;
    node.arg("bench/run.mjs").args(json.then_some("--json")).args(names);
    process::run(node.env("CHROMIUM", browser::chromium()?))
}
