//! The browsers that the tests drive.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::process::{self, command, stage};

pub fn chromium() -> Result<PathBuf> {
    locate("CHROMIUM", &["chromium", "chromium-browser", "google-chrome", "chrome"], "chromium")
}

/// Chromium without its window. A test opens a page in it in about half the time.
pub fn chromium_shell() -> Result<PathBuf> {
    let names = ["chromium-headless-shell", "chrome-headless-shell"];
    locate("CHROMIUM", &names, names[0]).or_else(|_| chromium())
}

pub fn chromedriver() -> Result<PathBuf> {
    locate("CHROMEDRIVER", &["chromedriver"], "chromium-driver")
}

pub fn firefox() -> Result<PathBuf> {
    locate("FIREFOX", &["firefox", "firefox-esr"], "firefox-esr")
}

/// WebKit has no headless mode, so the tests run it on a virtual screen.
pub fn webkit_driver() -> Result<PathBuf> {
    locate("XAUTH", &["xauth"], "xauth")?;
    locate("XVFB_RUN", &["xvfb-run"], "xvfb")?;
    locate("WEBKIT_DRIVER", &["WebKitWebDriver"], "webkit2gtk-driver")
}

fn locate(setting: &str, programs: &[&str], debian_package: &str) -> Result<PathBuf> {
    let find = || env::var_os(setting).map(PathBuf::from).or_else(|| process::find(programs));
    if find().is_none() && is_root() && process::find(&["apt-get"]).is_some() {
        stage(&format!("Installing {debian_package}"), || {
            process::output(command("apt-get").arg("update"))?;
            let mut install = command("apt-get");
            install
                .args(["install", "--yes", "--no-install-recommends", debian_package])
                .env("DEBIAN_FRONTEND", "noninteractive");
            process::output(&mut install)
        })?;
    }
    find().with_context(|| {
        let program = programs[0];
        format!(
            "{program} is not on PATH. Set {setting} to its path, or `apt install {debian_package}`"
        )
    })
}

pub fn is_root() -> bool {
    process::output(command("id").arg("-u")).is_ok_and(|id| id.trim() == "0")
}
