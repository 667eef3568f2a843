//! Conversions through `unsafe.Pointer`. A pointer is an owner and an offset, so the patterns that Go allows keep the owner.
//!
//! ```text
//! (*uint64)(unsafe.Pointer(&f))                       Pointers.Reinterpret<double, ulong>(f.Ptr)
//! unsafe.Pointer(uintptr(p) + n)                      Pointers.Add(p, (nint)n.v)
//! syscall.Syscall(1, uintptr(unsafe.Pointer(b)), …)   syscall.Syscall(…, new Uintptr(pins_.Pin(b.Raw)), …)
//! ```

use crate::cs;
use crate::lower::Lower;
use crate::tree::*;

impl<'a> Lower<'a> {
    /// The raw result of a conversion from or to `unsafe.Pointer`.
    pub(super) fn pointer_conversion(&mut self, operand: &'a Expr, to: TypeId) -> cs::Expr {
        let go = self.go;
        match (go.core(operand.ty), go.core(to)) {
            (Type::Pointer(_), _) => self.untyped_pointer(operand),
            (_, Type::Pointer(target)) => match &operand.kind {
                ExprKind::Convert(source) if self.is_lone_interface(source, *target) => self.copy_as(source, *target),
                ExprKind::Convert(source) if let Some(from) = go.pointee(source.ty) => {
                    self.golib("Pointers", "Reinterpret").of(self.tys(&[from, *target])).call([self.raw(source)])
                }
                // The standard library's own casts are known to need no more, and some are hot.
                _ if self.is_arithmetic(operand) || !go.is_standard() => {
                    self.golib("Pointers", "Settle").of([self.ty(*target)]).call([self.raw(operand)])
                }
                _ => self.raw(operand).member("As").of([self.ty(*target)]).call([]),
            },
            (Type::Basic(Basic::UnsafePointer), Type::Basic(Basic::UnsafePointer)) => self.raw(operand),
            (Type::Basic(Basic::UnsafePointer), _) => self.golib("Pointers", "Address").call([self.raw(operand)]),
            _ => self.pointer_from_address(operand),
        }
    }

    /// Whether an `unsafe.Pointer` is computed from another, in Go's layout.
    fn is_arithmetic(&self, pointer: &'a Expr) -> bool {
        match &pointer.kind {
            ExprKind::Builtin { name, .. } => name == "Add",
            ExprKind::Convert(address) => self.base_pointer(address).is_some(),
            _ => false,
        }
    }

    /// A pointer as a `RawPtr`. An array type that it was only just cast to is never named, as it may be too large to load.
    pub(super) fn untyped_pointer(&mut self, pointer: &'a Expr) -> cs::Expr {
        match &pointer.kind {
            ExprKind::Convert(source)
                if self.go.basic(source.ty) == Some(Basic::UnsafePointer) && !self.is_evaluated(pointer) =>
            {
                self.raw(source)
            }
            _ => self.raw(pointer).member("Raw"),
        }
    }

