//! `println("v1", v1.f2, len(v1.f3), *v1.f4)`

use crate::layout::list;
use crate::scope::{Scope, Variable};
use crate::types::{ANY, Type};

const MAX_VALUES: usize = 8;

impl Scope<'_> {
    pub fn show(&self, variable: &Variable) -> String {
        self.print(&variable.name, &variable.ty)
    }

    pub fn show_any(&self) -> Option<String> {
        self.dice.among(&self.variables).map(|variable| self.show(variable))
    }

    /// Prints the parts of a variable.
    pub fn print(&self, name: &str, ty: &Type) -> String {
        let mut values = self.parts(name.to_owned(), ty);
        while values.len() > MAX_VALUES {
            values.remove(self.dice.below(values.len() as u32) as usize);
        }
        format!("println(\"{name}\", {})\n", list(values))
    }

    fn parts(&self, text: String, ty: &Type) -> Vec<String> {
        let at = |index: &str, element| self.parts(format!("{text}[{index}]"), element);
        match ty.under() {
            Type::Struct(fields) => {
                fields.iter().flat_map(|it| self.parts(format!("{text}.{}", it.name), &it.ty)).collect()
            }
            Type::Cell(item) => self.parts(format!("{text}.item"), item),
            Type::Array(length, element) => (0..*length).flat_map(|index| at(&index.to_string(), element)).collect(),
            Type::Slice(element) => {
                let sizes = vec![format!("len({text})"), format!("cap({text})")];
                [sizes, at("0", element), at(&format!("len({text})-1"), element)].concat()
            }
            Type::Map(key, element) => [vec![format!("len({text})")], at(&self.key(key, 0), element)].concat(),
            Type::Pointer(pointee) => self.parts(format!("(*{text})"), pointee),
            Type::Func(result) => self.parts(format!("{text}(2)"), result),
            _ if *ty == ANY => vec![format!("kind({text})")],
            Type::Interface(_) => vec![format!("{text}.Get(2)")],
            _ => vec![text],
        }
    }
}
