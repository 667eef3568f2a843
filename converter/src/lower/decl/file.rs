//! The declarations of a file, in their order. Methods go into their type, or into a further part of it.
//!
//! ```text
//! func (s *Stack) Len() int { … }     public partial struct Stack {
//! func (s *Stack) Pop() int { … }         public static nint Len(Ptr<Stack> s) { … }
//!                                         public static nint Pop(Ptr<Stack> s) { … } }
//! ```

use super::Startup;
use crate::cs::{Member, MemberKind};
use crate::lower::Lower;
use crate::names::Locals;
use crate::tree::*;

impl<'a> Lower<'a> {
    pub fn declarations(&mut self, file: &'a File, startup: &mut Startup) -> Vec<Member> {
        let go = self.go;
        let (mut members, mut comments) = (vec![], Vec::<Member>::new());
        // The type whose part is the last member.
        let mut open: Option<ObjectId> = None;
        for declaration in &file.declarations {
            self.pos = declaration.pos;
            self.locals = Locals::default();
            let mut receiver = None;
            let mut lowered: Vec<Member> = match &declaration.kind {
                StmtKind::Comment(text) => {
                    comments.push(Member::comment(self.pos, text));
                    continue;
                }
                StmtKind::Const(constants) => constants.iter().filter_map(|name| self.global_constant(*name)).collect(),
                StmtKind::Type(name, comments) => self.type_declaration(*name, comments).into_iter().collect(),
                StmtKind::Global { variables, directives } => {
                    variables.iter().flat_map(|v| self.global(*v, directives)).collect()
                }
                StmtKind::Func { name, directives, function } if !go[*name].is_blank() => {
                    receiver = go.receiver_name(*name);
                    self.function_declaration(*name, directives, function, startup)
                }
                _ => vec![],
            };
            if startup.is_postponed {
                self.await_initialiser(declaration, &mut lowered);
            }
            if let Some(ty) = receiver.filter(|_| receiver != open) {
                members.push(self.type_part(ty, vec![]));
            }
            open = receiver;
            let destination = match members.last_mut() {
                Some(Member { kind: MemberKind::Type { members, .. }, .. }) if open.is_some() => members,
                _ => &mut members,
            };
            if lowered.is_empty() && comments.last().is_some_and(|comment| !comment.name.is_empty()) {
                // They are not the next declaration's doc.
                comments.push(Member::comment(self.pos, ""));
            }
            destination.append(&mut comments);
            if let StmtKind::Type(name, _) = declaration.kind {
                open = Some(name).filter(|_| !lowered.is_empty());
            }
            destination.extend(lowered);
        }
        members.append(&mut comments);
        members
    }
}
