//! Takes the function names out of a wasm module. They are a fifth of its download, and Trunk has
//! no way to ask wasm-bindgen to leave them out.

const HEADER: usize = 8;

/// A section is an id, a length in LEB128 and that many bytes. Id 0 starts with its own name.
pub fn without_names(module: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = module.split_at_checked(HEADER)?;
    let mut kept = header.to_vec();
    while let Some((&id, after)) = rest.split_first() {
        let digits = after.iter().position(|byte| byte & 0x80 == 0)? + 1;
        let length = after[..digits]
            .iter()
            .rev()
            .fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let section = rest.split_off(..1 + digits + length)?;
        if id != 0 || !section[1 + digits..].starts_with(b"\x04name") {
            kept.extend(section);
        }
    }
    Some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_go() {
        let (header, names, other) = (b"\0asm\x01\0\0\0", b"\0\x06\x04name\x07", b"\0\x02\x01x");
        let code = [&[10, 0x82, 0x01][..], &[0; 130]].concat();
        let module = [&header[..], &code, names, other].concat();
        assert_eq!(without_names(&module), Some([&header[..], &code, other].concat()));
        assert_eq!(without_names(&module[..40]), None);
    }
}
