//! Calls that write nothing: `trace(3, x)`, `pick[T](c, a, b)`, `fn1(x)`, `f(n)`.

use crate::layout::list;
use crate::scope::{Function, Scope};
use crate::types::{INT, Type};

impl Scope<'_> {
    pub fn call(&self, ty: &Type, depth: u32) -> String {
        let dice = self.dice;
        let returns_it = |found: &Type| matches!(found.under(), Type::Func(result) if **result == *ty);
        let fits = |function: &Function| {
            let class = |param: &Type| param.is_float() && ty.is_float() || param.is_integer() && ty.is_integer();
            function.is_pure && function.param.as_ref().map_or(function.results[0] == *ty, class)
        };
        if !self.is_quiet && !dice.one_in(3) {
            if let Some(function) = self.find(depth, &returns_it).filter(|_| !self.is_static) {
                return format!("{}({})", function.text, self.value(&INT, depth));
            } else if let Some(function) = self.functions.iter().find(|function| fits(function)) {
                return self.call_of(function, ty, depth);
            }
        }
        match dice.below(10) {
            0..=3 if !self.is_quiet => format!("trace({}, {})", self.number(), self.operand(ty, depth)),
            4 | 5 if self.program.has_goroutines && !self.is_quiet => format!("relay({})", self.operand(ty, depth)),
            4 if let Some(slice) = self.slice_of(ty) => format!("last({slice}...)"),
            5 => format!("last[{ty}]({}, {})", self.value(ty, 0), self.value(ty, depth)),
            6 => format!("any({}).({ty})", self.operand(ty, depth)),
            7 => format!("(Cell[{ty}]{{{}}}).Load()", self.value(ty, depth)),
            8 => format!("last(both({}, {}))", self.operand(ty, 0), self.operand(ty, depth)),
            _ => format!("pick[{ty}]({}, {}, {})", self.boolean(0), self.value(ty, depth), self.value(ty, 0)),
        }
    }

    /// `argument` stands for the function's type parameter, if it has one.
    pub fn call_of(&self, function: &Function, argument: &Type, depth: u32) -> String {
        let instance = if function.param.is_some() { format!("[{argument}]") } else { String::new() };
        let arguments = function.parameters.iter().map(|ty| self.value(&function.instantiate(ty, argument), depth));
        format!("{}{instance}({})", function.name, list(arguments))
    }
}

impl Function {
    /// A type of the signature, for a type argument.
    pub fn instantiate(&self, ty: &Type, argument: &Type) -> Type {
        match ty {
            _ if self.param.is_none() => ty.clone(),
            Type::Param(_) => argument.clone(),
            Type::Slice(inner) => Type::Slice(self.instantiate(inner, argument).into()),
            Type::Pointer(inner) => self.instantiate(inner, argument).pointer(),
            Type::Cell(inner) => Type::Cell(self.instantiate(inner, argument).into()),
            _ => ty.clone(),
        }
    }
}
