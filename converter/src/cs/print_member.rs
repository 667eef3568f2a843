//! Prints declarations.

use super::printer::Printer;
use super::{Attribute, Member, MemberKind, Unit};

impl Printer {
    pub fn unit(&mut self, unit: &Unit) {
        unit.usings.iter().for_each(|using| self.line(&format!("using {using};")));
        self.blank_line();
        self.line(&format!("namespace {};", unit.namespace));
        self.blank_line();
        self.member(&unit.class);
    }

    pub fn attributes(&mut self, attributes: &[Attribute], after_each: impl Fn(&mut Self)) {
        for Attribute(name, args) in attributes {
            self.put("[");
            self.put(name);
            if !args.is_empty() {
                self.arguments(args);
            }
            self.put("]");
            after_each(self);
        }
    }

    fn members(&mut self, members: &[Member]) {
        let spans_lines = |member: &Member| matches!(member.kind, MemberKind::Method { .. } | MemberKind::Type { .. });
        let is_comment = |member: &Member| matches!(member.kind, MemberKind::Comment);
        let mut previous: Option<&Member> = None;
        for member in members {
            if previous.is_some_and(|p| !is_comment(p) && (spans_lines(p) || spans_lines(member) || is_comment(member)))
            {
                self.blank_line();
            }
            self.member(member);
            previous = Some(member);
        }
    }

    fn member(&mut self, member: &Member) {
        if let MemberKind::Comment = member.kind {
            return self.comment(&member.name);
        }
        self.line_at(member.pos);
        self.attributes(&member.attributes, |printer| printer.line(""));
        self.put(member.modifiers);
        self.put(" ");
        if let MemberKind::Field(ty, _) | MemberKind::Property(ty, _) | MemberKind::Method { result: Some(ty), .. } =
            &member.kind
        {
            self.ty(ty);
            self.put(" ");
        }
        self.put(&member.name);
        match &member.kind {
            MemberKind::Comment | MemberKind::Field(_, None) => self.put(";"),
            MemberKind::Field(_, Some(value)) => self.enclosed(" = ", value, ";"),
            MemberKind::Property(_, value) => self.enclosed(" => ", value, ";"),
            MemberKind::Method { type_params, params, body, .. } => {
                self.type_args(type_params);
                self.put("(");
                self.separated(params, |printer, (ty, name)| {
                    printer.ty(ty);
                    printer.put(" ");
                    printer.put(name);
                });
                self.put(") ");
                let outer = std::mem::replace(&mut self.function, body.go_name.clone());
                self.mark(member.pos);
                self.body(body);
                self.function = outer;
            }
            MemberKind::Type { type_params, members } => {
                self.type_args(type_params);
                self.put(" ");
                self.braces(|printer| printer.members(members));
            }
        }
    }
}
