//! `cargo xtask serve` shows the labs as early as it can, and does the slow work behind them.

use std::fs;

use anyhow::Result;

use crate::modules::{self, Profile};
use crate::server::Server;
use crate::{data, places, site};

pub fn run(port: Option<u16>, without: &[String]) -> Result<()> {
    let server = Server::listen(port)?;
    // While this file is there, a lab waits for its data and does not call it missing.
    let marker = places::data().join("baking");
    fs::create_dir_all(places::data())?;
    fs::write(&marker, "")?;
    let first_site = places::target().join("first-site");
    let served = site::build_quickly(&first_site).and_then(|()| {
        server.add_site(first_site);
        println!("\nChalknet is at {}  (Ctrl-C stops it)", server.address());
        println!("The labs that need data open by themselves when it is ready.\n");
        data::run(data::prepare(&data::Order { without, ..Default::default() })?)
    });
    fs::remove_file(marker)?;
    served?;

    site::assemble(&modules::build(Profile::Site)?, &places::dist())?;
    server.add_site(places::dist());
    println!("\nEverything is ready at {}. Reload for the optimised site.", server.address());
    loop {
        std::thread::park();
    }
}
