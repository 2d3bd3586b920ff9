//! Makes a wasm module a smaller download.
//!
//! Its function names are a fifth of it, and Trunk has no way to ask wasm-bindgen to leave them out.
//! Before they go, the functions are sorted by them. Instances of one generic function then lie
//! within gzip's short reach of each other, which saves a further 4%.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

pub fn shrink(module: &[u8]) -> Result<Vec<u8>> {
    let mut shrunk = Module::new();
    Sorter::new(module)?.parse_core_module(&mut shrunk, Parser::new(0), module)?;
    Ok(shrunk.finish())
}

struct Sorter {
    /// The places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// Each function's new index. Imported ones come first, and stay where they are.
    indices: Vec<u32>,
}

impl Sorter {
    fn new(module: &[u8]) -> Result<Self> {
        let (mut imported, mut names) = (0, Vec::new());
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(own) => names = vec![""; imported + own.count() as usize],
                Payload::CustomSection(section) => read_names(&section, &mut names)?,
                _ => {}
            }
        }
        let mut order: Vec<usize> = (0..names.len().saturating_sub(imported)).collect();
        order.sort_by_key(|own| names[imported + own]);
        let mut indices: Vec<u32> = (0..(imported + order.len()) as u32).collect();
        for (new, old) in order.iter().enumerate() {
            indices[imported + old] = (imported + new) as u32;
        }
        Ok(Self { order, indices })
    }
}

fn read_names<'a>(section: &CustomSectionReader<'a>, names: &mut [&'a str]) -> Result<()> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(()) };
    for part in parts {
        let Name::Function(functions) = part? else { continue };
        for function in functions {
            let function = function?;
            names[function.index as usize] = function.name;
        }
    }
    Ok(())
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        sorted: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            sorted.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        sorted: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|old| self.parse_function_body(sorted, bodies[old].clone()))
    }

    fn parse_custom_section(
        &mut self,
        module: &mut Module,
        section: CustomSectionReader,
    ) -> Result<(), Error> {
        match section.name() {
            "name" => Ok(()),
            _ => utils::parse_custom_section(self, module, section),
        }
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{
        EntityType, ExportKind, ExportSection, Function, ImportSection, NameMap, NameSection,
        TypeSection,
    };

    use super::*;

    /// One import, then two functions that each make one call.
    fn module(callees: [u32; 2], exported: u32, names: Option<[&str; 3]>) -> Vec<u8> {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        types.ty().function([], []);
        imports.import("page", "log", EntityType::Function(0));
        for callee in callees {
            let mut body = Function::new([]);
            body.instructions().call(callee).end();
            functions.function(0);
            code.function(&body);
        }
        let (mut module, mut exports) = (Module::new(), ExportSection::new());
        exports.export("main", ExportKind::Func, exported);
        module
            .section(&types)
            .section(&imports)
            .section(&functions)
            .section(&exports)
            .section(&code);
        if let Some(names) = names {
            let (mut section, mut map) = (NameSection::new(), NameMap::new());
            (0..).zip(names).for_each(|(index, name)| map.append(index, name));
            section.functions(&map);
            module.section(&section);
        }
        module.finish()
    }

    #[test]
    fn the_names_go_and_calls_follow_their_functions() {
        // `main` calls `worker`, which calls the import. By name, `main` comes first.
        let named = module([0, 1], 2, Some(["log", "worker", "main"]));
        assert_eq!(shrink(&named).unwrap(), module([2, 0], 1, None));
        assert!(shrink(&named[..40]).is_err());
    }
}