    /// The `p` of `uintptr(p)`.
    pub fn addressed_pointer<'e>(&self, expr: &'e Expr) -> Option<&'e Expr> {
        match &expr.kind {
            ExprKind::Convert(pointer) if self.go.basic(expr.ty) == Some(Basic::Uintptr) => {
                Some(&**pointer).filter(|pointer| self.go.basic(pointer.ty) == Some(Basic::UnsafePointer))
            }
            _ => None,
        }
    }

    /// The pointer that arithmetic on an address starts from.
    fn base_pointer(&self, address: &'a Expr) -> Option<&'a Expr> {
        match &address.kind {
            ExprKind::Binary(Operator::Add, left, right) => {
                self.base_pointer(left).or_else(|| self.base_pointer(right))
            }
            ExprKind::Binary(
                Operator::Sub | Operator::And | Operator::AndNot | Operator::Or | Operator::Xor,
                left,
                _,
            ) => self.base_pointer(left),
            _ => self.addressed_pointer(address),
        }
    }

    fn pointer_from_address(&mut self, address: &'a Expr) -> cs::Expr {
        if let Some(pointer) = self.addressed_pointer(address) {
            return self.raw(pointer);
        }
        if let ExprKind::Binary(Operator::Add, left, offset) = &address.kind
            && let Some(pointer) = self.addressed_pointer(left)
        {
            return self.golib("Pointers", "Add").call([self.raw(pointer), self.wrapping_size(offset)]);
        }
        let Some(pointer) = self.base_pointer(address) else {
            return self.golib("Pointers", "FromAddress").call([self.raw(address)]);
        };
        let value = self.expr(pointer);
        let (first, again) = self.twice(value);
        self.evaluated.insert(pointer, again);
        self.golib("Pointers", "Rebase").call([self.unwrap(first, pointer.ty), self.raw(address)])
    }

    /// The new value in `header.Data += distance`. Without a distance it is `++` or `--`.
    pub fn moved_header_data(&mut self, operator: Operator, data: &'a Expr, distance: Option<&'a Expr>) -> cs::Expr {
        let (pointer, distance) = (self.raw(data), distance.map_or(cs::Expr::literal(1), |by| self.wrapping_size(by)));
        match operator {
            Operator::Add => self.golib("Pointers", "Add").call([pointer, distance]),
            Operator::Sub => self.golib("Pointers", "Add").call([pointer, distance.prefix("-")]),
            _ => self.unsupported("an assignment other than =, += and -= to the Data of a header of package reflect"),
        }
    }

    /// An offset as `nint`, where a constant may be too large for it.
    pub(super) fn wrapping_size(&mut self, offset: &'a Expr) -> cs::Expr {
        match offset.integer().filter(|whole| i64::try_from(*whole).is_err()) {
            Some(whole) => self.raw_constant(&Value::Int((whole as i64).into()), &Spelling::Computed, Basic::Int),
            None => self.size(offset),
        }
    }

    /// Whether the call hands real addresses to a function that needs them to stay put.
    pub fn pins_arguments(&self, callee: &Expr, args: &[Expr]) -> bool {
        args.iter().any(|arg| self.addressed_pointer(arg).is_some())
            && callee.function().is_some_and(|function| self.functions.pins(function))
    }

    /// The `T` of `unsafe.Pointer(p)`, if `p` is a `*T` and the kernel would not find Go's layout there.
    fn reordered_target(&self, pointer: &Expr) -> Option<TypeId> {
        let (go, ExprKind::Convert(source)) = (self.go, &pointer.kind) else { return None };
        go.pointee(source.ty).filter(|ty| go.is_reordered(*ty) && !go.is_standard())
    }

    /// Emits the call that `build` lowers with its arguments' owners pinned, and gives its results.
    pub fn with_pins(
        &mut self,
        args: &'a [Expr],
        results: &[TypeId],
        build: impl FnOnce(&mut Self) -> cs::Expr,
    ) -> cs::Expr {
        let pins = self.fresh("pins");
        for arg in args {
            self.make_calls_now(arg);
            if let Some(pointer) = self.addressed_pointer(arg) {
                let address = match self.reordered_target(pointer) {
                    Some(target) => self.golib("Pins", "Refuse").of([self.ty(target)]).call([self.raw(pointer)]),
                    None => cs::Expr::name(&pins).method("Pin", [self.raw(pointer)]),
                };
                let address = self.wrap(address, arg.ty);
                self.evaluated.insert(arg, address);
            }
        }
        let zero = (!results.is_empty()).then(|| cs::Expr::Default(cs::Ty::results(self.tys(results))));
        let result = zero.map(|zero| self.variable("t", zero));
        let body = self.block(|lower| {
            let call = build(lower);
            lower.perform(result.clone().into_iter().fold(call, |call, result| result.assign(call)));
        });
        self.emit(cs::StmtKind::Using(pins, cs::Expr::new(self.golib_type("Pins", []), []), body));
        result.unwrap_or_else(|| cs::Expr::literal(0))
    }
}
