//! An enum that a student picks from.

use strum::{EnumMessage, VariantArray};

/// Any enum that derives strum's `VariantArray`, `IntoStaticStr` and `EnumMessage`. A new variant
/// then appears in links and in menus without another line.
pub trait Choice:
    Copy + PartialEq + VariantArray + EnumMessage + Into<&'static str> + 'static
{
    /// Its name in a link.
    fn key(self) -> &'static str {
        self.into()
    }

    /// Its name on the page.
    fn label(self) -> &'static str {
        self.get_message().unwrap_or(self.key())
    }

    fn from_key(key: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|choice| choice.key() == key)
    }
}

impl<T: Copy + PartialEq + VariantArray + EnumMessage + Into<&'static str> + 'static> Choice for T {}
