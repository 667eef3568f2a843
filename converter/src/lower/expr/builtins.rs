//! The built-in functions, and those of `unsafe`.
//!
//! ```text
//! append(s, x)          Append(s, x)
//! len(m)                m.Len()
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

/// A lowered argument, and its type.
type Argument = (cs::Expr, TypeId);

impl<'a> Lower<'a> {
    pub(super) fn builtin_call(&mut self, call: &Expr, name: &str, args: &'a [Expr], spread: bool) -> cs::Expr {
        let (go, ty) = (self.go, call.ty);
        // These allocate, take a size that may be a constant of any type, or do not evaluate their operand.
        let raw = match (name, args) {
            ("make", _) => self.make(call, args),
            ("append", [slice, more]) if spread && let Some(count) = self.made_length(more) => {
                let slice = self.coerced(slice, ty);
                self.builtin("AppendZeros").call([self.unwrap(slice, ty), self.size(count)])
            }
            ("new", _) => {
                let target = go.without_pointer(ty);
                let value = args.first().map(|value| self.coerced(value, target));
                let value = value.unwrap_or_else(|| cs::Expr::Default(self.ty(target)));
                self.allocate(call, value, target)
            }
            ("Sizeof" | "Alignof", [operand]) => self
                .golib("Generic", if name == "Sizeof" { "SizeOf" } else { "AlignOf" })
                .of([self.ty(operand.ty)])
                .call([]),
            ("Offsetof", [Expr { kind: ExprKind::Field(base, path), .. }]) => {
                self.offset_of(go.without_pointer(base.ty), path)
            }
            ("Add", [pointer, offset]) => {
                self.golib("Pointers", name).call([self.raw(pointer), self.wrapping_size(offset)])
            }
            ("String", [pointer, length]) if pointer.is_nil() => {
                self.golib("Pointers", name).call([cs::Expr::literal("default"), self.size(length)])
            }
            ("Slice" | "String", [pointer, length]) => {
                self.golib("Pointers", name).call([self.raw(pointer), self.size(length)])
            }
            _ => {
                let args = self.values(args);
                return self.builtin_of_values(name, args, spread, ty);
            }
        };
        self.wrap(raw, ty)
    }

