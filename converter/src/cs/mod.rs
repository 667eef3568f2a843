//! The C# tree, and the one printer that lays it out.

mod expr;
mod literal;
mod member;
mod print_comment;
mod print_expr;
mod print_member;
mod print_stmt;
mod printer;
mod stmt;

pub use expr::*;
pub use literal::*;
pub use member::*;
pub use printer::{Origin, print};
pub use stmt::*;
