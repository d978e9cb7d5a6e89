//! Puts a module's functions in the order of their names, and leaves the names out. Instances of one generic function
//! then lie together, within the 32 KB that zlib looks back, and the packed module is smaller by about a twentieth.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

struct Sorter {
    /// The places that the module's own functions had, in their new order.
    order: Vec<usize>,
    /// For each old index. Imported functions come first, and keep theirs.
    indices: Vec<u32>,
}

pub fn sorted(bytes: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut count, mut names) = (0, 0, HashMap::new());
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => count = section.count() as usize,
            Payload::CustomSection(section) if let KnownCustom::Name(kinds) = section.as_known() => {
                for kind in kinds {
                    if let Name::Function(functions) = kind? {
                        names = functions
                            .into_iter()
                            .flatten()
                            .map(|each| (each.index as usize, each.name))
                            .collect();
                    }
                }
            }
            _ => {}
        }
    }
    let (mut order, mut indices) = (Vec::from_iter(0..count), Vec::from_iter(0..(imported + count) as u32));
    order.sort_by_key(|place| names.get(&(imported + place)));
    for (new, old) in order.iter().enumerate() {
        indices[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Sorter { order, indices }.parse_core_module(&mut module, Parser::new(0), bytes)?;
    Ok(module.finish())
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.indices[function as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&place| _ = out.function(types[place]));
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, section: CodeSectionReader) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|place| self.parse_function_body(out, bodies[place].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}
