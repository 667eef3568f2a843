//! Prints types and expressions. All parentheses come from here.

use super::printer::Printer;
use super::{Expr, Ty};

const LOWEST: u8 = 0;
const UNARY: u8 = 12;
const PRIMARY: u8 = 13;

/// A list of more simple items than this is broken into lines.
const ITEMS_PER_LINE: usize = 12;

fn binary_precedence(operator: &str) -> u8 {
    match operator {
        "*" | "/" | "%" => 11,
        "+" | "-" => 10,
        "<<" | ">>" => 9,
        "<" | "<=" | ">" | ">=" => 8,
        "==" | "!=" => 7,
        "&" => 6,
        "^" => 5,
        "|" => 4,
        "&&" => 3,
        "||" => 2,
        _ => LOWEST,
    }
}

fn precedence(expr: &Expr) -> u8 {
    match expr {
        Expr::Binary(operator, ..) => binary_precedence(operator),
        Expr::Lambda(_) | Expr::Conditional(_) => LOWEST,
        Expr::Cast(..) | Expr::Typed(..) | Expr::Prefix(..) => UNARY,
        Expr::Literal(text) if text.starts_with('-') => UNARY,
        Expr::Commented(inner, _) => precedence(inner),
        _ => PRIMARY,
    }
}

impl Printer {
    pub fn ty(&mut self, ty: &Ty) {
        match ty {
            Ty::Name(name, args) => {
                self.put(name);
                self.type_args(args);
            }
            Ty::Tuple(parts) => {
                self.put("(");
                self.separated(parts.iter(), Self::ty);
                self.put(")");
            }
            Ty::FunctionPointer(parts) => {
                self.put("delegate*");
                self.type_args(parts);
            }
            Ty::Ref(target) => {
                self.put("ref ");
                self.ty(target);
            }
        }
    }

    pub fn type_args(&mut self, args: &[Ty]) {
        if !args.is_empty() {
            self.put("<");
            self.separated(args, Self::ty);
            self.put(">");
        }
    }

    fn operand(&mut self, expr: &Expr, least: u8) {
        if precedence(expr) < least { self.enclosed("(", expr, ")") } else { self.expr(expr) }
    }

    pub fn enclosed(&mut self, open: &str, expr: &Expr, close: &str) {
        self.put(open);
        self.expr(expr);
        self.put(close);
    }

    fn enclosed_type(&mut self, open: &str, ty: &Ty, close: &str) {
        self.put(open);
        self.ty(ty);
        self.put(close);
    }

    pub fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Literal(text) | Expr::Name(text) => self.put(text),
            Expr::Type(ty) => self.ty(ty),
            Expr::TypeOf(ty) => self.enclosed_type("typeof(", ty, ")"),
            Expr::Default(ty) => self.enclosed_type("default(", ty, ")"),
            Expr::Member(base, name) => {
                self.operand(base, PRIMARY);
                self.put(".");
                self.put(name);
            }
            Expr::Instantiate(base, args) => {
                self.expr(base);
                self.type_args(args);
            }
            Expr::Call(callee, args) => {
                self.operand(callee, PRIMARY);
                self.arguments(args);
            }
            Expr::Index(base, index) => {
                self.operand(base, PRIMARY);
                self.enclosed("[", index, "]");
            }
            Expr::New(ty, args, initialisers) => {
                self.enclosed_type("new ", ty, "");
                if !args.is_empty() || initialisers.is_empty() {
                    self.arguments(args);
                }
                if !initialisers.is_empty() {
                    self.items(" {", " ", initialisers, "}");
                }
            }
            Expr::Wrap(ty, inner) => {
                self.enclosed_type("new ", ty, "");
                self.enclosed("(", if let Expr::Typed(_, loose) = &**inner { loose } else { inner }, ")");
            }
            Expr::NewArray(element, items) => {
                self.enclosed_type("new ", element, "[]");
                self.items(" {", " ", items, "}");
            }
            Expr::Collection(items) => self.items("[", "", items, "]"),
            Expr::Tuple(parts) => self.arguments(parts),
            Expr::Cast(ty, operand) | Expr::Typed(ty, operand) => {
                self.enclosed_type("(", ty, ")");
                // `(nint)-x` is a subtraction.
                self.operand(
                    operand,
                    if matches!(**operand, Expr::Cast(..) | Expr::Typed(..)) { UNARY } else { PRIMARY },
                );
            }
            Expr::Prefix(operator, operand) => {
                self.put(operator);
                self.operand(operand, if *operator == "-" { PRIMARY } else { UNARY });
            }
            Expr::Postfix(operator, operand) => {
                self.operand(operand, PRIMARY);
                self.put(operator);
            }
            Expr::Binary(operator, left, right) => self.binary(operator, left, right),
            Expr::Conditional(parts) => {
                self.operand(&parts[0], LOWEST + 1);
                self.enclosed(" ? ", &parts[1], " : ");
                self.expr(&parts[2]);
            }
            Expr::Lambda(lambda) => {
                self.attributes(&lambda.attributes, |printer| printer.put(" "));
                self.put(if lambda.is_async { "async (" } else { "(" });
                self.separated(&lambda.params, |printer, name| printer.put(name));
                self.put(") => ");
                self.body(&lambda.body);
            }
            Expr::Commented(inner, text) => {
                let one_line = text.replace("*/", "* /").replace(|c: char| c.is_whitespace() || c.is_control(), " ");
                self.enclosed("", inner, &format!(" /* {one_line} */"));
            }
        }
    }

    fn binary(&mut self, operator: &str, left: &Expr, right: &Expr) {
        let own = binary_precedence(operator);
        self.operand(left, own);
        self.put(" ");
        self.put(operator);
        self.put(" ");
        self.operand(right, if own == LOWEST { LOWEST } else { own + 1 });
    }

    pub fn arguments(&mut self, args: &[Expr]) {
        self.put("(");
        self.comma_list(args);
        self.put(")");
    }

    pub fn comma_list(&mut self, items: &[Expr]) {
        // `a < b, c > (d)` would be a generic call.
        let closes = items.iter().rposition(|item| matches!(item, Expr::Binary(">" | ">>", ..))).unwrap_or(0);
        self.separated(items.iter().enumerate(), |printer, (i, item)| {
            printer.operand(item, if i < closes && matches!(item, Expr::Binary("<", ..)) { PRIMARY } else { LOWEST });
        });
    }

    fn items(&mut self, open: &str, padding: &str, items: &[Expr], close: &str) {
        let per_line = if items.len() > 2 && items.iter().any(is_composite) { 1 } else { ITEMS_PER_LINE };
        self.put(open);
        if items.len() <= per_line {
            self.put(padding);
            self.comma_list(items);
            self.put(padding);
            self.put(close);
            return;
        }
        self.indented(|printer| {
            for row in items.chunks(per_line) {
                printer.line("");
                printer.comma_list(row);
                printer.put(",");
            }
        });
        self.line(close);
    }
}

fn is_composite(expr: &Expr) -> bool {
    match expr {
        Expr::New(..) | Expr::NewArray(..) | Expr::Collection(_) | Expr::Lambda(_) => true,
        Expr::Binary("=", _, inner) | Expr::Wrap(_, inner) => is_composite(inner),
        Expr::Call(_, args) => args.iter().any(is_composite),
        _ => false,
    }
}