    /// The `n` of a `make([]T, n)` that is still to be evaluated.
    fn made_length(&self, expr: &'a Expr) -> Option<&'a Expr> {
        match &expr.kind {
            ExprKind::Builtin { name, args, .. } if name == "make" && args.len() == 1 && !self.is_evaluated(expr) => {
                args.first()
            }
            _ => None,
        }
    }

    fn builtin_of_values(&mut self, name: &str, args: Vec<Argument>, spread: bool, ty: TypeId) -> cs::Expr {
        let go = self.go;
        let raw = match name {
            "append" => self.append(args, spread, ty),
            "min" | "max" => {
                let function = self.builtin(if name == "min" { "Min" } else { "Max" }).of([self.ty(ty)]);
                let values = args.into_iter().map(|(value, _)| value.loose());
                return values.reduce(|a, b| function.clone().call([a, b])).unwrap_or(function).typed(self.ty(ty));
            }
            "print" | "println" => {
                let values = args.into_iter().map(|(value, ty)| self.printed(value, ty)).collect();
                return self
                    .builtin(if name == "print" { "Print" } else { "Println" })
                    .call([cs::Expr::Collection(values)]);
            }
            "panic" => {
                let value = args.into_iter().map(|(value, ty)| self.value_as_any(value, ty)).collect::<Vec<_>>();
                return self.builtin("Panic").call(value);
            }
            "recover" => return self.builtin("Recover").call(self.frame.claim.as_ref().map(cs::Expr::name)),
            "delete" => {
                let [(map, map_ty), (key, from)] = exactly(args);
                if let Some((to, _)) = self.map_types(map_ty) {
                    return self.unwrap(map, map_ty).method("Delete", [self.coerce(key, from, to)]);
                }
                // The terms differ only in their values.
                let Type::Param { terms, .. } = &go[map_ty] else { unreachable!("the operand is a map") };
                return self.golib("Generic", "Delete").call([map, self.coerce(key, from, go.parts(terms[0])[0])]);
            }
            "copy" => {
                let [(to, to_ty), from] = exactly(args);
                self.builtin("Copy").call([self.unwrap(to, to_ty), self.sequence(from)])
            }
            "complex" => {
                let parts: Vec<_> = args.into_iter().map(|(value, ty)| self.unwrap(value, ty)).collect();
                cs::Expr::new(self.ty(go.core_id(ty)), parts)
            }
            "Add" | "Slice" | "String" => {
                let [(pointer, pointer_ty), (size, size_ty)] = exactly(args);
                self.golib("Pointers", name)
                    .call([self.unwrap(pointer, pointer_ty), self.integer_as(size, size_ty, Basic::Int)])
            }
            _ => {
                let [(value, operand)] = exactly(args);
                let raw = self.unwrap(value, operand);
                self.builtin_of_one(name, raw, operand)
            }
        };
        self.wrap(raw, ty)
    }

    fn builtin_of_one(&mut self, name: &str, raw: cs::Expr, operand: TypeId) -> cs::Expr {
        let go = self.go;
        let member = match name {
            "len" => "Len",
            "cap" => "Cap",
            "clear" => "Clear",
            "close" => "Close",
            "real" => return raw.member("Re"),
            "imag" => return raw.member("Im"),
            "SliceData" | "StringData" => return self.golib("Pointers", name).call([raw]),
            _ => return self.unsupported(&format!("the built-in function {name}")),
        };
        match *go.core(go.without_pointer(operand)) {
            Type::Param { .. } => self.golib("Generic", member).call([raw]),
            Type::Map(..) | Type::Chan(..) => raw.method(member, []),
            Type::Slice(_) if name == "clear" => self.builtin(member).call([raw]),
            // The operand has a call in it, or the length would be a constant.
            Type::Array(length, _) => self.builtin("After").call([raw, self.length(length)]),
            _ => raw.member(member),
        }
    }

    /// An interface prints as its two words, not as what it holds.
    fn printed(&mut self, value: cs::Expr, ty: TypeId) -> cs::Expr {
        let any = self.value_as_any(value, ty);
        if self.go.is_interface(ty) { self.builtin("InterfaceWords").call([any]) } else { any }
    }

    fn append(&mut self, mut args: Vec<Argument>, spread: bool, ty: TypeId) -> cs::Expr {
        let (slice, from) = args.remove(0);
        let slice = self.coerce(slice, from, ty);
        let slice = self.unwrap(slice, ty);
        if spread {
            let [(more, more_ty)] = exactly(args);
            return if self.go.basic(more_ty) == Some(Basic::Nil) {
                slice
            } else {
                self.builtin("AppendSlice").call([slice, self.sequence((more, more_ty))])
            };
        }
        let element = self.go.element(ty);
        let mut items: Vec<cs::Expr> =
            args.into_iter().map(|(value, from)| self.coerce(value, from, element)).collect();
        match items.len() {
            0 => slice,
            1 => self.builtin("Append").call([slice, items.remove(0)]),
            _ => self
                .builtin("AppendMany")
                .of([self.ty(element)])
                .call([slice, cs::Expr::Collection(items.into_iter().map(cs::Expr::loose).collect())]),
        }
    }

    /// A slice or a string to read from.
    fn sequence(&mut self, (value, ty): Argument) -> cs::Expr {
        if let Type::Param { .. } = self.go.core(ty) {
            self.golib("Generic", "View").call([value])
        } else {
            self.unwrap(value, ty)
        }
    }

    fn offset_of(&mut self, mut owner: TypeId, path: &[usize]) -> cs::Expr {
        let step = |index: &usize| {
            let offset = self.golib("Generic", "OffsetOf").of([self.ty(owner)]).call([cs::Expr::literal(index)]);
            owner = self.go.fields(owner)[*index].ty;
            offset
        };
        path.iter().map(step).reduce(|sum, offset| sum.binary("+", offset)).expect("a selector has a field")
    }
}

fn exactly<const N: usize>(args: Vec<Argument>) -> [Argument; N] {
    args.try_into().ok().expect("the type checker counts arguments")
}
